"""Reading, making, editing and playing packs."""

import hashlib
import io
import re
from collections.abc import Container, Sequence
from typing import IO

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.services import lock_player
from core.features import Feature
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Plural
from game.languages import OTHER
from game.play.models import Game, Result
from game.play.services import begin, fresh_answer
from game.words.files import Reason
from game.words.packs.contents import MOST_WORDS, Contents, read_contents, vet_entries
from game.words.packs.judging import Choice, Judge
from game.words.packs.models import LONGEST_NAME, Pack, stored_fields
from game.words.packs.playing import own_words
from game.words.sources import PackWords

MOST_PACKS = 200
SAVES_PER_ADDRESS = Limit("packs-saved-by-address", 3000, 3600, "Too many packs saved from this address.")


def find_pack(pack_id: str, viewer: Player | None) -> Pack:
    """One that was taken down is known only to its owner."""
    known = Pack.objects.on_the_site()
    pack = known.filter(pk=pack_id).first() if re.fullmatch("[a-z0-9-]+", pack_id) else None
    if pack is None or (pack.taken_down and not pack.is_owned_by(viewer)):
        raise _no_such_pack()
    return pack


def pack_of(game: Game) -> Pack | None:
    """The pack that a board came from, while it can still be played."""
    if not (game.pack_id and Feature.PACKS.is_on):
        return None
    return Pack.objects.playable().filter(pk=game.pack_id).first()


def words_of(pack: Pack) -> PackWords:
    spellings = {entry.word: entry.spelling for entry in pack.entries}
    return own_words(pack.language, pack.clues, pack.any_letters, spellings)


def read(words: str | IO[bytes], choice: Choice, *, address: str) -> Contents:
    """What pasted text or a file holds. Nothing is saved."""
    SAVES_PER_ADDRESS.spend(address)
    if isinstance(words, str):
        # With a byte-order mark, so that the encoding of typed text is never guessed.
        words = io.BytesIO(words.encode("utf-8-sig"))
    contents = read_contents(words, choice)
    if not (contents.entries or contents.skipped):
        raise Refusal(Code.INVALID, "There are no words in that. Put one on each line.")
    return contents


def vet(entries: Sequence[tuple[str, str]], choice: Choice, *, address: str) -> Contents:
    """Words with their clues, as they would be saved."""
    SAVES_PER_ADDRESS.spend(address)
    return vet_entries(entries, choice)


def with_words_of(pack: Pack, contents: Contents, untouched: Container[str], choice: Choice) -> Contents:
    """The pack's words and then these. The pack's clue gives way only to one that was newly typed."""
    stored = {entry.spelling: entry.clue for entry in pack.entries}
    own = {entry.spelling: entry.clue for entry in contents.entries}
    typed = {one.spelling: one.clue for one in contents.entries if one.clue and one.word not in untouched}
    judge = Judge(contents.language, choice.own)
    # Its owner has never seen what this language would do to the words that were saved in another.
    spoilt = pack.language is not contents.language and any(
        judge.alters(one) or judge.tiles(one) is Reason.FOREIGN_LETTER for one in stored.keys() - own.keys()
    )
    both = Choice(OTHER if spoilt else contents.language, choice.own)
    return vet_entries(list((stored | own | stored | typed).items()), both)


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


def version_of(pack: Pack) -> str:
    """It changes with whatever the owner can edit, and not with a curator's choice of status."""
    return digest(pack.name, pack.language, pack.entries, pack.any_letters)


@transaction.atomic
def create_pack(owner: Player, *, name: str, contents: Contents, any_letters: bool, key: str | None) -> Pack:
    """`name` and `contents` have been vetted. The same `key` again gives the same pack."""
    Feature.PACKS.check_is_on()
    lock_player(owner)
    own = Pack.objects.filter(owner=owner)
    if key and (made := own.filter(key=key).first()):
        return made
    if own.count() >= MOST_PACKS:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "You can keep {count} pack. Delete one to make another.",
                "You can keep {count} packs. Delete one to make another.",
                count=MOST_PACKS,
            ),
        )
    return Pack.objects.create(
        owner=owner,
        key=key or "",
        language=contents.language,
        any_letters=any_letters,
        **stored_fields(name, contents.entries),
    )


@transaction.atomic
def keep_list(
    owner: Player, *, name: str, contents: Contents, any_letters: bool = False, any_name: bool = False
) -> Pack:
    """A form's words as a pack: the one that has them already, or a new one, numbered if `name` is taken."""
    lock_player(owner)
    own = Pack.objects.filter(owner=owner)
    taken = set(own.values_list("name", flat=True))
    names = [name, *(f"{name[: LONGEST_NAME - 6]} ({number})" for number in range(2, len(taken) + 2))]
    for pack in own.playable().filter(
        language=contents.language, count=len(contents.entries), any_letters=any_letters
    ):
        if set(pack.entries) == set(contents.entries) and (any_name or pack.name in names):
            return pack
    free = next(name for name in names if name not in taken)
    return create_pack(owner, name=free, contents=contents, any_letters=any_letters, key=None)


@transaction.atomic
def edit_pack(pack: Pack, *, name: str, contents: Contents, any_letters: bool, version: str) -> None:
    """`version` is the one that the owner was editing. Without one, whatever is stored is replaced.

    New words, a new language or a new name end its publication, since no curator has seen them.
    """
    stored = Pack.objects.playable().select_for_update().filter(pk=pack.pk).first()
    if stored is None:
        raise _no_such_pack()
    edited = (name, contents.language, contents.entries)
    # A form that is sent twice finds its own words stored.
    if version and version_of(stored) not in (version, digest(*edited, any_letters)):
        raise Refusal(
            Code.STALE, "This pack was changed in another tab or on another device, so nothing was saved."
        )
    same = (stored.name, stored.language, set(stored.entries)) == (
        name,
        contents.language,
        set(contents.entries),
    )
    Pack.objects.filter(pk=pack.pk).update(
        status=stored.status if same else Pack.Status.UNLISTED,
        language=contents.language,
        any_letters=any_letters,
        changed_at=timezone.now(),
        **stored_fields(name, contents.entries),
    )


def play(player: Player, pack: Pack, key: str | None = None) -> Game:
    """The player's open board in this pack, else one on a word that they haven't met, or met longest ago."""
    if pack.taken_down:
        raise _no_such_pack()
    game = Game(player=player, mode=Result.Mode.PACK, pack_id=pack.pk, language=pack.language)
    earlier = player.games.filter(pack_id=pack.pk)
    return begin(
        game,
        lambda: deal(game, pack, fresh_answer(list(pack.clues), earlier, MOST_WORDS)),
        key=key and f"{pack.pk} {key}",
    )


def deal(game: Game, pack: Pack, answer: str) -> None:
    """The board copies all that it needs, so that it outlives the pack."""
    words = words_of(pack)
    game.pack_id, game.any_letters, game.answer = pack.pk, pack.any_letters, answer
    game.clue, game.spelling = words.clues[answer], words.spelling(answer)
    game.keyboard = words.keyboard(answer)
    game.pack_words = " ".join(word for word in words.clues if len(word) == len(answer))


def _no_such_pack() -> Refusal:
    return Refusal(Code.NOT_FOUND, "There is no such pack. It may have been deleted or taken down.")
