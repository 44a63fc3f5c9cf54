"""Making, editing and playing packs."""

import hashlib
import re
from collections.abc import Container
from dataclasses import replace
from typing import IO

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.services import lock_player
from core.limits import Limit
from core.refusals import Code, Refusal
from game.play.models import Game, Result
from game.play.services import begin, fresh_answer
from game.words.dictionary import current_lexicon
from game.words.packs.contents import MOST_WORDS, Contents, read_contents, read_typed, vet_entries, vet_name
from game.words.packs.models import Pack, stored_fields
from game.words.sources import PackWords

MOST_PACKS = 200
SAVES_PER_ADDRESS = Limit("packs-saved-by-address", 3000, 3600, "Too many packs saved from this address.")


def find_pack(pack_id: str, viewer: Player | None) -> Pack:
    """One that was taken down is known only to its owner."""
    pack = Pack.objects.filter(pk=pack_id).first() if re.fullmatch("[a-z0-9-]+", pack_id) else None
    if pack is None or (pack.taken_down and not pack.is_owned_by(viewer)):
        raise _no_such_pack()
    return pack


def pack_of(game: Game) -> Pack | None:
    """The pack that a board came from, while it can still be played."""
    return Pack.objects.playable().defer("words").filter(pk=game.pack_id).first() if game.pack_id else None


def words_of(pack: Pack) -> PackWords:
    return PackWords(current_lexicon(), pack.clues, pack.any_letters)


def vet(name: str, words: list[tuple[str, str]] | str | IO[bytes], *, address: str) -> tuple[str, Contents]:
    """The name and words as they would be saved, from words with their clues, typed text or a file."""
    SAVES_PER_ADDRESS.spend(address)
    name, lexicon = vet_name(name), current_lexicon()
    if isinstance(words, list):
        return name, vet_entries(words, lexicon)
    return name, read_typed(words, lexicon) if isinstance(words, str) else read_contents(words, lexicon)


def with_words_of(pack: Pack, contents: Contents, untouched: Container[str]) -> Contents:
    """The pack's words and then these. The pack's clue gives way only to one that was newly typed."""
    typed = {word: clue for word, clue in contents.clues.items() if clue and word not in untouched}
    both = pack.clues | contents.clues | pack.clues | typed
    return replace(contents, clues=vet_entries(both.items(), current_lexicon()).clues)


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def version_of(pack: Pack) -> str:
    """It changes with whatever the owner can edit, and not with a curator's choice of status."""
    return digest(pack.name, pack.clues, pack.any_letters)


@transaction.atomic
def create_pack(
    owner: Player, *, name: str, clues: dict[str, str], any_letters: bool, key: str | None
) -> Pack:
    """`name` and `clues` have been vetted. The same `key` again gives the same pack."""
    lock_player(owner)
    own = Pack.objects.filter(owner=owner)
    if key and (made := own.filter(key=key).first()):
        return made
    if own.count() >= MOST_PACKS:
        raise Refusal(
            Code.NOT_ALLOWED, "You can keep {most} packs. Delete one to make another.", most=MOST_PACKS
        )
    return Pack.objects.create(
        owner=owner, key=key or "", any_letters=any_letters, **stored_fields(name, clues)
    )


@transaction.atomic
def edit_pack(pack: Pack, *, name: str, clues: dict[str, str], any_letters: bool, version: str) -> None:
    """`version` is the one that the owner was editing. Without one, whatever is stored is replaced.

    New words or a new name end its publication, since no curator has seen them.
    """
    stored = Pack.objects.playable().select_for_update().filter(pk=pack.pk).first()
    if stored is None:
        raise _no_such_pack()
    # A form that is sent twice finds its own words stored.
    if version and version_of(stored) not in (version, digest(name, clues, any_letters)):
        raise Refusal(
            Code.STALE, "This pack was changed in another tab or on another device, so nothing was saved."
        )
    Pack.objects.filter(pk=pack.pk).update(
        status=stored.status if (stored.name, stored.clues) == (name, clues) else Pack.Status.UNLISTED,
        any_letters=any_letters,
        changed_at=timezone.now(),
        **stored_fields(name, clues),
    )


def play(player: Player, pack: Pack, key: str | None = None) -> Game:
    """The player's open board in this pack, else one on a word that they haven't met, or met longest ago."""
    if pack.taken_down:
        raise _no_such_pack()
    game = Game(player=player, mode=Result.Mode.PACK, pack_id=pack.pk, any_letters=pack.any_letters)

    def deal() -> None:
        clues = pack.clues
        game.answer = fresh_answer(list(clues), player.games.filter(pack_id=pack.pk), MOST_WORDS)
        game.clue = clues[game.answer]
        game.pack_words = " ".join(word for word in clues if len(word) == len(game.answer))

    return begin(game, deal, key=key and f"{pack.pk} {key}")


def progress(player: Player, pack: Pack) -> dict[str, int]:
    """How many of the pack's words the player has solved, and whether they have one open."""
    boards = player.games.filter(pack_id=pack.pk)
    won = boards.filter(status=Game.Status.WON).values_list("answer", flat=True).distinct()
    return {
        "solved": len(pack.clues.keys() & won),
        "open": boards.filter(status=Game.Status.PLAYING).exists(),
    }


def _no_such_pack() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such pack. It may have been deleted or taken down.")
