"""A socket that belongs to a player: it knows who they are, and closes when they sign out."""

from functools import cached_property, partial
from typing import Literal

from django.conf import settings
from typing_extensions import TypedDict

from accounts import presence
from accounts.models import Player
from accounts.sessions import player_of_session, session_of, still_valid, suspended_in
from accounts.tokens import bearer
from core.database.threads import in_database
from core.locales import offered_or
from core.realtime import runtime
from core.realtime.arrivals import turn_to_enter
from core.realtime.broadcast import Message
from core.realtime.consumers import SiteConsumer
from core.refusals import Close

# A tab holds up to two, and a poor connection leaves dead ones behind for most of a minute.
SOCKETS_PER_PLAYER = 40

_consumers: dict[int, list["PlayerConsumer"]] = {}
# The sockets that only watch, but were let in for who opened them, with that player's id.
watchers: dict["CallersConsumer", int] = {}
_presence = presence.ProcessPresence(runtime.PROCESS_ID)


class SuspendedJson(TypedDict):
    """It comes just before the socket closes with 4401."""

    type: Literal["suspended"]


class CallersConsumer(SiteConsumer):
    """Knows who has opened it: by their token, or with none by their cookie."""

    @cached_property
    def token(self) -> str | None:
        return bearer.token_in(dict(self.scope["headers"]).get(b"authorization", b"").decode("latin-1"))

    @property
    def relies_on_cookie(self) -> bool:
        return self.token is None

    @property
    def session_key(self) -> str:
        return str(self.scope["cookies"].get(settings.SESSION_COOKIE_NAME, ""))

    def find_player(self) -> Player | None:
        """It reads the database."""
        if self.token is not None:
            return bearer.player_of_token(self.token)
        return player_of_session(self.session_key) if self.session_key.isalnum() else None

    async def close_if_signed_out(self) -> None:
        player = await in_database(self.find_player)
        if self in watchers and (player is None or player.pk != watchers[self]):
            await self.close(Close.SIGNED_OUT)


class PlayerConsumer(CallersConsumer):
    """Subclasses fill in `player_connected`, `receive_json` and `player_disconnected`."""

    player_id = 0
    # The player's, when the session was last found to be theirs.
    generation = 0

    async def player_connected(self) -> None:
        """Called once the player is known."""

    async def player_disconnected(self) -> None:
        """Called last, even if `player_connected` failed or was never reached."""

    def locale_changed(self) -> None:
        """The player has chosen another, on any page."""

    def take_locale(self, players_own: str) -> None:
        before, self.locale = self.locale, self.pages_locale or offered_or(players_own, self.browsers_locale)
        if self.player_id and self.locale != before:
            self.locale_changed()

    async def opened(self) -> None:
        async with turn_to_enter():
            self.player_id = await self._identify()
        if not self.player_id:
            await self.close_signed_out()
            return
        _consumers.setdefault(self.player_id, []).append(self)
        await self._close_oldest_if_too_many()
        if not self.closed:
            await self.player_connected()

    async def finished(self) -> None:
        if self.player_id:
            _consumers[self.player_id].remove(self)
            if not _consumers[self.player_id]:
                del _consumers[self.player_id]
            await self.player_disconnected()

    async def close_if_signed_out(self) -> None:
        if await self._identify() != self.player_id:
            await self.close_signed_out()

    async def close_signed_out(self) -> None:
        if await in_database(self._is_suspended):
            await self.send_json(SuspendedJson(type="suspended"))
        await self.close(Close.SIGNED_OUT)

    def _is_suspended(self) -> bool:
        if self.token is not None:
            return Player.objects.filter(pk=self.player_id, is_active=False).exists()
        return self.session_key.isalnum() and bool(suspended_in(session_of(self.session_key)))

    async def _identify(self) -> int:
        """The id of the caller, or 0. It takes up their locale."""
        player = await in_database(self.find_player)
        if player is None:
            return 0
        self.generation = player.generation
        self.take_locale(player.locale)
        return player.pk

    async def _close_oldest_if_too_many(self) -> None:
        # The newest is the one that the player is looking at.
        if settings.RATE_LIMITS:
            elsewhere = await in_database(
                partial(presence.sockets_elsewhere, self.player_id, runtime.PROCESS_ID)
            )
            here = [consumer for consumer in _consumers[self.player_id] if not consumer.closed]
            for consumer in here[: max(0, len(here) + elsewhere - SOCKETS_PER_PLAYER)]:
                await consumer.close(Close.TOO_MANY_MESSAGES)


def session_ended(message: Message) -> None:
    watching = (one for one, player_id in watchers.items() if player_id == message["player"])
    for consumer in (*_consumers.get(message["player"], ()), *watching):
        runtime.spawn(consumer.close_if_signed_out())


async def recheck_sessions() -> None:
    """Makes up for a lost broadcast of a sign-out or a new locale, and notices sessions that have expired."""
    for watcher in list(watchers):
        await watcher.close_if_signed_out()
    consumers = [consumer for own in _consumers.values() for consumer in own]
    if consumers:
        keys, players = await in_database(
            partial(still_valid, {consumer.session_key for consumer in consumers}, set(_consumers))
        )
        tokens = await in_database(
            partial(bearer.still_valid, {consumer.token for consumer in consumers if consumer.token})
        )
        for consumer in consumers:
            generation, locale = players.get(consumer.player_id, (None, ""))
            stands = consumer.token in tokens if consumer.token else consumer.session_key in keys
            if not stands or consumer.generation != generation:
                await consumer.close_if_signed_out()
            else:
                consumer.take_locale(locale)


async def store_presence() -> None:
    counts = {player_id: len(own) for player_id, own in _consumers.items()}
    await in_database(partial(_presence.write, counts))
