"""The one way a room changes: load it, apply the deadlines that are due, call the rules, save, announce."""

import time
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from random import SystemRandom

from django.conf import settings
from django.db import OperationalError, transaction
from django.utils.module_loading import import_string

from accounts.models import Block, Player
from core.database.threads import is_lock_timeout
from core.features import Feature
from core.realtime.heartbeat import outages_after
from core.refusals import Code, Refusal
from core.times import moment
from game.packs.services import find_pack, words_of
from game.rules.marks import Row
from game.words.dictionary import current_lexicon
from game.words.packs.playing import own_words
from game.words.sources import PackWords, SiteWords, WordSource
from rooms import saving, store
from rooms.rules import clock, seating
from rooms.rules.state import Blocks, Options, Person, Room, World
from rooms.store import Stored

Step = Callable[[Room, World], Room]

_CHANCE = SystemRandom()
# No clock in a room runs this long, so older downtime can't matter.
_OUTAGES_MATTER_FOR = 2 * 3600


def person(player: Player) -> Person:
    return Person(
        player.pk, player.nickname, player.is_guest, declared_bot=player.is_bot, by_token=player.by_token
    )


def world_now() -> World:
    return World(
        time.time(), _words_for, _CHANCE, _bot_guess, _read_pack, blocks_among, _owns_club, _is_guest
    )


def blocks_among(player_ids: Collection[int]) -> Blocks:
    blocks = Block.objects.filter(blocker__in=list(player_ids), blocked__in=list(player_ids))
    return set(blocks.values_list("blocker", "blocked"))


def change(code: str, step: Step, *, known: Stored | None = None) -> Stored:
    """Apply `step` to a room. If `known` is still its latest state, that takes a single write."""
    if known and (hoped := _step_from(known, step, world_now())) and (stored := saving.save(known, hoped)):
        return stored
    with transaction.atomic():
        before = store.lock(code).get(code)
        if before is None:
            raise store.no_such_room()
        world = world_now()
        before = catch_up(before, world)
        try:
            room = step(before.room, world)
        except Refusal as refusal:
            refused = refusal  # Raised after the commit, so that the deadlines just applied are kept.
        else:
            return save_locked(before, room, world)
    raise refused


class Batch:
    """Several players' steps as one, so that a crowd that guesses at once costs a few writes."""

    def __init__(self, steps: Iterable[Step]) -> None:
        # A step that was asked for many times is made once.
        self._steps = dict.fromkeys(steps)
        # For each step that was tried, its refusal or None. The rest are left for the next batch.
        self.outcomes: dict[Step, Refusal | None] = {}

    def __call__(self, room: Room, world: World) -> Room:
        self.outcomes, party = {}, room.party
        for step in self._steps:
            try:
                room = step(room, world)
                self.outcomes[step] = None
            except Refusal as refusal:
                self.outcomes[step] = refusal
            # Results are stored with the room as it was when they were decided.
            if room.settlements or room.party is not party:
                break
        return room


def apply_deadlines(code: str) -> Stored:
    return change(code, lambda room, _: room)


def catch_up(locked: Stored, world: World) -> Stored:
    if locked.deadline is None or locked.deadline > world.now:
        return locked
    since = moment(max(locked.room.excused_until, locked.deadline - _OUTAGES_MATTER_FOR))
    outages = [(start.timestamp(), min(end.timestamp(), world.now)) for start, end in outages_after(since)]
    return save_locked(locked, clock.advance(locked.room, world, outages), world)


def save_locked(locked: Stored, room: Room, world: World) -> Stored:
    stored = saving.save(locked, seating.tidy(room, world))
    assert stored, "a locked room can't change under us"
    return stored


def change_together(moves: Iterable[tuple[Stored, Step]]) -> dict[str, Stored | None]:
    """Many rooms' changes in one commit, each from the state that is known of it.

    It gives each room that it tried to write, with None if that state wasn't the latest.
    """
    world = world_now()
    writes = [
        saving.prepare(known, room) for known, step in moves if (room := _step_from(known, step, world))
    ]
    try:
        written = saving.save_all(writes) if writes else {}
    except OperationalError as fault:
        if is_lock_timeout(fault):
            return {}  # Only the room that needs the lock should wait for it.
        raise
    return {write.room.code: written.get(write.room.code) for write in writes}


def _step_from(known: Stored, step: Step, world: World) -> Room | None:
    if known.deadline is None or known.deadline > world.now:
        # Only a write proves that `known` was current. A refusal, or no change, has to be checked.
        with suppress(Refusal):
            room = step(known.room, world)
            if room != known.room:
                return seating.tidy(room, world)
    return None


def _words_for(options: Options) -> WordSource:
    if pack := options.pack:
        return own_words(options.language, dict.fromkeys(pack.words.split(), ""), pack.any_letters)
    return SiteWords(current_lexicon(options.language), options.length, options.difficulty)


def _read_pack(pack_id: str) -> PackWords:
    try:
        return words_of(find_pack(pack_id, None))
    except Refusal:
        if not Feature.PACKS.is_on:
            raise Refusal(
                Code.NOT_ALLOWED,
                "These words can no longer be played here. "
                "End the match if one is under way, then choose other words in Options.",
            ) from None
        raise Refusal(
            Code.NOT_ALLOWED,
            "This party's pack has been deleted or taken down. "
            "End the match if one is under way, then choose other words in Options.",
        ) from None


def _owns_club(player_id: int, code: str) -> bool:
    return bool(import_string(settings.CLUB_OWNER_CHECK)(player_id, code))


def _is_guest(player_id: int) -> bool:
    return Player.objects.filter(pk=player_id, is_guest=True, is_active=True).exists()


def _bot_guess(level: str, options: Options, rows: Sequence[Row]) -> str:
    # NumPy is imported only by a process that seats a bot.
    from game.solver.bots import Level, choose_guess

    lexicon = current_lexicon(options.language)
    answers = lexicon.answers(options.length, options.difficulty)
    return choose_guess(Level(level), answers, lexicon.suggestions(options.length), rows, _CHANCE)
