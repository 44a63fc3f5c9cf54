import copy
import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.refusals import Code, Refusal
from game.languages import LANGUAGES, OTHER
from game.rules.board import Board
from game.words.shipped import shipped_lexicon

languages = st.sampled_from(list(LANGUAGES.values()))
LETTERS = "".join(map(chr, [*range(0x41, 0x250), *range(0x400, 0x460)]))
texts = st.text(
    st.sampled_from(LETTERS + "\u0301\u0303\u0308 ẞﬁ") | st.characters(codec="utf-8"), max_size=12
)


@pytest.mark.parametrize(
    ("code", "answer", "guess", "marks"),
    [
        ("es", "señor", "tener", "02002"),
        ("es", "árbol", "ARBOL", "22222"),
        ("fr", "cœur", "coupe", "22101"),
        ("de", "Größe", "grosse", "220222"),
        ("pl", "łódka", "lotka", "00022"),
        ("ru", "ёлка", "елка", "2222"),
    ],
)
def test_the_marks_of_shipped_answers(code, answer, guess, marks):
    language = LANGUAGES[code]
    lexicon, tiles = shipped_lexicon(language), language.fold(answer)
    assert Board(tiles, language=language).play(guess, lexicon).rows[0].marks == marks
    assert lexicon.spelling(tiles) == answer


@pytest.mark.parametrize(
    ("code", "written", "tiles"),
    [
        ("en", "Año Café", "ano cafe"),
        ("es", "AÑO pingüino ÁÉÍÓÚ", "año pinguino aeiou"),
        ("fr", "Œuf garçon ex æquo", "oeuf garcon ex aequo"),
        ("de", "Größe GRÖẞE Café Übel", "grösse grösse cafe übel"),
        ("pt", "Maçã avô", "maca avo"),
        ("nl", "ĳs één", "ijs een"),
        ("pl", "ZAŻÓŁĆ gęślą jaźń é", "zażółć gęślą jaźń é"),
        ("ru", "Ёлка чайка за\u0301мок", "елка чайка замок"),
    ],
)
def test_each_languages_folds(code, written, tiles):
    assert LANGUAGES[code].fold(written) == tiles


@given(languages, texts)
def test_folding_twice_changes_nothing_that_can_be_played(language, text):
    if language.spells(tiles := language.fold(text)):
        assert language.fold(tiles) == tiles


@given(languages | st.just(OTHER), texts)
def test_composed_and_decomposed_letters_fold_alike(language, text):
    assert language.fold(unicodedata.normalize("NFD", text)) == language.fold(
        unicodedata.normalize("NFC", text)
    )


@given(st.data(), languages)
def test_no_tile_is_folded_in_any_case_or_form(data, language):
    tiles = data.draw(st.text(language.alphabet, min_size=1, max_size=14))
    capitals = language.upper(tiles)
    assert len(capitals) == len(tiles)
    assert {language.fold(each) for each in (tiles, capitals, unicodedata.normalize("NFD", capitals))} == {
        tiles
    }


@given(languages, st.lists(st.sampled_from([c for c in LETTERS if c.isalpha()]), max_size=8))
def test_a_word_folds_letter_by_letter(language, letters):
    assert language.fold("".join(letters)) == "".join(map(language.fold, letters))


def test_a_sharp_s_is_one_tile_in_capitals_too():
    assert OTHER.upper(OTHER.fold("Straße")) == "STRAẞE"
    assert OTHER.fold("STRAẞE") == "straße"


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=str)
def test_the_keyboard_has_each_letter_once_and_every_fold_gives_tiles(language):
    assert sorted("".join(language.keyboard)) == sorted(set(language.alphabet))
    assert len({unicodedata.name(letter).split()[0] for letter in language.alphabet}) == 1
    assert all(language.spells(tiles) for tiles in language.folds.values() if tiles)
    assert copy.deepcopy(language) is pickle.loads(pickle.dumps(language)) is language


@pytest.mark.parametrize(
    ("code", "answer", "guess", "message"),
    [
        ("ru", "книга", "crane", "The Latin “C” isn't a letter in Russian."),
        ("ru", "книга", "книгa", "The Latin “A” isn't a letter in Russian."),
        ("es", "señor", "книга", "The Cyrillic “К” isn't a letter in Spanish."),
        ("pl", "łódka", "señor", "“Ñ” isn't a letter in Polish."),
    ],
)
def test_a_guess_in_the_wrong_script_names_the_language(code, answer, guess, message):
    with pytest.raises(Refusal) as refused:
        Board(answer, language=LANGUAGES[code]).play(guess, {guess})
    assert (refused.value.code, str(refused.value.message)) == (Code.NOT_A_WORD, message)


def test_hard_mode_and_repeats_see_through_folds():
    german = LANGUAGES["de"]
    board = Board("grösse", hard=True, language=german).play("GROẞE", {"grosse"})
    assert board.repeats(1, "große")
    assert board.play("Größe", set()).solved
    with pytest.raises(Refusal, match="already played"):
        board.play("grosse", {"grosse"})
    with pytest.raises(Refusal, match="3rd letter must be Ö"):
        Board("grösse", ("gröber",), True, german).play("große", {"grosse"})
