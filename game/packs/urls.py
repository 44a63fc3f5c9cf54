from django.urls import path

from core.server import routes
from game.packs import views
from game.words.packs.judging import MOST_BYTES

urlpatterns = [
    path("packs/", views.packs_page, name="packs"),
    path("packs/<slug:pack_id>/edit/", views.edit_page, name="edit_pack"),
    path("packs/<slug:pack_id>/delete/", views.delete_page, name="delete_pack"),
    path("p/<slug:pack_id>/", views.pack_page, name="pack"),
]

_SAVING = ("packs", "edit_pack", "api:make_pack", "api:read_list")
routes.allow_body(MOST_BYTES, *_SAVING)
routes.assign_lane(routes.UPLOADS, *_SAVING, methods=("POST",))
