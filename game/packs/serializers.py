from typing import Any

from accounts.models import Player
from game.words.packs.contents import Contents, LeftOut
from game.words.packs.models import Pack


def serialize_pack(pack: Pack, viewer: Player | None, skipped: tuple[LeftOut, ...] = ()) -> dict[str, Any]:
    """Only its owner sees the words."""
    view = {"id": pack.pk, "name": pack.title, "language": pack.language.code, "count": pack.count}
    if not pack.is_owned_by(viewer):
        return view
    words = serialize_contents(Contents(pack.language, pack.entries, skipped))
    return view | words | {"any_letters": pack.any_letters, "status": pack.status}


def serialize_contents(contents: Contents) -> dict[str, Any]:
    return {
        "language": contents.language.code,
        "words": [entry._asdict() | {"clue": entry.clue or None} for entry in contents.entries],
        "skipped": [{"entry": each.entry, "reason": str(each.reason)} for each in contents.skipped],
    }
