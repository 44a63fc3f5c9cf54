"""How often the name filter is wrong, each way."""

import importlib
import pkgutil
import re
from functools import cache
from pathlib import Path

import names
import pytest

from accounts.moderation import holds_slur, is_offensive
from game.languages import OTHER
from game.words.lists import Lexicon
from game.words.shipped import shipped_lexicon


@cache
def shipped(language):
    return Lexicon({}, language=OTHER) if language is OTHER else shipped_lexicon(language)


STOPPED = {"Jews", "Nazi", "Pikey", "Rape", "Wanker", "Áss"}
# By another of the site's languages.
STOPPED |= {"Connard", "Ficken", "Ficker", "Foder", "Merda", "Polla", "Puto", "Verga"}
STOPPED_ALONE = {
    *("Beaner", "Cocks", "Coon", "Coons", "Dyke", "Dykes", "Kraut", "Negro", "Polack", "Wank", "Whitey"),
    "Wigger",
}
MISSED = {
    *("penisman", "tomisatwat", "shitwizard", "5h17", "a55", "wh@re", "f**k", "xshitx", "shlt", "kunt"),
    *("pr0n", "niqqa", "secks", "Mike Hunt", "Ben Dover", "Hugh Jass", "Nick Gurr", "Mike Oxlong"),
}


@pytest.fixture(autouse=True)
def shipped_slurs(monkeypatch):
    monkeypatch.setattr("game.words.screening.current_lexicon", shipped)


def census_names():
    """The given names and surnames of the US census of 1990."""
    lines = (line for path in names.FILES.values() for line in Path(path).read_text().splitlines())
    return {line.split()[0].title() for line in lines}


def names_of_many_countries():
    from faker.providers import person

    found = set()
    for locale in pkgutil.iter_modules(person.__path__):
        lists = vars(importlib.import_module(f"{person.__name__}.{locale.name}").Provider)
        for title, listed in lists.items():
            if "names" in title and isinstance(listed, list | tuple | dict | set):
                found |= {name for name in listed if isinstance(name, str)}
    return found


@pytest.mark.drill
def test_real_names_pass_but_for_a_few_that_are_themselves_rude_words():
    real = census_names() | names_of_many_countries()
    assert len(real) > 140_000
    assert set(filter(is_offensive, real)) == STOPPED | STOPPED_ALONE


def test_those_that_are_surnames_pass_after_a_title_or_a_given_name():
    assert not [name for name in STOPPED_ALONE if is_offensive(f"Mrs {name}") or is_offensive(f"Anna {name}")]


@pytest.mark.parametrize("name", ["Dick", "Fanny", "Wang", "Cox", "Kike", "Jaap", "Hebe", "Mộng", "Mo Ng"])
def test_a_given_name_that_is_a_rude_word_passes(name):
    assert not is_offensive(name)


def test_a_clue_may_name_someone_who_is_called_by_a_banned_word():
    assert not holds_slur("Hebe and Jaap keep one")
    assert holds_slur("Ask that hebe")
    assert holds_slur("Dirty Hebe")


def test_disguises_are_seen_through():
    text = Path(__file__).with_name("disguises.txt").read_text("utf-8")
    lines = re.sub(r"\\u(....)", lambda escape: chr(int(escape[1], 16)), text).splitlines()[1:]
    disguises = [name for line in lines for name in line.partition(": ")[2].split(", ")]
    assert len(disguises) == 252
    assert {name for name in disguises if not is_offensive(name)} == MISSED


@pytest.mark.parametrize(
    ("name", "language"),
    [
        *(("Mierda", "es"), ("M1erda", "es"), ("Coño", "es"), ("Marica", "es"), ("Fuck", "es")),
        *(("Kurwa", "pl"), ("Gówno", "pl"), ("Scheiße", "de"), ("Putain", "fr"), ("Klootzak", "nl")),
        *(("Хуй", "ru"), ("Xyй", "ru"), ("Caralho", "pt")),
        *(("Kurwa", None), ("Mierda", "de"), ("Nigger", "ru"), ("Wanker", "other")),
    ],
)
def test_a_name_is_screened_in_its_own_language_and_in_the_sites_others(name, language):
    assert is_offensive(name, language)


@pytest.mark.parametrize(
    ("name", "language"),
    [
        *(
            ("Gato Negro", "es"),
            ("Negro", "es"),
            ("Cono", "es"),
            ("Dick und Doof", "de"),
            ("Ana Lopes", "fr"),
        ),
        *(("Marika", None), ("Lopes", "pt"), ("Frost Bite", None), ("Con", "de"), ("Саша", "ru")),
    ],
)
def test_a_word_that_offends_only_in_another_language_passes(name, language):
    assert not is_offensive(name, language)


def test_a_language_that_the_site_does_not_offer_screens_no_name(settings):
    settings.WORD_LANGUAGES = ["en"]
    assert not is_offensive("Kurwa")


def test_a_clue_is_screened_by_its_own_language():
    assert holds_slur("un gato negro")
    assert not holds_slur("un gato negro", "es")
    assert not holds_slur("ein abo für die Zeitung", "de")
    assert holds_slur("un maricón", "es")
    assert holds_slur("un nigger", "es")
    assert holds_slur("это жидовка", "ru")
