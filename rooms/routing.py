from django.urls import path

from rooms.consumers import RoomConsumer, ScreenConsumer

websocket_urlpatterns = [
    path("ws/rooms/<str:code>/", RoomConsumer.as_asgi()),
    path("ws/rooms/<str:code>/screen/", ScreenConsumer.as_asgi()),
]
