from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from accounts.models import Player
from core.shapes import Among
from game.words.packs.contents import Contents, LeftOut
from game.words.packs.models import Entry, Pack


class PackWordJson(TypedDict):
    word: str
    """Its tiles."""
    clue: str | None
    spelling: str


class SkippedJson(TypedDict):
    entry: str
    reason: str
    """Text for people."""


class ContentsJson(TypedDict):
    language: str
    words: list[PackWordJson]
    skipped: list[SkippedJson]


class PackJson(TypedDict):
    """The fields from `words` on are for its owner alone."""

    id: str
    name: str
    language: str
    count: int
    words: NotRequired[list[PackWordJson]]
    skipped: NotRequired[list[SkippedJson]]
    """Empty, except in the reply that made it."""
    any_letters: NotRequired[bool]
    status: NotRequired[Annotated[str, Among(Pack.Status)]]


def serialize_pack(pack: Pack, viewer: Player | None, skipped: tuple[LeftOut, ...] = ()) -> PackJson:
    """Only its owner sees the words."""
    view: PackJson = {"id": pack.pk, "name": pack.title, "language": pack.language.code, "count": pack.count}
    if not pack.is_owned_by(viewer):
        return view
    words = serialize_contents(Contents(pack.language, pack.entries, skipped))
    return {**view, **words, "any_letters": pack.any_letters, "status": pack.status}


def serialize_contents(contents: Contents) -> ContentsJson:
    return {
        "language": contents.language.code,
        "words": [serialize_entry(entry) for entry in contents.entries],
        "skipped": [{"entry": each.entry, "reason": str(each.reason)} for each in contents.skipped],
    }


def serialize_entry(entry: Entry) -> PackWordJson:
    return {"word": entry.word, "clue": entry.clue or None, "spelling": entry.spelling}
