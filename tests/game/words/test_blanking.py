import pytest

from game.languages import ENGLISH, OTHER
from game.words.clues import blanked
from tests.support.words import FRENCH, GERMAN, POLISH, RUSSIAN, SPANISH


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("otter", "An otter swims. OTTER!", "An ___ swims. ___!"),
        ("otter", "Otters hold hands; an otter's holt", "___s hold hands; an ___'s holt"),
        ("otter", "Spelt o t t e r, or O-T-T-E-R, or o.t.t.e.r.", "Spelt ___, or ___, or ___."),
        ("cat", "It is a c, a, t", "It is a ___"),
        ("because", "be·cause", "___"),
        ("otter", "A sea-otter, 水獭otter也", "A sea-___, 水獭___也"),
        ("cafe", "Our CAFÉ's name", "Our ___'s name"),
        ("fox", "Foxes", "___es"),
        ("pony", "Two ponies", "Two ___"),
        ("knife", "Forks and knives", "Forks and ___"),
        ("mouse", "Three blind mice", "Three blind ___"),
        ("women", "More than one woman", "More than one ___"),
        ("otters", "One otter", "One ___"),
        ("swim", "Go swimming", "Go ___ming"),
        ("bake", "I baked it by baking", "I ___d it by ___"),
    ],
)
def test_the_word_is_blanked(word, clue, shown):
    assert blanked(clue, word, ENGLISH) == shown


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("cat", "A category that scatters"),
        ("otter", "Hotter than a potter"),
        ("her", "A herring"),
        ("car", "Who cares for a card?"),
        ("its", "It belongs to it"),
        ("otter", ""),
    ],
)
def test_other_words_are_left(word, clue):
    assert blanked(clue, word, ENGLISH) == clue


@pytest.mark.parametrize(
    ("language", "word", "clue", "shown"),
    [
        (ENGLISH, "icecream", "Ice cream, ice-creams, and cream on ice", "___, ___s, and cream on ice"),
        (ENGLISH, "dont", "Don’t do it", "___ do it"),
        (SPANISH, "arbol", "Un ÁRBOL, dos árboles", "Un ___, dos ___es"),
        (SPANISH, "uña", "Una un\u0303a", "Una ___"),
        (FRENCH, "coeur", "Un cœur, d'autres cœurs", "Un ___, d'autres ___s"),
        (GERMAN, "grösse", "Die Größe, zwei Größen", "Die ___, zwei ___n"),
        (POLISH, "łódka", "Płynę łódką, nie lotką", "Płynę ___, nie lotką"),
        (RUSSIAN, "елка", "Ёлка: шары на ёлке", "___: шары на ___"),
        (OTHER, "año", "Dos años, no un baño", "Dos ___s, no un baño"),
        (OTHER, "γάτα", "Η ΓΆΤΑ μου", "Η ___ μου"),
    ],
)
def test_any_alphabet_and_phrases(language, word, clue, shown):
    assert blanked(clue, word, language) == shown
