"""A plain Channels consumer with six queries a command. It uses the site's rules and tables."""

import time
from dataclasses import replace
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.db import transaction

from accounts.models import Player
from accounts.sessions import player_of_session
from game.models import Word
from rooms import commands, results, services, store
from rooms.models import RoomRow, SeatRow
from rooms.serializers import RoomSerializer


class PlainConsumer(AsyncJsonWebsocketConsumer):  # type: ignore[misc]
    async def connect(self) -> None:
        self.code = self.scope["url_route"]["kwargs"]["code"]
        self.player_id, state = await database_sync_to_async(self._enter)()
        await self.channel_layer.group_add(self.code, self.channel_name)
        await self.accept()
        await self.room_changed({"state": state})

    async def receive_json(self, content: dict[str, Any]) -> None:
        state = await database_sync_to_async(self._obey)(content)
        await self.channel_layer.group_send(self.code, {"type": "room.changed", "state": state})

    async def room_changed(self, event: dict[str, str]) -> None:
        stored = store.decode(event["state"])
        view = RoomSerializer(stored.room, version=stored.version, now=time.time(), site_name="Wizordle")
        await self.send_json(view.seen_by(self.player_id))

    def _enter(self) -> tuple[int, str]:
        player = player_of_session(self.scope["cookies"]["sessionid"])
        assert player
        return player.pk, RoomRow.objects.get(code=self.code).state

    def _obey(self, message: dict[str, Any]) -> str:
        with transaction.atomic():
            player = Player.objects.get(pk=self.player_id, is_active=True)
            SeatRow.objects.get(player=player, room=self.code)
            row = RoomRow.objects.select_for_update().get(code=self.code)
            if "word" in message:
                Word.objects.get(text=message["word"])
            room = commands.parse(message).apply(
                player.pk, store.decode(row.state).room, services.world_now()
            )
            results.record([room])
            row.version += 1
            row.state = store.encode(store.Stored(replace(room, settlements=()), row.version, None))
            row.save(update_fields=["state", "version"])
        return RoomRow.objects.get(code=self.code).state
