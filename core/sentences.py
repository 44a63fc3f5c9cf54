"""What the site says to a player. A sentence is put into words when it is shown, not when it is made.

Its text is one literal, and whole: a translator can't work with parts. What varies is a named value.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from string import Formatter
from typing import Any, NamedTuple


class Wording(NamedTuple):
    gettext: Callable[[str], str]
    ngettext: Callable[[str, str, int], str]
    formatter: Formatter


class Sentence:
    """`Sentence("{name} has left.", name=name)`. A value is a number, date, name or whole sentence."""

    # English, as in the terminal. Django puts the reader's locale here when it starts.
    wording = Wording(str, lambda one, many, count: one if count == 1 else many, Formatter())

    def __init__(self, text: str, /, **values: Any) -> None:
        self.text, self.values = text, values

    def __str__(self) -> str:
        text = self.wording.gettext(self.text)
        return self.wording.formatter.format(text, **self.values) if self.values else text

    def __repr__(self) -> str:
        return f"<Sentence: {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sentence) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.text)

    def stored(self) -> dict[str, Any]:
        """For a JSON column. Its values must be text, numbers or sentences."""
        values = {name: v.stored() if isinstance(v, Sentence) else v for name, v in self.values.items()}
        return vars(self) | {"values": values}

    @staticmethod
    def restored(stored: dict[str, Any], **more: Any) -> "Sentence":
        """`more` holds the values that are looked up for each reading, such as a nickname."""
        values: dict[str, Any] = {
            name: Sentence.restored(v, **more) if isinstance(v, dict) else v
            for name, v in stored["values"].items()
        }
        if "plural" in stored:
            return Plural(stored["text"], stored["plural"], **values | more)
        return Sentence(stored["text"], **values | more)


class Plural(Sentence):
    """`Plural("One word is left.", "{count} words are left.", count=count)`."""

    def __init__(self, text: str, plural: str, /, *, count: int, **values: Any) -> None:
        super().__init__(text, count=count, **values)
        self.plural = plural

    def __str__(self) -> str:
        text = self.wording.ngettext(self.text, self.plural, self.values["count"])
        return self.wording.formatter.format(text, **self.values)


def together(first: Sentence, *more: Sentence) -> Sentence:
    """Whole sentences, one after another."""
    return Sentence("{first} {rest}", first=first, rest=together(*more)) if more else first


def too_large(most_bytes: int) -> Sentence:
    if most_bytes >= 2**20:
        return Sentence("That is too large: the limit is {size} MB.", size=most_bytes // 2**20)
    return Sentence("That is too large: the limit is {size} KB.", size=most_bytes // 1024)


def ordinal(number: int) -> Sentence:
    """1st, 2nd, 11th. `static/js/i18n.js` has the same texts."""
    if number == 1:
        # Translators: A place or rank. Give the form that stands alone, as in a table: 1.º, 1er, 1., 1-й.
        return Sentence("1st")
    match 0 if 11 <= number % 100 <= 13 else number % 10:
        case 1:
            # Translators: A place or rank: 21st, 31st, but not the first.
            return Sentence("{number:,}st", number=number)
        case 2:
            # Translators: A place or rank: 2nd, 22nd.
            return Sentence("{number:,}nd", number=number)
        case 3:
            # Translators: A place or rank: 3rd, 23rd.
            return Sentence("{number:,}rd", number=number)
    # Translators: A place or rank: 4th, 11th.
    return Sentence("{number:,}th", number=number)


def listed(items: Iterable[str | Sentence]) -> str | Sentence:
    """“A, B and C”, as a sentence's value."""
    *others, last = list(items) or [""]
    if not others:
        return last
    # A page may have put a tag around the item.
    if re.match(r"(?:<\w+>)?h?[ií](?![aeou])", str(last), re.IGNORECASE):
        # Translators: The end of a list whose last item begins with the sound i: “Ana, Luis e Inés”.
        return Sentence("{others} and {last_in_i}", others=_with_commas(others), last_in_i=last)
    # Translators: The end of a list: “Ann, Bob and Cy”.
    return Sentence("{others} and {last}", others=_with_commas(others), last=last)


def _with_commas(items: Sequence[str | Sentence]) -> str | Sentence:
    # By halves, so that a long list doesn't nest deeply.
    if not (half := len(items) // 2):
        return items[0]
    # Translators: Items in the middle of a list.
    return Sentence("{first}, {rest}", first=_with_commas(items[:half]), rest=_with_commas(items[half:]))
