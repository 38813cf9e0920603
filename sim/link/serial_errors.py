"""Words for why a serial port would not open."""

import errno


def busy_or_forbidden(name: str, error: Exception) -> str:
    """Empty if it is neither."""
    number = getattr(error, "errno", None)
    # On Windows pyserial gives only the text of the error, and a port in use is "denied".
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{name} is busy; close the editor or terminal that has it open"
    if number == errno.EACCES:
        return f"you may not open {name}; on Linux, join the group that owns it"
    return ""
