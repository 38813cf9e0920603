"""The names of the network's inputs, for the coach and the trainer. Playing does not load this file.

`INPUTS` is in the order of `Choice.inputs`. "Outs" are unseen cards, each counted by its chance of
being in the stock. Everything down to `exposed_points` is about the ten cards that a move keeps.
"""

INPUTS = (
    "deadwood",
    "low_deadwood",  # The same, but at most 14: near a knock every point counts.
    "gin",  # 1 or 0.
    "may_knock",  # 1 or 0.
    "loose_cards",
    "top_loose",  # Points of the highest loose card.
    "next_loose",  # Those of the second highest.
    "lone_cards",  # Loose cards in no live near-meld.
    "lone_points",
    "draw_gain",  # Deadwood that the next draw from the stock should shed, in tenths.
    "meld_gain",  # The part of that which comes from draws that meld.
    "meld_outs",  # Outs that meld two loose cards, in tenths of a card.
    "stretch_outs",  # Outs that leave one loose card fewer, as by extending a meld, in tenths.
    "spare_outs",  # Meld outs that are high and of no use to the other player, so may be thrown, in tenths.
    "gin_outs",  # In tenths of a card.
    "gin_chance",  # Of gin with the next draw, in percent.
    "spare_gin_outs",  # Gin outs of no use to the other player, in tenths.
    "close_outs",  # Outs that meld and leave one loose card, in tenths.
    "knock_chance",  # Of being within the limit after the next draw, in percent.
    "low_chance",  # Of deadwood 4 or less after the next draw, in percent.
    "gin_in_two",  # Live ways to gin by two draws, from 0 for none toward 100.
    "close_in_two",  # The same for one loose card.
    "gin_in_three",
    "close_in_three",
    "prospects",  # Live pairs of cards that would meld with a loose one, in fifths.
    "knock_margin",  # How far below 10 the next draw should leave the deadwood, in tenths.
    "free_outs",  # Cards that meld, lie in no meld of theirs, and that they have no cause to keep, in tenths.
    "free_gin_outs",  # Those of them that give gin.
    "bait",  # Those of them that have the discard's rank, and so will look safe to throw.
    "shown_cards",  # Pick-ups kept.
    "lay_offs",  # Loose points that should lay off if they knock, in tenths.
    "sure_lay_offs",  # Loose points that are more likely to than not.
    "loose_danger",  # Loose cards that they should be able to meld, in tenths.
    "next_danger",  # `danger` of the safest lone card; 100 if all the loose cards are in near-melds.
    "top_danger",  # `danger` of the highest loose card.
    "top_fit",  # The highest `fit_danger` of a loose card.
    "dead_cards",  # Loose cards that they cannot meld.
    "exposed",  # Cards that they should be able to lay off after a knock, in tenths.
    "exposed_points",
    "danger",  # Chance that the discard melds for the other player, in percent.
    "fit_danger",  # Chance that it extends a meld that they have, in percent.
    "must_fit",  # 1 if it extends every meld that one of their pick-ups can have made.
    "dead_discard",  # 1 if they cannot meld it.
    "discard_points",
    "leaves_upcard",  # 1 for passing or drawing from the stock.
    "took_upcard",  # 1 for taking it, and for the discard that follows.
    "stock",
    "short_stock",  # How far the stock is below 8.
    "last_turn",  # 1 if a discard now draws the hand.
    "last_card_live",  # 1 if the rule of the fiftieth card is in force and the stock is down to 3.
    "their_turns",
    "early",  # How far their turns are below 5.
    "their_pickups",  # Those that they still hold.
    "fresh_pickup",  # How far their turns since the latest are below 6.
    "their_melded",  # Cards that they should have in melds, in fifths.
    "their_loose_points",  # The points of the rest.
    "last_discard_low",  # How far their last discard was below 10 points.
    "prior_discard_low",
    "lowest_discard_low",
    "low_discards",  # Their discards of 5 points or less.
    "my_score",  # 100 less the points still needed, whatever the target; a doubled hand halves the need.
    "their_score",
    "i_am_close",  # How far my need is below 30.
    "they_are_close",  # How far theirs is below 40.
    "knock_limit",
    "gin_bonus",
    "undercut_bonus",
    "they_knock",  # The four habits of `gin.robot.style`, about 4 for each recent hand.
    "they_knock_boldly",
    "they_wait",
    "they_go_gin",
    "always",  # 1.
)
