from typing import Any

from django.urls import re_path

from accounts.friends.sockets import socket_urls as friend_socket_urls
from accounts.sockets import Receive, Scope, Send
from rooms.live.socket import RoomSocket


async def _turn_away(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


_routes: dict[str, Any] = {
    r"^ws/rooms/(?P<code>[^/]+)/$": RoomSocket.serve,
    **friend_socket_urls,
    "": _turn_away,
}
socket_urls = [re_path(pattern, application) for pattern, application in _routes.items()]
