"""Menus, pages and the like. Each draws one thing, and is given the stage, never the app."""
