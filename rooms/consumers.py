"""The sockets of a room's players and big screens. They parse messages, and hand them to the live room."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings

from accounts.consumers import CallersConsumer, PlayerConsumer, watchers
from accounts.models import Player
from accounts.notices import services as notices
from accounts.private import is_outsider, site_is_private
from accounts.services import NOT_WITH_A_TOKEN
from accounts.tokens import bearer
from accounts.tokens.labels import labelled
from core.database.threads import in_database
from core.locales import in_locale
from core.realtime import runtime
from core.realtime.broadcast import broadcast
from core.refusals import Close, Code, Refusal
from core.sentences import Plural
from game.words.curation import refused
from rooms import commands, lost_seats, seats, store, telling
from rooms.codes import WRONG_CODES, counting_wrong_codes, tidy_code
from rooms.live import LiveRoom, live_room
from rooms.matchmaking import merge_queue
from rooms.parties import claims
from rooms.rules.policy import policy_of
from rooms.rules.state import Reason, Room
from rooms.serializers import RoomSerializer
from rooms.shapes import ReactionJson, RoomPongJson

REACTIONS_A_SECOND = 2
_REACTIONS_IN_A_BURST = 10

# In each web process. It leaves room for every player of a party of 100 to watch too.
SCREENS_PER_ROOM = 150

_CLOSES = {
    Code.SIGNED_OUT: Close.SIGNED_OUT,
    Code.NOT_FOUND: Close.ROOM_CLOSED,
    Code.NOT_ALLOWED: Close.NO_SEAT,
    Code.RATE_LIMITED: Close.TOO_MANY_MESSAGES,
}


class RoomConsumer(PlayerConsumer):
    aside = False

    def __init__(self) -> None:
        super().__init__()
        self.live: LiveRoom | None = None
        self._had_seat = False
        self._reactions_paid_until = 0.0
        # Held while the socket moves to another room.
        self._following = asyncio.Lock()

    async def player_connected(self) -> None:
        code = tidy_code(self.scope["url_route"]["kwargs"]["code"])
        if not code:
            await self.close(Close.ROOM_CLOSED)
            return
        is_own = code == await in_database(partial(store.room_code_of, self.player_id))
        if not is_own and (merged := await in_database(partial(seats.merged_into, self.player_id, code))):
            code, is_own = merged, True
        try:
            if not is_own and await self._is_guessing_codes():
                await self.close(Close.TOO_MANY_MESSAGES)
                return
            if await self._is_token_in_queue(code):
                await self.send_refusal(Refusal(Code.NOT_ALLOWED, NOT_WITH_A_TOKEN))
                await self.close(Close.NO_SEAT)
                return
            self.live = live_room(code)
            await self.live.add(self)
        except Refusal as refusal:
            if refusal.code is not Code.NOT_FOUND:
                raise
            with suppress(Refusal):
                await asyncio.to_thread(WRONG_CODES.spend_once, self.client_address(), code)
            await self.close(Close.ROOM_CLOSED)

    async def _is_token_in_queue(self, code: str) -> bool:
        return await in_database(partial(seats.sits_in_queue, self.player_id, code)) if self.token else False

    async def _is_guessing_codes(self) -> bool:
        """The close code tells whether a room exists, so past the limit only its own players get in."""
        try:
            if settings.RATE_LIMITS:
                await asyncio.to_thread(WRONG_CODES.check, self.client_address())
        except Refusal:
            return True
        return False

    async def player_disconnected(self) -> None:
        async with self._following:
            if self.live:
                with suppress(Refusal):
                    await self.live.remove(self)
                    await self._disconnect_from_merged_room(self.live)

    async def receive_json(self, content: dict[str, Any]) -> None:
        command, left = commands.parse(content), self.live
        try:
            await self._obey(command)
        except commands.NoSeat:
            assert left
            # Whoever was moved along would count as absent until their own socket had followed.
            for viewer in (self, *left.audience.viewers):
                if isinstance(viewer, RoomConsumer):
                    await viewer.follow_or_close(left, may_close=viewer is self)
            if not self.closed:
                await self._obey(command)

    async def show(self, room: Room, serializer: RoomSerializer) -> bool:
        if room.seat(self.player_id):
            self._had_seat = True
            await self.send_json(serializer.seen_by(self.player_id))
            return True
        if self.live and not self.closed:
            runtime.spawn(self.follow_or_close(self.live))
        return False

    async def follow_or_close(self, left: LiveRoom, *, may_close: bool = True) -> None:
        """The player has no seat in `left`. If a merge has moved them, this socket goes along."""
        async with self._following:
            if self.closed or left is not self.live:
                return
            try:
                if code := await in_database(partial(seats.merged_into, self.player_id, left.code)):
                    left.release(self)
                    self.live = live_room(code)
                    await self.live.add(self)
                elif may_close:
                    await self._close_unseated(left)
            except Refusal:
                await self.close(Close.TRY_AGAIN)

    async def _obey(self, command: commands.Command) -> None:
        async with self._following:
            live = self.live
        if self.closed:
            return
        assert live
        assert live.latest
        room, version_before = live.latest.room, live.latest.version
        if command.type == "ping":
            command.check_round(room)
            await self.send_json(RoomPongJson(type="pong", version=version_before))
            return
        if command.type == "react":
            self._react(room, command)
            return
        if command.type == "approve":
            command.check(room, self.player_id)
            await in_database(partial(claims.approve, self.player_id, room.code, command.claim))
        if command.type in ("start", "again") and policy_of(room).by_queue:
            # Otherwise a room that plays on at once would never be between rounds when the timer looks.
            with suppress(Refusal):
                await in_database(partial(merge_queue, store.queue_name(room.options), starting=room.code))
        # A pack's boards refuse words that the dictionary was never meant to have.
        word = "" if room.options.pack else command.word
        with refused.counting(self.player_id, word, room.options.language):
            await live.change(partial(command.apply, self.player_id, by_token=bool(self.token)))
        # A repeated guess changes nothing, but its sender still needs to hear that it counted.
        # And in a party, only other players' progress waits to be gathered.
        if live.latest.version == version_before or (policy_of(room).crowd and live.audience.is_behind(self)):
            await live.audience.send_snapshot(self)

    def _react(self, room: Room, command: commands.Command) -> None:
        command.check(room, self.player_id)
        seat, now = room.seat(self.player_id), time.monotonic()
        assert seat
        paid_until = max(now, self._reactions_paid_until) + 1 / REACTIONS_A_SECOND
        if paid_until - now > _REACTIONS_IN_A_BURST / REACTIONS_A_SECOND:
            raise Refusal(
                Code.RATE_LIMITED,
                Plural(
                    "You can send {count} reaction a second.",
                    "You can send {count} reactions a second.",
                    count=REACTIONS_A_SECOND,
                ),
            )
        self._reactions_paid_until = paid_until
        name = labelled(seat.who.nickname, seat.who.declared_bot)
        reaction = ReactionJson(id=self.player_id, nickname=name, emoji=command.emoji)
        broadcast(store.group_name(room.code), {"type": "room.reaction", "reaction": reaction})

    async def _close_unseated(self, left: LiveRoom) -> None:
        # Being suspended or deleted costs the seat too, and is the better reason to give.
        await self.close_if_signed_out()
        if not self.closed:
            with in_locale(self.locale):
                notice = await in_database(partial(lost_seats.notice, self.player_id, left.code))
            if notice:
                await self.send_json(notice)
            if notice and notice["reason"] in telling.DROPPED_BECAUSE:
                await in_database(partial(notices.withdraw, key=telling.DROPPED, player=self.player_id))
            closed_already = not self._had_seat and left.latest and left.latest.room.closed
            party_ended = notice and notice["reason"] == Reason.PARTY_ENDED
            await self.close(Close.ROOM_CLOSED if closed_already or party_ended else Close.NO_SEAT)

    async def _disconnect_from_merged_room(self, left: LiveRoom) -> None:
        """A merge takes the record of this socket along, even if the socket closes before it can follow."""
        room = left.latest.room if left.latest else None
        if room is None or room.seat(self.player_id) or not policy_of(room).by_queue:
            return
        if code := await in_database(partial(seats.merged_into, self.player_id, left.code)):
            merged = live_room(code)
            await merged.refresh()
            await merged.update_attendance()


class AsideConsumer(RoomConsumer):
    """Keeps a place in a VS queue from another page. With no other socket, its player is asked first."""

    aside = True


class ScreenConsumer(CallersConsumer):
    """The big screen needs no player, and changes nothing."""

    player_id = 0
    aside = False
    live: LiveRoom | None = None
    # The id of a viewer who may watch only while they are seated.
    _needs_seat: int | None = None

    async def opened(self) -> None:
        code = tidy_code(self.scope["url_route"]["kwargs"]["code"])
        try:
            viewer, hosting = await in_database(lambda: self._admit(code))
        except Refusal as refusal:
            await self.close(_CLOSES.get(refusal.code, Close.TRY_AGAIN))
            return
        if viewer and (self.token or site_is_private()):
            watchers[self] = viewer.pk
        self._needs_seat = viewer.pk if viewer and is_outsider(viewer) else None
        live = live_room(code)
        if not hosting and sum(not one.player_id for one in live.audience.viewers) >= SCREENS_PER_ROOM:
            await self.close(Close.TOO_MANY_MESSAGES)
            return
        self.live = live
        await live.add(self)

    async def finished(self) -> None:
        watchers.pop(self, None)
        if self.live:
            with suppress(Refusal):
                await self.live.remove(self)

    async def receive_json(self, content: dict[str, Any]) -> None:
        assert self.live
        assert self.live.latest
        match commands.parse(content).type:
            case "ping":
                await self.send_json(RoomPongJson(type="pong", version=self.live.latest.version))
            case "sync":
                await self.live.audience.send_snapshot(self)
            case _:
                raise Refusal(Code.NOT_ALLOWED, "The big screen takes only ping and sync.")

    async def show(self, room: Room, serializer: RoomSerializer) -> bool:
        if room.closed:
            await self.close(Close.ROOM_CLOSED)
        elif self._needs_seat and not room.seat(self._needs_seat):
            await self.close(Close.SIGNED_OUT)
        else:
            await self.send_json(serializer.on_screen())
            return True
        return False

    def _admit(self, code: str) -> tuple[Player | None, bool]:
        """Refuses, or gives the player who watches, if any, and whether they are the host."""
        viewer = self.find_player()
        if viewer is None and self.token is not None:
            raise Refusal(Code.SIGNED_OUT, bearer.WRONG_TOKEN)
        with counting_wrong_codes(self.client_address(), code):
            room = seats.find_screen(code, viewer).room
        return viewer, viewer is not None and room.is_host(viewer.pk)
