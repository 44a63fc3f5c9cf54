import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.marks import Row, key_marks, mark


@pytest.mark.parametrize(
    ("answer", "guess", "marks"),
    [
        ("those", "geese", "00022"),
        ("dread", "added", "11012"),
        ("apple", "panda", "11000"),
        ("skill", "label", "10002"),
        ("book", "oboe", "1120"),
        ("banana", "cabana", "021222"),
    ],
)
def test_worked_examples(answer, guess, marks):
    assert mark(answer, guess) == marks


def marks_by_counting(answer, guess):
    """Another way to say it: a misplaced letter is yellow if few enough misplaced copies come before it."""
    wrong = [place for place in range(len(answer)) if answer[place] != guess[place]]

    def one(place):
        if place not in wrong:
            return "2"
        spare = sum(answer[other] == guess[place] for other in wrong)
        earlier = sum(guess[other] == guess[place] for other in wrong if other < place)
        return "1" if earlier < spare else "0"

    return "".join(map(one, range(len(answer))))


@given(st.integers(4, 6).flatmap(lambda n: st.tuples(*[st.text("abcd", min_size=n, max_size=n)] * 2)))
def test_marks_agree_with_an_independent_implementation(pair):
    assert mark(*pair) == marks_by_counting(*pair)


def test_a_key_shows_the_best_mark_its_letter_has_had():
    rows = [Row("geese", "00022"), Row("sheet", "12101")]
    assert key_marks(rows) == {"g": "0", "e": "2", "s": "2", "h": "2", "t": "1"}
