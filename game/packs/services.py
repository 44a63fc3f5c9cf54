"""Reading, making, editing and playing packs."""

import hashlib
import io
import re
from collections.abc import Container, Iterable
from typing import IO

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.services import lock_player
from core.limits import Limit
from core.refusals import Code, Refusal
from game.languages import ENGLISH
from game.play.models import Game, Result
from game.play.services import begin, fresh_answer
from game.words.dictionary import current_lexicon
from game.words.packs.contents import MOST_WORDS, Contents, read_contents, vet_entries
from game.words.packs.models import LONGEST_NAME, Pack, stored_fields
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
    return Pack.objects.playable().filter(pk=game.pack_id).first() if game.pack_id else None


def words_of(pack: Pack) -> PackWords:
    return PackWords(current_lexicon(ENGLISH), pack.clues, pack.any_letters)


def read(words: str | IO[bytes], *, address: str) -> Contents:
    """What pasted text or a file holds. Nothing is saved."""
    SAVES_PER_ADDRESS.spend(address)
    if isinstance(words, str):
        # With a byte-order mark, so that the encoding of typed text is never guessed.
        words = io.BytesIO(words.encode("utf-8-sig"))
    contents = read_contents(words, current_lexicon(ENGLISH))
    if not (contents.clues or contents.skipped):
        raise Refusal(Code.INVALID, "There are no words in that. Put one on each line.")
    return contents


def vet(entries: Iterable[tuple[str, str]], *, address: str) -> Contents:
    """Words with their clues, as they would be saved."""
    SAVES_PER_ADDRESS.spend(address)
    return vet_entries(entries, current_lexicon(ENGLISH))


def with_words_of(pack: Pack, clues: dict[str, str], untouched: Container[str]) -> dict[str, str]:
    """The pack's words and then these. The pack's clue gives way only to one that was newly typed."""
    typed = {word: clue for word, clue in clues.items() if clue and word not in untouched}
    return vet_entries((pack.clues | clues | pack.clues | typed).items(), current_lexicon(ENGLISH)).clues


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
def keep_list(
    owner: Player, *, name: str, clues: dict[str, str], any_letters: bool = False, any_name: bool = False
) -> Pack:
    """A form's words as a pack: the one that has them already, or a new one, numbered if `name` is taken."""
    lock_player(owner)
    own = Pack.objects.filter(owner=owner)
    taken = set(own.values_list("name", flat=True))
    names = [name, *(f"{name[: LONGEST_NAME - 6]} ({number})" for number in range(2, len(taken) + 2))]
    for pack in own.playable().filter(count=len(clues), any_letters=any_letters):
        if pack.clues == clues and (any_name or pack.name in names):
            return pack
    free = next(name for name in names if name not in taken)
    return create_pack(owner, name=free, clues=clues, any_letters=any_letters, key=None)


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


def _no_such_pack() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such pack. It may have been deleted or taken down.")
