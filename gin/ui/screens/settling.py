"""Scores the hand that has just ended.

It shows nothing. As a screen of its own it runs in an empty heap, and its code has gone before the showdown.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gin.ui.app import App, Screen


def settling(app: App) -> Screen:
    app.director.settle()
    return app.router.replace("result.result", True)
    yield  # A screen is a generator.
