"""The screens, grouped by what the player is doing. gin.ui.shell.router says how they are written."""
