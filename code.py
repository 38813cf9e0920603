"""Pocket Gin starts here, on a board and in the simulator alike."""

import sys

if __name__ == "__main__":
    import time

    # Some boards have an older adafruit_display_text frozen in, which would be found before ours.
    if ".frozen" in sys.path:
        sys.path.remove(".frozen")
        sys.path.append(".frozen")

    from handheld import SetupError, give_up, open_handheld

    handheld = None
    try:
        handheld = open_handheld()
        from gin.ui.draw.splash import show_logo

        show_logo(handheld.canvas)
        from gin.ui.app import App
        from gin.ui.shell.loop import Loop

        Loop(App(handheld)).run()
    except SetupError:
        pass  # It has told the player what to set.
    except Exception as error:
        give_up("Pocket Gin could not start. Install it again; your saved game is safe.", error, handheld)
    while True:
        time.sleep(60)  # Leaving would wipe the message off the screen.
else:
    # On a desktop this file hides the standard library's `code`, which pdb and pytest import.
    import os

    __file__ = os.path.join(os.path.dirname(os.__file__), "code.py")
    with open(__file__, encoding="utf-8") as source:
        exec(compile(source.read(), __file__, "exec"), vars(sys.modules[__name__]))
