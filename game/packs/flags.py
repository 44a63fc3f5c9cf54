from accounts.flags.kinds import Found, MadeKind, Places
from accounts.models import Player
from accounts.private import is_outsider
from core.features import Feature
from core.refusals import Code, Refusal
from game.packs.services import find_pack
from game.words.packs.contents import as_text
from game.words.packs.models import Pack


class PackKind(MadeKind[Pack]):
    """A pack doesn't show who made it, and reaches nobody, so there is no one to block."""

    name = "pack"
    model = Pack
    edit_label = "Open"
    feature = Feature.PACKS

    def find(self, viewer: Player, seen_id: str, places: Places) -> Found[Pack]:
        if is_outsider(viewer):
            raise Refusal(Code.NOT_FOUND, "There is nothing here.")
        pack = find_pack(seen_id, viewer)
        return Found(pack, pack.name)

    def text(self, thing: Pack, places: Places) -> dict[str, str]:
        return {"Title": thing.name, "Words and clues": as_text(thing.entries)}

    def owner(self, thing: Pack) -> Player | None:
        return thing.owner
