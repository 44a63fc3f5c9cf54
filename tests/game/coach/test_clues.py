import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.coach.clues import ignored_clues
from game.languages import ENGLISH
from game.rules.board import Board
from game.rules.marks import mark

# So few letters that nearly every word repeats one.
WORDS = st.text("abcd", min_size=4, max_size=4)


@given(WORDS, st.lists(WORDS, max_size=3), st.permutations(range(4)), WORDS)
def test_a_guess_ignores_no_clue_exactly_when_it_could_be_the_answer(answer, played, order, other):
    rows = Board(answer, tuple(played)).rows
    for guess in (answer, other, "".join(answer[place] for place in order), answer[:3] + other[3]):
        fits = all(mark(guess, row.word) == row.marks for row in rows)
        assert fits == (not ignored_clues(rows, guess, ENGLISH))


@pytest.mark.parametrize(
    ("answer", "played", "guess", "said"),
    [
        (
            "charm",
            "crown",
            "cloth",
            "It leaves out R, known to be in the word. It uses O, already ruled out.",
        ),
        ("charm", "crown", "trace", "It doesn't keep C in 1st place. It tries R in 2nd place again."),
        ("charm", "chill", "bumpy", "It doesn't keep C in 1st place. It doesn't keep H in 2nd place."),
        ("charm", "fudge", "fuzed", "It uses F, U, E and D, already ruled out."),
        ("cynic", "cecum", "candy", "It leaves out another C, known to be in the word."),
        ("those", "geese", "tense", "It uses another E, already ruled out. It tries E in 2nd place again."),
        ("charm", "crown", "chair", ""),
    ],
)
def test_each_ignored_clue_is_named(answer, played, guess, said):
    sentences = ignored_clues(Board(answer, (played,)).rows, guess, ENGLISH).values()
    assert sorted(f" {' '.join(map(str, sentences))}".split(" It ")) == sorted(f" {said}".split(" It "))
