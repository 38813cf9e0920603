"""The pocket-gin command. Each subcommand is a module with `run(options)`, imported only when it is used."""


class UsageError(Exception):
    """Bad input; the message is one line that names the cause."""


def shortened(message: str, most: int) -> str:
    """Without its middle, which is where a message quotes what was typed."""
    return message if len(message) <= most else f"{message[: most // 3]} ... {message[-2 * most // 3 :]}"
