"""Xylic is made up, so its words are all here."""

from game.words.lists import WordList
from wordbuild.build import Proposal

ANSWERS = ("μίλο", "ξύλος", "καλόψ")
GUESSES = ("αβδε", "αβδει", "κλμνο", "πρσυξ", "ξαξαξ", "βοβοβ", "δυδυδ", "αβδεικ", "ξξξξξ")


def propose(language, decisions):
    spellings = {language.fold(answer): answer for answer in ANSWERS}
    lists = dict.fromkeys(GUESSES, WordList.GUESS) | dict.fromkeys(spellings, WordList.NORMAL)
    return Proposal(lists, spellings)
