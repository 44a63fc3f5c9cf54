from typing import Any

from django.urls import re_path

from accounts.friends.sockets import FriendsSocket
from accounts.sockets import Receive, Scope, Send
from rooms.live.socket import RoomSocket


async def _turn_away(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


_routes: dict[str, Any] = {
    r"^ws/rooms/(?P<code>[^/]+)/$": RoomSocket.serve,
    r"^ws/friends/$": FriendsSocket.serve,
    "": _turn_away,
}
socket_urls = [re_path(pattern, application) for pattern, application in _routes.items()]
