from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.friends.consumers import refresh_friends
from accounts.models import Notice
from accounts.notices import services as notices
from accounts.services import delete_player, export_player, merge_guest, rename_player, suspend_player
from accounts.tasks import clean_up
from core.sentences import Sentence
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words")


def tell(*clients, key="tea", text="Tea is ready.", **options):
    notices.send([client.player.pk for client in clients], Sentence(text), key=key, path="/help/", **options)


def texts(client):
    return [notice["text"] for notice in client.get("/api/notices").json()]


def test_a_notice_waits_until_its_own_player_dismisses_it(merlin, guest):
    tell(merlin, guest, button=Notice.Button.SEE)
    [notice] = guest.get("/api/notices").json()
    assert notice.items() >= {"text": "Tea is ready.", "path": "/help/", "label": "See"}.items()
    assert export_player(guest.player)["notices"] == [notice]
    merlin.call(f"/api/notices/{notice['id']}/dismiss")
    assert texts(guest) == ["Tea is ready."]
    for _ in range(2):
        assert guest.call(f"/api/notices/{notice['id']}/dismiss").status_code == 200
    assert (texts(guest), texts(merlin)) == ([], ["Tea is ready."])


def test_the_same_key_replaces_and_a_late_dismissal_spares_the_replacement(merlin):
    tell(merlin)
    [old] = merlin.get("/api/notices").json()
    tell(merlin, key="cake", text="Cake too.")
    tell(merlin, text="Tea is cold.")
    merlin.call(f"/api/notices/{old['id']}/dismiss")
    assert texts(merlin) == ["Tea is cold.", "Cake too."]


def test_withdrawing_from_some_or_all(merlin, morgana):
    tell(merlin, morgana)
    tell(merlin, key="cake", text="Cake too.")
    notices.withdraw(key="tea", player=morgana.player)
    assert (texts(merlin), texts(morgana)) == (["Cake too.", "Tea is ready."], [])
    notices.withdraw(key="tea")
    assert texts(merlin) == ["Cake too."]


def test_an_expired_notice_is_hidden_and_then_deleted(merlin):
    tell(merlin, wait=timedelta(seconds=-1))
    tell(merlin, key="cake", text="Cake too.")
    assert texts(merlin) == ["Cake too."]
    clean_up()
    assert Notice.objects.get().key == "cake"


@pytest.mark.parametrize("end", ["block", "suspension", "deletion"])
def test_a_senders_notice_follows_their_name_and_goes_with_them(merlin, morgana, end):
    tell(merlin, text="{sender} made tea.", sender=morgana.player)
    tell(merlin, key="cake", text="Cake too.")
    rename_player(morgana.player, "Le_Fay")
    assert texts(merlin) == ["Cake too.", "Le_Fay made tea."]
    if end == "block":
        merlin.call(f"/api/friends/{morgana.player.pk}/block")
    else:
        (suspend_player if end == "suspension" else delete_player)(morgana.player)
    assert texts(merlin) == ["Cake too."]


def test_notices_follow_a_guest_who_signs_in(merlin, morgana, guest):
    tell(merlin, guest)
    tell(guest, key="cake", text="Cake too.")
    tell(merlin, morgana, key="wave", text="{sender} waves.", sender=guest.player)
    merge_guest(guest=guest.player, account=merlin.player)
    assert (texts(merlin), texts(morgana)) == (["Cake too.", "Tea is ready."], ["Merlin waves."])


def test_a_guests_open_socket_hears_of_a_notice_and_of_its_end(local_site):
    guest = local_site.guest()
    socket = guest.socket("/ws/friends/")
    nothing = socket.receive("notices")
    assert nothing == {"type": "notices", "requests": 0, "invitations": []}
    in_an_hour = timezone.now() + timedelta(hours=1)
    for end in ("withdrawal", "expiry"):
        notices.send([guest.id], Sentence("Tea is ready."), key="tea", path="/", wait=timedelta(minutes=59))
        assert socket.receive("notices")["news"][0]["text"] == "Tea is ready."
        if end == "withdrawal":
            notices.withdraw(key="tea")
        else:
            with time_machine.travel(in_an_hour):
                local_site.run(refresh_friends())
        assert socket.receive("notices") == nothing


def test_every_page_listens_for_notices_but_the_big_screen(guest):
    code = StoredRoom.hosted(guest).code
    pages = ("/help/", f"/r/{code}/", f"/r/{code}/screen/")
    assert ["friends/live" in guest.get(page).text for page in pages] == [True, True, False]


def test_a_name_in_a_notice_is_never_read_as_a_placeholder(merlin):
    sentence = Sentence("“{club}” has a party open.", club="{sender} {0}")
    notices.send([merlin.player.pk], sentence, key="party", path="/")
    assert texts(merlin) == ["“{sender} {0}” has a party open."]
