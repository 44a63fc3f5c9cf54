"""The array code against the rules' own plain functions."""

from hypothesis import given
from hypothesis import strategies as st

from core.refusals import Refusal
from game.languages import ENGLISH
from game.rules.board import LENGTHS
from game.rules.marks import Row, check_hard_mode, mark
from game.solver import Strategy, WordleSolver
from game.solver.position import Position
from game.solver.vocabulary import Vocabulary


@st.composite
def word_lists(draw):
    """Two lists of one length, from so few letters that repeats are the rule. They take 1 to 4 bytes each."""
    length = draw(st.sampled_from(LENGTHS))
    words = st.text("añzя𐐨", min_size=length, max_size=length)
    return draw(st.lists(words, min_size=1, max_size=60)), draw(st.lists(words, min_size=1, max_size=7))


@given(word_lists(), st.booleans(), st.sampled_from(Strategy))
def test_true_marks_never_eliminate_the_answer(lists, hard, strategy):
    answers, played = lists
    solver = WordleSolver(answers, [], hard, strategy=strategy)
    fitting = sorted(set(answers))
    for word in played:
        marks = mark(answers[0], word)
        solver.observe(word, marks)
        fitting = [other for other in fitting if mark(other, word) == marks]
        assert answers[0] in solver.candidates
        assert solver.candidates == fitting
        assert solver.suggest(1)


@given(word_lists())
def test_patterns_are_the_rules_marks(lists):
    vocabulary = Vocabulary(*lists)
    for answers in (vocabulary.answers, vocabulary.answers[:1]):
        expected = [
            [int(mark(answer, guess), 3) for guess in vocabulary.words]
            for answer in vocabulary.spell(answers)
        ]
        assert vocabulary.patterns(answers, vocabulary.everything).tolist() == expected


@given(word_lists())
def test_hard_mode_allows_just_what_the_board_does(lists):
    answers, played = lists
    vocabulary = Vocabulary(answers, played)
    rows = [Row(word, mark(answers[0], word)) for word in played[:2]]

    def accepted(word):
        try:
            check_hard_mode(rows, word, ENGLISH)
        except Refusal:
            return False
        return True

    allowed = Position.after(rows, vocabulary.answers, hard=True).allowed(vocabulary)
    assert vocabulary.spell(allowed) == tuple(filter(accepted, vocabulary.words))
