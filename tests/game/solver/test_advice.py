from concurrent.futures import ThreadPoolExecutor

import pytest

from game.languages import ENGLISH
from game.rules.marks import Row, check_hard_mode, mark
from game.solver import WordleSolver
from game.solver.advice import advise
from game.words.lists import WordList
from game.words.shipped import shipped_lexicon

ANSWERS = ("asset", "crane", "crate", "essay", "grate", "moist")
DICTIONARY = ("bikes", "hikes", "slate")


def test_counts_what_each_row_eliminates():
    advice = advise(ANSWERS, DICTIONARY, [("bikes", "00010"), ("slate", "00222")])
    assert [(step.before, step.eliminated, step.after) for step in advice.steps] == [(6, 3, 3), (3, 1, 2)]
    assert advice.remaining == ("crate", "grate")
    assert [suggestion.word for suggestion in advice.suggestions] == ["crate", "grate"]
    assert (advice.fallback, advice.solved, advice.contradiction) == (False, False, None)


def test_a_grey_copy_of_a_letter_does_not_rule_out_its_other_copies():
    assert advise(ANSWERS, DICTIONARY, [("sease", "11110")]).remaining == ("asset", "essay")


def test_falls_back_to_the_dictionary_when_no_answer_fits():
    advice = advise(ANSWERS, DICTIONARY, [("likes", "02222")])
    assert (advice.fallback, advice.remaining, advice.contradiction) == (True, ("bikes", "hikes"), None)
    assert advice.steps[0].before == 9
    assert advice.suggestions[0].word == "bikes"


@pytest.mark.parametrize("word", ["crane", "bikes", "qophs"])
def test_a_won_game_needs_no_advice_whatever_its_word(word):
    advice = advise(ANSWERS, DICTIONARY, [("slate", mark(word, "slate")), (word, "22222")])
    assert (advice.solved, advice.remaining, advice.suggestions) == (True, (word,), ())


@pytest.mark.parametrize(
    ("rows", "contradiction", "suspects"),
    [
        ([("crane", "22221")], 1, (1,)),
        ([("slate", "00222"), ("crane", "00000")], 2, (1, 2)),
        ([("moist", "22222"), ("slate", "00222"), ("bikes", "00010")], 1, (1,)),
        ([("slate", "00222"), ("moist", "22220"), ("bikes", "00010")], 2, (2,)),
        ([("slate", "00222"), ("crane", "22221"), ("moist", "22221")], 2, ()),
    ],
)
def test_says_which_row_contradicts_the_others(rows, contradiction, suspects):
    advice = advise(ANSWERS, DICTIONARY, rows)
    assert (advice.contradiction, advice.suspects) == (contradiction, suspects)
    assert (advice.remaining, advice.suggestions, advice.solved, advice.fallback) == ((), (), False, False)


@pytest.mark.parametrize("row", [Row("slate", "00202"), Row("mummy", "00002"), Row("fuzzy", "01000")])
def test_hard_mode_advice_can_be_played(five, row):
    suggestions = advise(*five, [row], hard=True, count=10).suggestions
    assert len(suggestions) == 10
    for suggestion in suggestions:
        check_hard_mode([row], suggestion.word, ENGLISH)


def test_goes_on_past_the_sixth_row(trap):
    advice = advise(*trap, [("zzzzz", "00000")] * 7)
    assert advice.suggestions[0].word == "bumph"


def test_follows_an_edit_to_the_lists():
    rows = [("slate", "00222")]
    assert advise(ANSWERS, DICTIONARY, rows).remaining == ("crate", "grate")
    assert advise((*ANSWERS, "irate"), DICTIONARY, rows).remaining == ("crate", "grate", "irate")


def test_threads_get_the_same_advice_as_one_caller(five):
    games = [[(word, "00000")] for word in ("slate", "crane", "fuzzy", "audio")] * 2
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda rows: advise(*five, rows), games))
    assert together == [advise(*five, rows) for rows in games]


def test_a_bad_row_names_its_fault():
    with pytest.raises(ValueError, match="'slate' needs 5 marks"):
        advise(ANSWERS, DICTIONARY, [("slate", "002")])


def test_every_word_that_fits_is_either_remaining_or_among_the_others(five):
    answers, dictionary = five
    for row in (Row("crane", "01000"), Row("likes", "02222"), Row("crane", "22221")):
        advice = advise(answers, dictionary, [row])
        fitting = sorted(word for word in {*answers, *dictionary} if mark(word, row.word) == row.marks)
        assert sorted(advice.remaining + advice.others) == fitting


@pytest.mark.parametrize("strategy", ["search", "coverage"])
def test_an_answer_leads_where_the_solver_itself_would_play_a_rare_word(five, strategy):
    answers, dictionary = five
    rare_leads = 0
    for marks in sorted({mark(answer, "crane") for answer in answers})[:12]:
        solver = WordleSolver(answers, dictionary, strategy=strategy)
        solver.observe("crane", marks)
        rare_leads += solver.suggest()[0].word not in answers
        first, *rest = advise(answers, dictionary, [("crane", marks)], strategy=strategy).suggestions
        assert first.word in answers
        assert [each.score for each in rest] == sorted((each.score for each in rest), reverse=True)
    assert rare_leads


def test_an_everyday_word_leads_among_equals():
    advice = advise(ANSWERS, DICTIONARY, [("slate", "00222")], everyday={"grate"})
    assert [suggestion.word for suggestion in advice.suggestions] == ["grate", "crate"]


def test_a_rare_word_leads_only_to_save_the_game(trap):
    assert advise(*trap, [("zzzzz", "00000")] * 3).suggestions[0].word == "bumph"


@pytest.mark.parametrize("strategy", ["search", "coverage"])
@pytest.mark.parametrize("answer", ["slave", "wench"])
def test_a_sensitive_answer_is_kept_to_the_end_and_never_suggested(five, answer, strategy):
    sensitive = shipped_lexicon(ENGLISH).select(5, frozenset({WordList.SENSITIVE}))
    assert answer in sensitive
    rows = []
    for word in ("crane", "slate", "bench", "shave", "wheel"):
        rows.append((word, mark(answer, word)))
        advice = advise(*five, rows, strategy=strategy, sensitive=sensitive)
        assert answer in advice.remaining + advice.others
        assert advice.contradiction is None
        assert not {suggestion.word for suggestion in advice.suggestions} & set(sensitive)
    assert advice.remaining == (answer,)
