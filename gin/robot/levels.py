"""Who can sit at the table. A robot's level is its place here, and saves hold it, so the order is fixed."""

PERSON = -1  # In place of a robot's level.
FRIEND = -2  # A person at another device.
BEGINNER, CASUAL, CLUB, EXPERT = range(4)
LEVELS = ("beginner", "casual", "club", "expert")
# The four levels, and then the rivals of the tour.
ROBOT_NAMES = ("Pip", "Cog", "Bolt", "Onyx", "Rusty", "Zap", "Flux", "Nano", "Fuse", "Byte", "Ohm", "Rom")
