from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q
from django.urls import reverse

from accounts.models import Player
from accounts.player_data import PlayerData
from core.sentences import Sentence
from game.play.models import Match, PlayedRound
from rooms import seats, services, store
from rooms.events.models import Event
from rooms.models import MovedBoard, Placing, RoomRow, SeatRow
from rooms.parties import lines, reports
from rooms.results import is_ranked
from rooms.rules import seating
from rooms.rules.party.claims import made_by
from rooms.rules.policy import policy_of
from rooms.rules.state import Reason, Room, World


class Rooms(PlayerData):
    relations = (
        "game.Match_hosts.player",
        "rooms.MovedBoard.player",
        "rooms.Placing.player",
        "rooms.SeatRow.player",
    )
    keeps_guest = {"game.Match_hosts.player": None}

    def lock(self, player: Player) -> None:
        store.lock(*_rooms_naming(player))

    def changed(self, player: Player) -> None:
        for code in _rooms_naming(player):
            services.change(code, lambda room, _: seating.update_person(room, services.person(player)))

    def depart(self, player: Player, account: Player | None) -> None:
        if account is None:
            if code := store.room_code_of(player.pk):
                services.change(code, lambda room, world: seating.leave(room, player.pk, world))
            return
        _make_way_for_presenter(player, account)
        accounts_room = store.room_of(account.pk)

        def sign_in(room: Room, world: World) -> Room:
            may_sit = not accounts_room and not seats.host_blocks(room, account)
            may_sit = may_sit and not (account.is_bot and policy_of(room).by_queue)
            return seating.replace_guest(room, player.pk, services.person(account), world, may_sit=may_sit)

        for code in _rooms_naming(player):
            services.change(code, sign_in)
        own_round = _round_of(account, accounts_room)
        lines.merge(player, account, had=own_round, has=_round_of(account, store.room_of(account.pk)))
        # Where both played a round the account's result stands, though it may not have been stored yet.
        if own_round:
            player.results.filter(game_id=own_round).delete()

    def merge(self, guest: Player, account: Player) -> None:
        """Where both played a match, the account's line stands."""
        account.hosted_matches.add(*guest.hosted_matches.all())
        guest.placings.exclude(match__in=account.placings.values("match")).update(player=account)

    def forget(self, player: Player) -> None:
        for code in _rooms_naming(player):
            services.change(code, lambda room, _: seating.forget(room, player.pk))
        with_other_hosts = Match.hosts.through.objects.exclude(player=player).values("match")
        own = Placing.objects.filter(match__hosts=player, match__club_id="")
        # An event's standings are its players' too.
        own = own.exclude(match__in=Event.objects.exclude(match_id=None).values("match_id"))
        own.exclude(match__in=with_other_hosts).delete()

    def export(self, player: Player) -> dict[str, Any]:
        rounds = PlayedRound.objects.filter(match=OuterRef(OuterRef("match"))).values("pk")
        played = player.placings.values(
            *("name", "place", "points", "team", "out", "out_in", "out_because"),
            helped=Exists(player.results.filter(helped=True, game_id__in=rounds)),
            code=F("match__room_code"),
            played_at=F("match__played_at"),
        )
        hosted = player.hosted_matches.order_by("played_at")
        return {"parties_played": list(played), "parties_hosted": reports.reports(list(hosted))}

    def landing(self, guest: Player) -> str | None:
        """Back to their party, if it is going on without them. A seat outlasts the lesson."""
        room = store.room_of(guest.pk)
        if room and room.party and not room.party.over:
            others = any(seat.connected for seat in room.seats if seat.who.id != guest.pk)
            return reverse("room", args=[room.code]) if others else None
        return None

    def playing(self, player_ids: Collection[int]) -> Iterable[int]:
        states = SeatRow.objects.filter(player__in=player_ids).values_list("room__state", flat=True)
        return {who for room in store.readable(states) for who in player_ids if room.racing(who)}

    def count_boards(self, player: Player) -> int:
        return SeatRow.objects.filter(player=player).count()

    def holds_more_than_boards(self, player: Player) -> bool:
        """A party that they host or have hosted, or a place in a VS queue."""
        rooms = store.readable(
            RoomRow.objects.filter(code__in=_rooms_naming(player)).values_list("state", flat=True)
        )
        return player.hosted_matches.exists() or any(
            policy_of(room).by_queue if not room.party else room.host_id == player.pk for room in rooms
        )

    def has_ranked_board(self, player: Player) -> bool:
        room = store.room_of(player.pk)
        return bool(room and room.is_guessing(player.pk) and is_ranked(room, room.this_round))

    def why_not_a_bot(self, player: Player) -> Sentence | None:
        room = store.room_of(player.pk)
        if room and policy_of(room).by_queue:
            return Sentence("You have a seat in VS, where a bot can't play. Leave it first.")
        return None


def _round_of(player: Player, room: Room | None) -> UUID | None:
    """The one in which they have a board whose result is yet to be stored."""
    return UUID(room.this_round.id) if room and room.racing(player.pk) else None


def _rooms_naming(player: Player) -> list[str]:
    """The player's room, and those that still have their board, score or claim, or them as host or barred."""
    pattern = rf'"((host|claimant)":|(barred|passed_on)":\[([0-9]+,)*){player.pk}[^0-9]'
    played = Q(code__in=player.results.values("room_code"))
    taken_over = Q(code__in=MovedBoard.objects.filter(player=player).values("result__room_code"))
    rows = RoomRow.objects.filter(played | taken_over | Q(pool="", state__regex=pattern))
    rooms, who = store.readable(rows.filter(closed_at=None).values_list("state", flat=True)), player.pk
    codes = {
        one.code
        for one in rooms
        if one.has_had_board(who) or made_by(one, who) or who in (*one.scores, *one.barred, one.host_id)
    }
    return sorted(filter(None, {store.room_code_of(who), *codes}))


def _make_way_for_presenter(guest: Player, account: Player) -> None:
    """Of two seats the account's is usually kept, but that would end a party for everyone in it."""
    room, other = store.room_of(guest.pk), store.room_of(account.pk)
    if not (room and other and _presents_to_others(room, guest)):
        return
    if not (_presents_to_others(other, account) and other.match_under_way):
        store.lock(room.code, other.code)
        services.change(
            other.code, lambda room, world: seating.leave(room, account.pk, world, reason=Reason.OTHER_ROOM)
        )


def _presents_to_others(room: Room, player: Player) -> bool:
    return room.presenter == player.pk and bool(room.playing_people)
