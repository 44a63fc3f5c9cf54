"""What the site says to a player. A sentence is put into words when it is shown, not when it is made.

Its text is one literal, and whole: a translator can't work with parts. What varies is a named value.
"""

from collections.abc import Callable
from string import Formatter
from typing import Any, NamedTuple


class Wording(NamedTuple):
    gettext: Callable[[str], str]
    ngettext: Callable[[str, str, int], str]
    formatter: Formatter


class Sentence:
    """`Sentence("{name} has left.", name=name)`. A value is a number, a name or a whole sentence."""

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
