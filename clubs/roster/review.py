"""A list of names as the owner checks it: a field for each, with what is wrong with it or was done to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from accounts.moderation import LONGEST_NAME
from clubs.models import Club
from clubs.names import IN_THE_CLUB
from clubs.roster import services
from clubs.roster.pasted import Reading
from core.sentences import Plural, Sentence


@dataclass(frozen=True)
class Field:
    """One that is sent back empty adds nobody."""

    name: str
    note: Sentence | None = None
    fault: Sentence | None = None


def as_typed(club: Club, names: Sequence[str]) -> list[Field]:
    return [
        Field(name, fault=fault) for name, fault in zip(names, services.faults_of(club, names), strict=True)
    ]


def as_read(club: Club, reading: Reading) -> list[Field]:
    """Long names are shortened. Members are left out, so that a whole register can be pasted again."""
    checked = as_typed(club, [shortened(entry.name) for entry in reading.entries])
    fields, odd = [], set(reading.odd)
    for entry, field in zip(reading.entries, checked, strict=True):
        if field.fault == IN_THE_CLUB:
            note = Sentence(
                "Left out: the club already has “{name}”, or a name like it. "
                "For another pupil, type the name with an initial.",
                name=field.name,
            )
            field = Field("", note)
        elif field.name != entry.name:
            note = Plural(
                "Shortened from “{name}”, since a name has up to {count} character.",
                "Shortened from “{name}”, since a name has up to {count} characters.",
                count=LONGEST_NAME,
                name=entry.name,
            )
            field = Field(field.name, note, field.fault)
        elif entry in odd:
            field = Field(field.name, Sentence("If this isn't a name, clear it."), field.fault)
        fields.append(field)
    return fields


def shortened(name: str) -> str:
    """With initials for its last words, as few as will do. If none will, it stays as it is."""
    words = name.split()
    if len(name) <= LONGEST_NAME or len(words) > LONGEST_NAME:
        return name
    for whole in range(len(words) - 1, 0, -1):
        # Without particles, such as "van der" and "de la".
        initials = [f"{word[0]}." for word in words[whole:] if word[0].isupper() or name.islower()]
        short = " ".join(words[:whole] + initials)
        if len(short) <= LONGEST_NAME and (whole == 1 or not words[whole - 1].islower() or name.islower()):
            return short
    return name
