from django.urls import path

from core.server import routes
from game.words.packs.judging import MOST_BYTES
from rooms import views
from rooms.parties import views as party_views

urlpatterns = [
    path("r/", views.enter_code),
    path("r/<str:code>/", views.room_page, name="room"),
    path("r/<str:code>/screen/", views.screen_page, name="screen"),
    path("r/<str:code>/options/", party_views.options_page, name="party_options"),
    path("r/<str:code>/results/", party_views.results_page, name="party_results"),
    path("parties/", party_views.new_party, name="parties"),
]

routes.allow_body(MOST_BYTES, "parties", "party_options")
routes.assign_lane(routes.UPLOADS, "parties", "party_options", methods=("POST",))
