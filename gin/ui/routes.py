"""Every screen, once. One leads to another by `app.router.open(app.routes.PILE, view)`, which mypy checks.

A function's name is what `pocket-gin play --json` calls its screen.
"""

from gin.ui.screens.asking.advice import ask_advice
from gin.ui.screens.asking.cards import ask_cards
from gin.ui.screens.asking.fairly import ask_fairly
from gin.ui.screens.asking.following import ask_follow
from gin.ui.screens.asking.menu import ask_coach
from gin.ui.screens.coach.card_memory import memory
from gin.ui.screens.coach.costliest import costliest
from gin.ui.screens.coach.luck import luck
from gin.ui.screens.coach.review import review
from gin.ui.screens.duplicate.set_card import card, other_set
from gin.ui.screens.duplicate.sets import code, sets
from gin.ui.screens.friend.connecting import link_up
from gin.ui.screens.friend.lobby import friend
from gin.ui.screens.friend.saying import remarks
from gin.ui.screens.friend.stopping import concede, link_trouble
from gin.ui.screens.game.arrange import arrange
from gin.ui.screens.game.cover import cover
from gin.ui.screens.game.deal import both_seats, deal
from gin.ui.screens.game.deal_number import deal_number
from gin.ui.screens.game.finale import finale
from gin.ui.screens.game.kept_hands import kept_hands
from gin.ui.screens.game.pause import pause, resign
from gin.ui.screens.game.pile import pile
from gin.ui.screens.game.play import play
from gin.ui.screens.game.result import result
from gin.ui.screens.game.score_sheet import sheet
from gin.ui.screens.home.check import check
from gin.ui.screens.home.more import more
from gin.ui.screens.home.returning import go_back
from gin.ui.screens.home.title import title
from gin.ui.screens.home.trouble import crowded, fault, notice, one_copy, unreadable, unsaved
from gin.ui.screens.learn.glossary import glossary
from gin.ui.screens.learn.lesson import lesson
from gin.ui.screens.learn.lessons import first, lessons
from gin.ui.screens.options.house_rules import house
from gin.ui.screens.options.rules import rules
from gin.ui.screens.options.settings import settings
from gin.ui.screens.options.setup import setup
from gin.ui.screens.puzzles.menu import puzzles
from gin.ui.screens.puzzles.puzzle import puzzle
from gin.ui.screens.records.clearing import clear_progress
from gin.ui.screens.records.head_to_head import forget, head_to_head, people
from gin.ui.screens.records.menu import games, records, rivals
from gin.ui.screens.records.rating import rating
from gin.ui.screens.records.statistics import statistics
from gin.ui.screens.records.trophies import trophies, won
from gin.ui.screens.score_pad.cards import pad_cards, pad_showdown
from gin.ui.screens.score_pad.correcting import pad_hands
from gin.ui.screens.score_pad.evening import totals
from gin.ui.screens.score_pad.hand import pad_hand
from gin.ui.screens.score_pad.menu import pad_menu
from gin.ui.screens.score_pad.sheet import pad
from gin.ui.screens.tour.champion import champion
from gin.ui.screens.tour.clubs import tour
from gin.ui.screens.tour.rival import other_match, rival


class Routes:
    TITLE = title
    MORE = more
    CHECK = check
    RETURNING = go_back
    NOTICE = notice
    FAULT = fault
    UNREADABLE_SAVE = unreadable
    SAVING_FAILED = unsaved
    ONE_COPY = one_copy
    CROWDED_SAVE = crowded

    PLAY = play
    COVER = cover
    PAUSE = pause
    RESIGN = resign
    ARRANGE = arrange
    PILE = pile
    RESULT = result
    SCORE_SHEET = sheet
    KEPT_HANDS = kept_hands
    FINALE = finale
    DEAL = deal
    BOTH_SEATS = both_seats
    DEAL_NUMBER = deal_number

    FRIEND = friend
    LINK_UP = link_up
    LINK_TROUBLE = link_trouble
    CONCEDE = concede
    REMARKS = remarks

    SETUP = setup
    HOUSE_RULES = house
    RULES_IN_FORCE = rules
    SETTINGS = settings

    REVIEW = review
    LUCK = luck
    COSTLIEST = costliest
    CARD_MEMORY = memory

    LESSONS = lessons
    LESSON = lesson
    FIRST_GAME = first
    GLOSSARY = glossary

    PUZZLES = puzzles
    PUZZLE = puzzle

    ASK_COACH = ask_coach
    ASK_FAIRLY = ask_fairly
    ASK_CARDS = ask_cards
    ASK_ADVICE = ask_advice
    ASK_FOLLOW = ask_follow

    TOUR = tour
    RIVAL = rival
    OTHER_MATCH = other_match
    CHAMPION = champion

    SETS = sets
    SET_CODE = code
    SET_CARD = card
    OTHER_SET = other_set

    PAD = pad
    PAD_MENU = pad_menu
    PAD_HAND = pad_hand
    PAD_HANDS = pad_hands
    PAD_CARDS = pad_cards
    PAD_SHOWDOWN = pad_showdown
    EVENING = totals

    RECORDS = records
    LATEST_GAMES = games
    RIVALS = rivals
    PEOPLE = people
    HEAD_TO_HEAD = head_to_head
    FORGET_PAIR = forget
    RATING = rating
    STATISTICS = statistics
    TROPHIES = trophies
    TROPHY_WON = won
    CLEAR_PROGRESS = clear_progress
