from django.urls import include, path

from clubs.homework import views
from core.server import routes
from game.words.packs.judging import MOST_BYTES

_in_a_club = [
    path("homework/", views.list_page, name="club_homework"),
    path("homework/new/", views.set_page, name="set_homework"),
    path("homework/<slug:homework_id>/", views.homework_page, name="homework"),
    path("homework/<slug:homework_id>/change/", views.change_page, name="change_homework"),
    path("homework/<slug:homework_id>/delete/", views.delete_page, name="delete_homework"),
    path("results/<uuid:match_id>/delete/", views.delete_results_page, name="delete_party_results"),
]

urlpatterns = [path("clubs/<slug:club_id>/", include(_in_a_club))]

routes.allow_body(MOST_BYTES, "set_homework")
routes.assign_lane(routes.UPLOADS, "set_homework", methods=("POST",))
