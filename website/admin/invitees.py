"""Reads a list of people to invite, as staff paste it. Without its addresses, it is a class's roster."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from accounts.admissions.services import MOST_AT_ONCE, Invitee
from clubs.roster import pasted
from core.text import one_line

MOST_CHARACTERS = 100_000
NAMESAKES = "For a namesake, add an initial or an address."

_LONGEST_NAME = 100
_LONGEST_ADDRESS = 254
_PIECE = re.compile(r"""[^\s<>,;:"“”„«»()\[\]|]+""")
_ROW = re.compile(r'(?:(?<![^\n\t,;])"(?:[^"\t]|""){0,500}"(?=[\n\t,;])|[^\n])*\n')
_WRAPPING = "'‘’`*."
_LEFT_OF_A_LINK = re.compile(r"mailto:|< *>|\( *\)|\[ *\]", re.IGNORECASE)
_MAIL_HEADER = re.compile(r"^ *(?:to|cc|bcc|from|an|à|para|aan|do|кому) ?: ", re.IGNORECASE)
_MAIL_HEADING = re.compile(
    r"\b(?:e-?mails?|mail|e-?mail-?adres(?:se)?|address(?:es)?|correo|courriel|почта)\b", re.IGNORECASE
)
_LOST_ITS_AT = re.compile(r"\w\.[a-z]{2,}(?![^\s,;>])|[(\[]at[)\]]")


class Line(NamedTuple):
    number: int
    person: Invitee
    # Why nobody can be invited from it.
    problem: str = ""
    # Why staff should look, before they tick it.
    doubt: str = ""


class _Found(NamedTuple):
    number: int
    addresses: list[str]
    # The text without them.
    rest: str


def read(text: str) -> list[Line]:
    """Whatever isn't blank gives a line, so that nothing is dropped unseen."""
    if len(text) > MOST_CHARACTERS:
        raise _too_long()
    parts = [found for number, row in _rows(text) for found in _people_in(number, row)]
    filled = [part for part in parts if part.addresses or any(map(str.isalnum, part.rest))]
    # Not at "\n", where the roster's reader may join two lines, and so give names to the wrong addresses.
    roster = "\N{LINE SEPARATOR}".join(part.rest for part in parts)
    if len(filled) > 2 * MOST_AT_ONCE or len(roster) > pasted.MOST_CHARACTERS:
        raise _too_long()
    has_addresses = any(part.addresses for part in parts)
    reading = pasted.read(roster, pasted.Layout.JOINED if has_addresses else None)
    names = defaultdict(list)
    for entry in reading.entries:
        names[entry.line].append(entry)
    first_address = next((at for at, part in enumerate(parts, start=1) if part.addresses), 0)
    # Titles stand above the headings.
    headings = max(
        (at for at in range(1, first_address) if _MAIL_HEADING.search(parts[at - 1].rest)), default=0
    )

    lines = []
    for at, part in enumerate(parts, start=1):
        as_typed = Invitee(one_line(part.rest).strip(",; ")[:_LONGEST_NAME], "")
        if part.addresses:
            # Not a class or a number, such as 3B.
            words = [entry.name for entry in names[at] if not entry.name[0].isdigit()]
            lines.append(_with_address(part, " ".join(words)))
        elif not any(map(str.isalnum, part.rest)):
            continue
        elif at <= headings or not names[at]:
            lines.append(Line(part.number, as_typed, doubt="Looks like a title or heading."))
        elif _LOST_ITS_AT.search(part.rest):
            lines.append(Line(part.number, as_typed, doubt="Looks like an address that has lost its @."))
        else:
            for entry in names[at]:
                doubt = "May not be a name." if entry in reading.odd else ""
                lines.append(Line(part.number, Invitee(entry.name[:_LONGEST_NAME], ""), doubt=doubt))
    if (
        sum(not (line.problem or line.doubt) for line in lines) > MOST_AT_ONCE
        or len(lines) > 2 * MOST_AT_ONCE
    ):
        raise _too_long()
    return list(_without_doubles(lines))


def _too_long() -> ValidationError:
    advice = f"Paste up to {MOST_AT_ONCE} people at a time, with only their names and addresses."
    return ValidationError(f"That is too long. {advice}")


def _rows(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its first line. A spreadsheet quotes a cell that has a line break in it."""
    number = 1
    for row in _ROW.findall(re.sub(r"\r+\n?", "\n", text) + "\n"):
        yield number, row
        number += row.count("\n")


def _people_in(number: int, row: str) -> list[_Found]:
    """One, unless the row is a mail program's list: `Ann Lee <ann@a.org>; ben@b.org`."""
    row = "\t".join(map(one_line, _MAIL_HEADER.sub("", row).split("\t")))
    whole = _found(number, row)
    if len(whole.addresses) < 2:
        return [whole]
    ends = [piece.end() for piece in _PIECE.finditer(row) if "@" in piece[0]]
    chunks = [row[start:end].lstrip('>"\t ,;') for start, end in zip([0, *ends], ends, strict=False)]
    people = [_found(number, f"{chunk}>" if "<" in chunk else chunk) for chunk in chunks]
    # A name outside that form is a spreadsheet's row, with perhaps a parent's address beside the pupil's.
    is_list = not row[ends[-1] :].strip('>"\t ,;.') and all(
        "<" in chunk or not person.rest.strip('"') for chunk, person in zip(chunks, people, strict=True)
    )
    if not is_list:
        return [whole]
    return [person._replace(rest=person.rest.replace('"', "")) for person in people]


def _found(number: int, text: str) -> _Found:
    addresses = [
        piece.strip(_WRAPPING).lower().replace("’", "'") for piece in _PIECE.findall(text) if "@" in piece
    ]
    if addresses:
        text = _PIECE.sub(lambda piece: "" if "@" in piece[0] else piece[0], text)
        text = _LEFT_OF_A_LINK.sub("", _LEFT_OF_A_LINK.sub("", text)).rstrip(":-–— ")
    return _Found(number, list(dict.fromkeys(addresses)), text)


def _with_address(part: _Found, name: str) -> Line:
    address = part.addresses[0]
    line = Line(part.number, Invitee(name[:_LONGEST_NAME], ", ".join(part.addresses)))
    if len(part.addresses) > 1:
        return line._replace(problem="Has several addresses. Keep only the person's own.")
    try:
        validate_email(address)
        # As Django will, when it sends.
        address.rpartition("@")[2].encode("idna")
    except (ValidationError, UnicodeError):
        return line._replace(problem="That isn't an email address.")
    if len(address) > _LONGEST_ADDRESS or not address.rpartition("@")[0].isascii():
        return line._replace(problem="That isn't an email address.")
    if re.fullmatch(r"[a-z0-9._-]+", part.rest.strip()) and name:
        return line._replace(doubt="The address may have a space in it.")
    return line


def _without_doubles(lines: list[Line]) -> Iterator[Line]:
    first: dict[str, Line] = {}
    for line in lines:
        earlier = line if line.problem else first.setdefault(line.person.key, line)
        if earlier is line:
            yield line
        elif line.person.email:
            yield line._replace(problem=f"Has the same address as line {earlier.number}.")
        else:
            yield line._replace(problem=f"Has the same name as line {earlier.number}. {NAMESAKES}")
