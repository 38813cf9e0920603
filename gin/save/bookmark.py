"""Where the player is, so that switching on leads back there. Saves hold these, so a new one goes last."""

# With TABLE, an unfinished game goes on, and otherwise the first screen shows.
TABLE = 0
SHOWDOWN = 1
SCORE_SHEET = 2
WINNER = 3
SET_CARD = 4  # Its details: the set's number, and whether a showdown has led there.
SCORE_PAD = 5
PAD_HAND = 6  # Its details: the question that is open, and the answers.
FIRST_HAND = 7
CROWNING = 8
ASKING = 9
LOBBY = 10

BOOKMARK = "<B7sI"  # The place, its details, and the trophies that have yet to be told of.
