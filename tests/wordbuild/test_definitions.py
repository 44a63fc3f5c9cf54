import pytest

from game.words.lists import WordList
from game.words.shipped import DEFINITIONS
from wordbuild.build import Proposal, files_of
from wordbuild.decisions import DecisionError, Decisions
from wordbuild.recipes.en.definitions import define, shorten
from wordbuild.recipes.en.wordnet import read_wordnet

WORDNET_FILES = {
    "index.noun": ["  1 licence", "crane n 3 0 3 0 00000001 00000002 00000003", "walk n 1 0 1 0 00000004"],
    "data.noun": [
        "00000001 18 n 01 Crane 0 000 | a writer",
        "00000002 18 n 01 crane 0 001 ;u 00000005 n 0000 | an insult",
        '00000003 05 n 01 crane 0 000 | a wading bird; "a crane flew by"',
        "00000004 04 n 01 walk 0 000 | a stroll",
        "00000005 10 n 01 disparagement 0 000 | belittling",
    ],
    "index.verb": ["walk v 1 0 1 0 00000001"],
    "data.verb": ["00000001 38 v 01 walk 0 000 | go on foot"],
    "cntlist.rev": ["crane%1:18:00:: 1 9", "walk%1:04:00:: 1 2", "walk%2:38:00:: 1 7"],
}


@pytest.fixture
def defined(tmp_path):
    for name in [*WORDNET_FILES, "index.adj", "data.adj", "index.adv", "data.adv"]:
        (tmp_path / name).write_text("\n".join(WORDNET_FILES.get(name, [])))

    def defined(answers, senses=(), own=()):
        decisions = Decisions(senses=dict(senses), definitions=dict(own))
        words = answers.split()
        proposal = Proposal(
            dict.fromkeys(words, WordList.NORMAL), {}, define(words, read_wordnet(tmp_path), decisions)
        )
        return dict(
            line.split("\t") for line in files_of(proposal, decisions)[DEFINITIONS].decode().splitlines()
        )

    return defined


def test_proper_and_offensive_senses_are_passed_over(defined):
    assert defined("crane") == {"crane": "a wading bird"}


def test_the_most_used_part_of_speech_wins(defined):
    assert defined("walk") == {"walk": "go on foot"}


def test_decisions_pick_a_sense_borrow_one_or_write_their_own(defined):
    assert defined(
        "walk went crane zzzz", {"walk": "walk.n.1", "went": "walk.v.1"}, {"crane": "a hoist"}
    ) == {
        "walk": "a stroll",
        "went": "from walk: go on foot",
        "crane": "a hoist",
    }


@pytest.mark.parametrize(
    ("senses", "own", "message"),
    [
        ({"walk": "walk.n.2"}, {}, "WordNet has no sense 'walk.n.2'"),
        ({"crane": "crane.n.3"}, {}, "not an answer: crane"),
        ({"walk": "walk.n.1"}, {"walk": "a hike"}, "both a sense and a definition: walk"),
    ],
)
def test_a_faulty_choice_is_named(defined, senses, own, message):
    with pytest.raises(DecisionError, match=message):
        defined("walk", senses, own)


FILLER = "word " * 15


@pytest.mark.parametrize(
    ("gloss", "short"),
    [
        ('roll around, "pigs roll"', "roll around"),
        ("a cup (small; round) for tea; a mug", "a cup (small; round) for tea"),
        ("with ease (`easy' is informal)", "with ease"),
        (f"a thing ({FILLER * 2}) to use", "a thing to use"),
        (f"{FILLER}that is used {FILLER}", FILLER.strip()),
        (FILLER * 2, ("word " * 24).strip() + "…"),
    ],
)
def test_a_gloss_is_cut_to_its_first_meaning(gloss, short):
    assert shorten(gloss) == short
