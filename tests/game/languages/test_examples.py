"""The help page and the guided board say the same sentences of every language's examples."""

from collections import Counter

import pytest
from django.utils import translation

from game.languages import LANGUAGES
from game.rules.marks import mark
from game.words.examples import examples_in, readers_examples
from game.words.lists import WordList
from game.words.shipped import shipped_lists

pytestmark = pytest.mark.parametrize("language", LANGUAGES.values(), ids=str)


def test_a_locale_has_its_own_examples_of_everyday_words(language):
    with translation.override(language.locale or language.code):
        examples = readers_examples()
    assert examples.language is language
    lists = shipped_lists(language)
    boards = (examples.worked, examples.repeated, examples.guided)
    assert {lists.get(board.answer) for board in boards} == {WordList.NORMAL}
    guesses = {*examples.worked.words, *examples.repeated.words}.union(*examples.choices)
    # GEESE is a plural, and so no answer.
    assert {word for word in guesses if lists.get(word) is not WordList.NORMAL} <= {"geese"}
    assert len(examples.legend) == 3
    assert language.spells(examples.legend)


def test_the_worked_game_has_its_shape(language):
    grey, two_yellows, anagram, solved = examples_in(language).worked.rows
    assert (grey.marks, anagram.marks, solved.marks) == ("00000", "11111", "22222")
    assert sorted(two_yellows.marks) == sorted("00011")
    assert (len(set(grey.word)), len(set(two_yellows.word))) == (4, 5)


def test_the_repeated_letter_is_once_in_place_and_twice_grey(language):
    board = examples_in(language).repeated
    [row] = board.rows
    [(letter, _)] = Counter(row.word).most_common(1)
    assert board.answer.count(letter) == 1
    assert sorted(given for tile, given in zip(*row, strict=True) if tile == letter) == ["0", "0", "2"]


def test_the_guided_board_has_its_shape_and_one_word_fits_at_each_step(language):
    examples = examples_in(language)
    rows = examples.guided.rows
    assert [row.marks for row in rows] == ["21000", "22201", "22222"]
    assert rows[0].word[1] == rows[1].word[4]
    assert all(len(set(row.word)) == 5 for row in rows)
    for played, words in enumerate(examples.choices):
        fitting = [word for word in words if all(mark(word, row.word) == row.marks for row in rows[:played])]
        assert fitting == [rows[played].word]
