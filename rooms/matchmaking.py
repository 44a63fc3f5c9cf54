"""VS: seats those who chose the same options together, and keeps them so by moving them between rooms.

Any process may do it, and a queue's lock makes them take turns.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from accounts.models import Block, Player
from accounts.notices import services as notices
from accounts.services import check_is_person, lock_player
from core.features import Feature
from core.limits import Limit
from core.refusals import Code, Refusal
from game.languages import Language
from game.words.lists import Difficulty
from rooms import saving, seats, services, store, telling
from rooms.models import MatchQueue, RoomRow, SeatRow
from rooms.rules import clock, merging, seating
from rooms.rules.policy import policy_of, takes_seekers
from rooms.rules.state import Kind, Options, Room, World
from rooms.shapes import QueueJson

USUAL_OPTIONS = Options(5, Difficulty.NORMAL, 5)
MATCHES_PER_PLAYER = Limit("searches-for-a-match", 100, 600, "Too many searches for a match.")
_ROUNDS_LOOKED_AT = 20


class _Unsuitable(Exception):
    """The room changed between being listed and being locked, or holds someone to avoid."""


@transaction.atomic
def match(player: Player, options: Options) -> str:
    """Accounts are seated with accounts where there is a choice, since a round with a guest is unrated."""
    if player.is_pupil:
        raise Refusal(Code.NOT_ALLOWED, "With a card, you can't race strangers.")
    MATCHES_PER_PLAYER.spend(player.pk)
    queue = store.queue_name(options)
    MatchQueue.objects.select_for_update().get_or_create(name=queue)
    avoided = Block.kept_from(player)
    lock_player(player)
    check_is_person(player)
    has_guest = Exists(SeatRow.objects.filter(room=OuterRef("pk"), player__is_guest=True))
    waiting = RoomRow.objects.filter(queue__gt="", queue=queue).order_by(
        has_guest.desc() if player.is_guest else has_guest.asc(), "-ready", "created_at"
    )
    for code in (store.room_code_of(player.pk), *waiting.values_list("code", flat=True)):
        if code:
            with suppress(_Unsuitable):
                seats.move(player, code, partial(_sit_down, player, options, avoided))
                return code
    return seats.open_room(player, Room("", Kind.VS, options))


def quickest_options(player: Player, language: Language) -> Options:
    """Those of the language's longest queue that the player can join. One who has rivals stays with them."""
    room = store.room_of(player.pk)
    own = room if room and policy_of(room).by_queue and room.options.language is language else None
    if own and (len(own.people) > 1 or own.running):
        return own.options
    queues = _queues(SeatRow.objects.exclude(room__in=_rooms_of_or_closed_to(player)), language)
    return queues[0][0] if queues else own.options if own else replace(USUAL_OPTIONS, language=language)


def next_round_end(player: Player) -> float | None:
    """The latest moment at which the first running round ends that the seeker could then join."""
    room = store.room_of(player.pk)
    if room is None or not policy_of(room).by_queue:
        return None
    racing = (
        RoomRow.objects.filter(pool=store.queue_name(room.options), closed_at=None, queue="", ready=0)
        .exclude(code__in=_rooms_of_or_closed_to(player))
        .order_by("deadline")
    )
    others = store.readable(racing.values_list("state", flat=True)[:_ROUNDS_LOOKED_AT])
    ends = (clock.latest_end(other) for other in others if len(other.people) < other.options.seats)
    return min(filter(None, ends), default=None)


def waiting_counts(language: Language) -> list[QueueJson]:
    """How many wait in each of a language's queues that isn't empty, longest first."""
    return [
        {"length": one.length, "difficulty": one.difficulty.value, "minutes": one.minutes, "waiting": waiting}
        for one, waiting in _queues(SeatRow.objects.all(), language)
    ]


def _queues(seated: QuerySet[SeatRow], language: Language) -> list[tuple[Options, int]]:
    counts = seated.filter(room__queue__gt="").values_list("room__queue").annotate(waiting=Count("*"))
    longest_first = counts.order_by("-waiting", "room__queue")
    queues = ((store.queue_options(name), waiting) for name, waiting in longest_first)
    return [(options, waiting) for options, waiting in queues if options.language is language]


def _rooms_of_or_closed_to(player: Player) -> list[str]:
    seated = SeatRow.objects.filter(player__in={player.pk, *Block.kept_from(player)})
    return list(seated.values_list("room", flat=True))


def _sit_down(player: Player, options: Options, avoided: set[int], room: Room, world: World) -> Room:
    if not policy_of(room).by_queue or room.options != options:
        raise _Unsuitable
    if room.seat(player.pk):
        return room
    seated = {seat.who.id for seat in room.people}
    if not takes_seekers(room) or seated & avoided:
        raise _Unsuitable
    return seating.join(room, services.person(player), world)


def rearrange_rooms() -> None:
    """Parts those of whom one blocks the other, and merges rooms. With nothing to do, it is two queries."""
    if not Feature.VS.is_on:
        _close_rooms()
        return
    blocked = Block.objects.filter(blocker=OuterRef(OuterRef("player"))).values("blocked")
    beside = SeatRow.objects.filter(room=OuterRef("room"), player__in=blocked)
    blockers = SeatRow.objects.filter(Exists(beside), room__pool__gt="")
    for player_id, state in blockers.values_list("player", "room__state"):
        choose = partial(_choose_parting, player_id)
        if move := choose(store.readable([state])):
            _move(store.queue_name(move[1].options), choose, move[1])
    waiting = SeatRow.objects.filter(room__ready__gt=0).values_list("room__pool")
    counts = waiting.annotate(
        Count("room", distinct=True),
        Count("player__is_guest", distinct=True),
        # Among these is anyone who waits beside a round with a bot.
        shut_in=Count("pk", filter=Q(room__queue="")),
    )
    for queue, rooms, kinds, shut_in in counts:
        if rooms > 1 or kinds > 1 or shut_in:
            merge_queue(queue)


def _close_rooms() -> None:
    """Those that were open when VS was turned off."""
    for code in list(RoomRow.objects.filter(pool__gt="", closed_at=None).values_list("code", flat=True)):
        with suppress(Refusal), transaction.atomic():
            # With no deadline applied first, since nobody was to blame for being away.
            if locked := store.lock(code).get(code):
                world = services.world_now()
                services.save_locked(locked, seating.close(locked.room, world), world)
                telling.of_closing(locked.room)
    notices.withdraw(key=telling.DROPPED)


def merge_queue(queue: str, *, starting: str | None = None) -> None:
    """`starting` is a room that is about to begin a round, and takes in those who wait first."""
    waiting = RoomRow.objects.filter(Q(ready__gt=0) | Q(code=starting), pool=queue).order_by("created_at")

    def choose(rooms: list[Room]) -> merging.Move | None:
        return merging.choose(rooms, services.blocks_among(_people(rooms)) if rooms[1:] else (), starting)

    while move := choose(store.readable(waiting.values_list("state", flat=True))):
        if not _move(queue, choose, move[2], move[1]):
            return


def _choose_parting(blocker_id: int, rooms: list[Room]) -> merging.Move | None:
    """The blocker is the one to go, once they have asked for another round."""
    seat = rooms[0].seat(blocker_id) if rooms else None
    return ([seat], rooms[0], None) if seat and seat.ready else None


def _move(queue: str, choose: Callable[[list[Room]], merging.Move | None], *seen: Room | None) -> bool:
    """Chooses again under lock. False if the rooms or their players are busy, or no move is called for."""
    rooms = [room for room in seen if room]
    with suppress(Refusal), transaction.atomic():
        # In the order that taking a seat locks them: the queue, the players, the rooms.
        MatchQueue.objects.select_for_update().get_or_create(name=queue)
        players = Player.objects.select_for_update(no_key=True, skip_locked=True).filter(
            pk__in=_people(rooms)
        )
        held = set(players.values_list("pk", flat=True))
        world = services.world_now()
        locked = store.lock(*(room.code for room in rooms))
        locked = {code: services.catch_up(stored, world) for code, stored in locked.items()}
        rooms = [locked[room.code].room for room in rooms]
        if not _people(rooms) <= held or (move := choose(rooms)) is None:
            return False
        movers, source, target = move
        into = locked[target.code] if target else seats.create_room(Room("", Kind.VS, source.options))
        source, target = merging.move(movers, source, into.room, world)
        left = services.save_locked(locked[source.code], source, world)
        # A client drops a snapshot whose version is lower than its last, whichever room that was of.
        services.save_locked(saving.raise_version(into, left.version), target, world)
        return True
    return False


def _people(rooms: Iterable[Room]) -> set[int]:
    return {seat.who.id for room in rooms for seat in room.people}
