from collections.abc import Iterable
from typing import Any

from accounts.models import Player
from game.words.packs.contents import LeftOut
from game.words.packs.models import Pack


def serialize_pack(pack: Pack, viewer: Player | None, skipped: Iterable[LeftOut] = ()) -> dict[str, Any]:
    """Only its owner sees the words."""
    view = {"id": pack.pk, "name": pack.name, "count": pack.count}
    if not pack.is_owned_by(viewer):
        return view
    return view | {
        "words": [{"word": word, "clue": clue or None} for word, clue in pack.words],
        "skipped": [each._asdict() for each in skipped],
        "any_letters": pack.any_letters,
        "status": pack.status,
    }
