"""Pocket Gin starts here, on a board and in the simulator alike."""

import sys

if __name__ == "__main__":
    # Some boards have an older adafruit_display_text frozen in, which would be found before ours.
    if ".frozen" in sys.path:
        sys.path.remove(".frozen")
        sys.path.append(".frozen")

    from gin.main import main

    main()
else:
    # On a desktop this file hides the standard library's `code`, which pdb and pytest import.
    import os

    __file__ = os.path.join(os.path.dirname(os.__file__), "code.py")
    with open(__file__, encoding="utf-8") as source:
        exec(compile(source.read(), __file__, "exec"), vars(sys.modules[__name__]))
