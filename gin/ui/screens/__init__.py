"""A folder for each thing that the player does. gin.ui.routes lists the screens."""
