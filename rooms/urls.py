from django.urls import path

from rooms import pages

urlpatterns = [
    path("r/", pages.enter_code),
    path("r/<str:code>/", pages.room_page, name="room"),
]
