"""English: SCOWL's words by their level, more guesses from npm, and WordNet's definitions."""

from game.languages import Language
from wordbuild.build import ANSWERS, Proposal, decide
from wordbuild.decisions import Decisions
from wordbuild.packages import debian_file, npm_words
from wordbuild.recipes.en.definitions import define
from wordbuild.recipes.en.scowl import read_scowl
from wordbuild.recipes.en.sorting import sort_words
from wordbuild.recipes.en.wordnet import read_wordnet


def propose(language: Language, decisions: Decisions) -> Proposal:
    scowl = read_scowl(debian_file("scowl", "2020.12.07-2", "/usr/share/dict/scowl"))
    wordnet = read_wordnet(debian_file("wordnet-base", "1:3.0-37", "/usr/share/wordnet"))
    adjectives = {word for word, senses in wordnet.items() if any(sense.part == "a" for sense in senses)}
    lists = sort_words(scowl, npm_words("an-array-of-english-words"), adjectives)
    answers = [word for word, on in decide(lists, decisions).items() if on in ANSWERS]
    return Proposal(lists, definitions=define(answers, wordnet, decisions))
