from django.urls import path

from rooms.consumers import AsideConsumer, RoomConsumer, ScreenConsumer

websocket_urlpatterns = [
    path("ws/rooms/<str:code>/", RoomConsumer.as_asgi()),
    path("ws/rooms/<str:code>/aside/", AsideConsumer.as_asgi()),
    path("ws/rooms/<str:code>/screen/", ScreenConsumer.as_asgi()),
]
