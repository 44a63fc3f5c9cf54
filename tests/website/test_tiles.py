from game.languages import LANGUAGES, OTHER
from website import ornaments
from website.ornaments import ornament_row
from website.templatetags import tiles


def test_a_row_in_the_pages_language_is_one_label():
    assert 'aria-label="ox, O in place, X absent" lang="en" translate="no"' in tiles("ox", "20")


def test_another_languages_letters_are_quoted_among_the_pages_words():
    drawn, heard = tiles("ёж", "10", LANGUAGES["ru"]).split('<span class="sr-only">')
    assert 'aria-hidden="true" lang="ru" translate="no"' in drawn
    assert '<span lang="ru" translate="no">Ж</span> absent' in heard


def test_a_letter_of_no_known_language_keeps_one_tile():
    drawn = tiles("maß", "222", OTHER)
    assert 'lang=""' in drawn
    assert '<span class="tile" data-mark="2">ẞ</span>' in drawn


def test_an_ornament_takes_a_translation_of_any_length(monkeypatch):
    assert ornament_row("mania", "0", answer="magic") == ("mania", "22020")
    monkeypatch.setitem(ornaments._WORDS, "mania", "Zauberei")
    assert ornament_row("mania", "220", answer="magic") == ("zauberei", "22022022")
