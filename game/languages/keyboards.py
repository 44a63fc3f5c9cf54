"""The keyboard of a board in `other`. Keys come in fixed rows, so they don't spell out a word's letters."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from game.languages import LANGUAGES
from game.languages.writing import fits_a_tile, script_of

MOST_KEYS = 12

# Of the scripts that none of the site's languages is written in.
_ALPHABETS = (
    ("άέήίόύώϊϋΐΰ", "ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    ("աբգդեզէըթժ", "իլխծկհձղճմ", "յնշոչպջռսվ", "տրցւփքօֆև"),
    ("აბგდევზთიკლ", "მნოპჟრსტუფქ", "ღყშჩცძწჭხჯჰ"),
)
# Letters that are met together, so that most packs need only one of these rows.
_MORE_LETTERS = (
    "áàçéèíñóòúüï",
    "àâçéèêëîôùûœ",
    "äåæéðöøßüþ",
    "áàâãçéêíóôõú",
    "àáèéìíòóùúÿ",
    "ąćęłńóśźż",
    "áčéěíňřšúůýž",
    "äďĺľňôóŕť",
    "âçğıîöşüûə",
    "áéíóöőúüű",
    "ăâîșțćčđšž",
    "āčēģīķļņōšūž",
    "ąčęėįšųūžõ",
    "ёєіїґўђјљњћџ",
    "ёәғқңөұүһі",
    "àáảãạăằắẳẵặđ",
    "âầấẩẫậèéẻẽẹ",
    "êềếểễệìíỉĩị",
    "òóỏõọôồốổỗộ",
    "ơờớởỡợưừứửữự",
    "ùúủũụỳýỷỹỵ",
)
# The letters of this many words don't tell which of them is on the board.
_MANY_WORDS = 6
# Unicode's letters are searched this far from one that is in no row above.
_NEIGHBOURHOOD = 128


def keyboard_for(words: Iterable[str]) -> list[str]:
    """Rows that hold every letter of these words, which are given as tiles."""
    distinct = set(words)
    letters = set("".join(distinct))
    usual = _usual_keyboards()
    rows = [row for script in usual if script in set(map(script_of, letters)) for row in usual[script]]
    more: list[str] = []
    while missing := letters.difference(*rows, *more):
        row = max(_MORE_LETTERS, key=lambda row: len(missing.intersection(row)))
        row = row if missing.intersection(row) else _neighbours(min(missing))
        shown = "".join(rows + more)
        more.append("".join(letter for letter in row if letter not in shown))
    if len(_packed(more)) > 2 and len(distinct) >= _MANY_WORDS:
        # So many rows would leave a phone no room for the board.
        more = sorted(letters.difference(*rows), key=lambda letter: unicodedata.normalize("NFD", letter))
    return _packed(more) + rows


@cache
def _usual_keyboards() -> dict[str, tuple[str, ...]]:
    """By script: that of the first language which is written in it."""
    found: dict[str, tuple[str, ...]] = {}
    for rows in (*(language.keyboard for language in LANGUAGES.values()), *_ALPHABETS):
        found.setdefault(script_of(rows[0][0]), rows)
    return found


def _neighbours(letter: str) -> str:
    """A row of the letters beside this one in Unicode. Each of them gives the same row."""
    start = ord(letter) - ord(letter) % _NEIGHBOURHOOD
    near = "".join(c for c in map(chr, range(start, start + _NEIGHBOURHOOD)) if fits_a_tile(c) or c == letter)
    return next(row for row in _packed([near]) if letter in row)


def _packed(rows: list[str]) -> list[str]:
    """The same keys in the fewest rows, of about one length."""
    keys = "".join(rows)
    count = -(-len(keys) // MOST_KEYS)
    return [keys[len(keys) * n // count : len(keys) * (n + 1) // count] for n in range(count)]
