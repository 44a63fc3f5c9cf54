from django.urls import include, path

from clubs.claims import views as claims
from clubs.roster import views as roster
from clubs.roster.pasted import MOST_CHARACTERS
from clubs.views import entering, reading, running
from core.server import routes

_in_a_club = [
    path("", reading.club_page, name="club"),
    path("open/", entering.shared_link, name="club_link"),
    path("claim/", claims.claim_page, name="club_claim"),
    path("claims/", claims.answer, name="answer_claim"),
    path("calendar.ics", reading.calendar_file, name="club_calendar"),
    path("party/", running.play_together, name="club_party"),
    path("members/", running.members_page, name="club_members"),
    path("pupils/", roster.add_page, name="add_pupils"),
    path("cards/", roster.cards_page, name="club_cards"),
    path("members/<int:player_id>/card/", roster.replace_page, name="replace_card"),
    path("settings/", running.settings_page, name="club_settings"),
    path("leave/", running.confirm, {"act": "leave"}, name="leave_club"),
    path("delete/", running.confirm, {"act": "delete"}, name="delete_club"),
    path("new-link/", running.confirm, {"act": "new_link"}, name="replace_club_link"),
    path("members/<int:player_id>/name/", running.rename_page, name="rename_member"),
    path("members/<int:player_id>/remove/", running.confirm, {"act": "remove"}, name="remove_member"),
    path("members/<int:player_id>/undo/", claims.undo_page, name="undo_claim"),
    path("members/<int:player_id>/hand-over/", running.confirm, {"act": "hand_over"}, name="hand_club_over"),
]

urlpatterns = [
    path("clubs/", entering.clubs_page, name="clubs"),
    path("clubs/<slug:club_id>/", include(_in_a_club)),
    path("k/<slug:invite>/", entering.invitation, name="club_invitation"),
    path("games/<str:game_id>/clubs/", reading.after_daily, name="clubs_after_daily"),
]

# A form sends a Cyrillic letter as six bytes.
routes.allow_body(6 * MOST_CHARACTERS, "add_pupils")
