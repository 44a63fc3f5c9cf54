from django.urls import path

from core.server import routes
from game.words.packs.judging import MOST_BYTES
from rooms import views
from rooms.events import views as event_views
from rooms.parties import views as party_views

urlpatterns = [
    path("r/", views.enter_code, name="enter_code"),
    path("r/<str:code>/", views.room_page, name="room"),
    path("r/<str:code>/screen/", views.screen_page, name="screen"),
    path("r/<str:code>/options/", party_views.options_page, name="party_options"),
    path("r/<str:code>/results/", party_views.results_page, name="party_results"),
    path("parties/", party_views.new_party, name="parties"),
    path("events/", event_views.list_page, name="events"),
    path("events/new/", event_views.new_event, name="new_event"),
    path("e/<str:event_id>/", event_views.event_page, name="event"),
    path("e/<str:event_id>/edit/", event_views.edit_page, name="edit_event"),
    path("e/<str:event_id>/cancel/", event_views.cancel_page, name="cancel_event"),
    path("e/<str:event_id>/event.ics", event_views.calendar_file, name="event_calendar"),
]

_TAKE_WORDS = ("parties", "party_options", "new_event", "edit_event")
routes.allow_body(MOST_BYTES, *_TAKE_WORDS)
routes.assign_lane(routes.UPLOADS, *_TAKE_WORDS, methods=("POST",))
