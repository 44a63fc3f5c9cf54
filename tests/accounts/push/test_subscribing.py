import subprocess
import sys

import pytest
from django.test import Client

from accounts.models import Notice, Player, Subscription
from accounts.notices import services as notices
from accounts.push import protocol
from accounts.push.services import MOST_DEVICES
from accounts.services import end_browsers, export_player, suspend_player
from accounts.tasks import clean_up
from config.settings import accounts as real_settings
from core.sentences import Sentence
from tests.conftest import ApiClient
from tests.support.site import PASSWORD, ROOT


@pytest.fixture
def reached(send_at):
    """Sends every player a notice, and says whose reached the device."""

    def tell(device):
        device.received.clear()
        Notice.objects.all().delete()
        for player in Player.objects.all():
            sentence = Sentence("{name}", name=player.nickname)
            notices.send([player.pk], sentence, key="news", path="/", kind=Notice.Kind.CHALLENGES)
        send_at()
        return device.texts

    return tell


def sign_in(client, nickname):
    assert client.post("/accounts/login/", {"login": nickname, "password": PASSWORD}).status_code == 302
    return client


def change_password(client):
    new = {"password1": "another long phrase", "password2": "another long phrase"}
    assert client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new}).status_code == 302


def test_only_the_browsers_own_services_are_known(settings):
    """Nothing is posted here."""
    settings.PUSH_SERVICES = real_settings.PUSH_SERVICES
    known = {
        "https://fcm.googleapis.com/fcm/send/a1:APA91b-_x": "Google",
        "https://jmt17.google.com/fcm/send/a1:APA91b": "Google",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA=": "Mozilla",
        "https://web.push.apple.com/QGx-_": "Apple",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%3d": "Microsoft",
    }
    unknown = [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com@example.invalid/a",
        "https://me@fcm.googleapis.com/a",
        "https://fcm.googleapis.com.example.invalid/a",
        "https://fcm.googleapis.com\\@example.invalid/a",
        "https://example.invalid#.push.apple.com/a",
        "https://example.invalid/.notify.windows.com/a",
        "https://xpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://web.push.apple.com/a\n",
        "https://web.push.apple.com/a b",
        "https://wéb.push.apple.com/a",
        "http://127.0.0.1:1/first/a",
    ]
    assert {each: protocol.service_of(each) for each in (*known, *unknown)} == known | dict.fromkeys(unknown)


def test_bad_input_is_refused(service, guest):
    sound = service.device("").json
    for change in (
        {"endpoint": f"{service.url}/elsewhere/a"},
        {"endpoint": sound["endpoint"] + "a" * 2000},
        {"keys": sound["keys"] | {"p256dh": "B" + "A" * 86}},
        {"keys": sound["keys"] | {"auth": "short"}},
        {"tz": "Mars/Olympus"},
    ):
        assert guest.call("/api/push/subscribe", **sound | change).json()["code"] == "invalid"
    assert guest.call("/api/push/renew", **sound).json()["code"] == "not_found"
    assert guest.call("/api/push/settings", reminder="18:00").json()["code"] == "not_found"
    service.subscribe(guest)
    for choice in (
        {"reminder": "24:00"},
        {"reminder": "18:00\n"},
        {"reminder": 6},
        {"kinds": {"post": True}},
    ):
        assert guest.call("/api/push/settings", **choice).json()["code"] == "invalid"


def test_choices_are_a_devices_own_and_a_new_device_begins_with_them(service, merlin):
    service.subscribe(merlin, reminder="19:30", kinds={"parties": False})
    laptop = sign_in(ApiClient(), "Merlin")
    assert not laptop.get("/api/push").json()["on"]
    service.subscribe(laptop)
    state = laptop.call("/api/push/settings", kinds={"homework": False}).json()
    off = [kind for kind, wanted in state["kinds"].items() if not wanted]
    assert (state["reminder"], off) == ("19:30", ["parties", "homework"])
    assert laptop.call("/api/push/settings", reminder=None).json()["reminder"] is None
    assert merlin.get("/api/push").json()["reminder"] == "19:30"
    assert not laptop.call("/api/push/unsubscribe").json()["on"]
    assert Subscription.objects.count() == 1


def test_the_oldest_of_too_many_devices_is_dropped(service, merlin):
    service.subscribe(merlin)
    for _ in range(MOST_DEVICES):
        service.subscribe(sign_in(ApiClient(), "Merlin"))
    assert (Subscription.objects.count(), merlin.get("/api/push").json()["on"]) == (MOST_DEVICES, False)


def test_it_follows_a_guest_who_signs_up_and_then_changes_password(service, reached, guest):
    device = service.subscribe(guest)
    assert reached(device) == [guest.player.nickname]
    guest.post("/accounts/signup/", {"username": "Nimue", "password1": PASSWORD, "password2": PASSWORD})
    assert reached(device) == ["Nimue"]
    change_password(guest)
    assert reached(device) == ["Nimue"]


def test_it_follows_a_guest_who_signs_in_and_ends_when_they_sign_out(service, reached, guest, merlin):
    device = service.subscribe(guest)
    sign_in(guest, "Merlin")
    assert reached(device) == ["Merlin"]
    guest.post("/accounts/logout/")
    assert not Subscription.objects.exists()


@pytest.mark.parametrize("how", ["new password", "suspension", "new card", "expiry"])
def test_it_ends_with_a_session_that_is_ended_from_elsewhere(service, reached, clock, merlin, guest, how):
    device = service.subscribe(guest if how == "new card" else merlin)
    match how:
        case "new password":
            change_password(sign_in(ApiClient(), "Merlin"))
        case "suspension":
            suspend_player(merlin.player)
        case "new card":
            end_browsers(guest.player)
        case "expiry":
            clock.shift(366 * 24 * 3600)
    assert reached(device) == []
    assert not Subscription.objects.exists()


def test_the_next_person_at_a_browser_takes_its_endpoint(service, reached, merlin, morgana):
    device = service.subscribe(merlin)
    morgana.call("/api/push/subscribe", **device.json, tz="UTC")
    assert reached(device) == ["Morgana"]


def test_the_clean_up_ends_those_with_no_session(service, merlin, morgana):
    service.subscribe(merlin), service.subscribe(morgana)
    merlin.session.delete()
    clean_up()
    assert Subscription.objects.get().player == morgana.player


def test_a_download_has_the_choices_and_no_key_to_the_device(service, guest):
    device = service.subscribe(guest, tz="Europe/Dublin", reminder="07:30")
    [held] = export_player(guest.player)["notifications"]
    assert (held["zone"], held["reminder"]) == ("Europe/Dublin", "07:30")
    assert not any(secret in str(held) for secret in (device.endpoint, *device.json["keys"].values()))


def test_a_service_worker_can_renew_with_the_token_that_it_is_given(service, merlin):
    service.subscribe(merlin)
    worker = Client(enforce_csrf_checks=True)
    worker.cookies = merlin.cookies
    state = worker.get("/api/push").json()
    fresh = service.device(state["key"])
    worker.post(
        "/api/push/renew", fresh.json, "application/json", headers={"X-CSRFToken": state["csrf_token"]}
    )
    assert Subscription.objects.get().endpoint == fresh.endpoint


def test_a_web_process_loads_the_libraries_only_to_send(tmp_path):
    script = (
        "import sys, django; django.setup(); import config.timers, config.urls, accounts.tasks;"
        "print({'pywebpush', 'aiohttp'} & set(sys.modules))"
    )
    env = {"DJANGO_SETTINGS_MODULE": "config.settings", "WIZORDLE_DATA_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", script], env=env, cwd=ROOT, capture_output=True, text=True)
    assert done.stdout == "set()\n", done.stderr


@pytest.mark.parametrize("merge", [True, False])
def test_at_a_personal_link_it_comes_along_only_with_the_games(service, reached, new_guest, merge):
    holder, other = new_guest(), new_guest()
    device = service.subscribe(holder)
    code = other.call("/api/me/link").json()["code"]
    assert holder.call("/api/guest/resume", code=code, merge=merge).json()["id"] == other.player.pk
    assert Subscription.objects.exists() == merge
    assert reached(device) == [other.player.nickname] * merge


def test_signing_up_ends_it_in_the_guests_other_browsers(service, reached, guest, stranger):
    stranger.call("/api/guest/resume", code=guest.call("/api/me/link").json()["code"])
    here, there = service.subscribe(guest), service.subscribe(stranger)
    guest.post("/accounts/signup/", {"username": "Nimue", "password1": PASSWORD, "password2": PASSWORD})
    assert (reached(here), there.texts) == (["Nimue"], [])
