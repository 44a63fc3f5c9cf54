"""The site's sockets, and the groups that every web process listens to."""

from channels.routing import URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from accounts import consumers as player_consumers
from accounts.friends import consumers as friend_consumers
from accounts.friends import routing as friend_routing
from accounts.notices import services as notices
from accounts.services import SIGN_OUTS_GROUP
from core.realtime.broadcast import subscribe
from core.realtime.consumers import UnknownRouteConsumer
from rooms import routing as room_routing
from website.access.gate import SocketGate

# Not AuthMiddlewareStack: it knows no guests, and fails the handshake while the database is away.
websocket_application = CookieMiddleware(
    SocketGate(
        URLRouter(
            [
                *room_routing.websocket_urlpatterns,
                *friend_routing.websocket_urlpatterns,
                re_path("", UnknownRouteConsumer.as_asgi()),
            ]
        )
    )
)

subscribe(SIGN_OUTS_GROUP, player_consumers.session_ended)
subscribe(notices.GROUP, friend_consumers.friends_changed)
