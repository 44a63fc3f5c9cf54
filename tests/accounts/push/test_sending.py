import threading
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import Block, Notice, Player, Presence, Push, Subscription
from accounts.notices import services as notices
from accounts.push import courier, outbox
from accounts.tasks import send_pushes
from core.models import WebProcess
from core.sentences import Sentence
from tests.support import challenges
from tests.support.friends import befriend
from tests.support.push import zone_at_noon
from tests.support.services import wait_for


def tell(client, key="news", **options):
    options = {"kind": Notice.Kind.CHALLENGES} | options
    notices.send([client.player.pk], Sentence("{key}", key=key), key=key, path="/", **options)


def test_a_challenge_reaches_each_device_once_in_its_readers_locale(service, send_at, words, merlin, morgana):
    device = service.subscribe(morgana)
    morgana.call("/api/settings", locale="de")
    challenge = challenges.make(merlin, word="crane", to=morgana.player.pk)
    assert device.received == []
    send_at(), send_at("2026-06-10 13:00")
    [push] = device.received
    assert (push["title"], push["lang"], push["sub"]) == ("Wizordle", "de", "https://testserver")
    assert push["body"] == morgana.get("/api/notices").json()[0]["text"] != "Merlin challenges you."
    assert challenge in push["path"]
    assert "crane" not in str(push).lower()
    assert not Push.objects.exists()


def test_an_invitation_is_urgent_and_short_lived(service, send_at, words, merlin, morgana):
    device = service.subscribe(morgana)
    befriend(merlin, morgana)
    code = merlin.call("/api/rooms", length=5, difficulty="normal", minutes=5, seats=5).json()["code"]
    assert merlin.call(f"/api/rooms/{code}/invitations", player=morgana.player.pk).json() == {}
    send_at()
    sent = [(push["body"], push["path"], push["urgency"], push["ttl"]) for push in device.received]
    assert sent == [("Merlin invites you to a race.", f"/r/{code}/", "high", 900)]


def test_only_what_still_stands_waits_for_the_morning(service, send_at, merlin, morgana):
    device = service.subscribe(merlin, tz="Asia/Tokyo")
    for key in ("stands", "withdrawn", "dismissed"):
        tell(merlin, key)
    tell(merlin, "expired", wait=timedelta(hours=1))
    tell(merlin, "blocked", sender=morgana.player)
    tell(merlin, "muted", kind=Notice.Kind.PARTIES)
    tell(merlin, "of no kind", kind=None)
    send_at("2026-06-10 12:00")  # 21:00 in Tokyo
    notices.withdraw(key="withdrawn")
    merlin.call(f"/api/notices/{Notice.objects.get(key='dismissed').token}/dismiss")
    Block.objects.create(blocker=merlin.player, blocked=morgana.player)
    merlin.call("/api/push/settings", kinds={"parties": False})
    send_at("2026-06-10 22:59:59")
    assert device.received == []
    send_at("2026-06-10 23:00")
    assert device.texts == ["stands"]
    assert 13 * 3600 - 60 < device.received[0]["ttl"] < 13 * 3600
    assert not Push.objects.exists()


def test_only_the_opening_of_an_events_doors_goes_at_night(service, send_at, merlin):
    device = service.subscribe(merlin, tz="Asia/Tokyo")
    tell(merlin, "moved", kind=Notice.Kind.EVENTS)
    tell(merlin, "doors", kind=Notice.Kind.EVENTS, room_code="K7MQ4")
    send_at("2026-06-10 12:00")
    assert device.texts == ["doors"]


def test_what_waits_for_the_morning_follows_the_device_to_another_zone(service, send_at, merlin):
    device = service.subscribe(merlin, tz="Asia/Tokyo")
    tell(merlin)
    send_at()
    merlin.call("/api/push/renew", **device.json, tz="Europe/Dublin")
    send_at()
    assert device.texts == ["news"]


def test_a_notice_that_is_replaced_again_and_again_is_pushed_once_an_hour(service, send_at, clock, merlin):
    device = service.subscribe(merlin)
    for minutes in (0, 20, 20, 21):
        clock.shift(60 * minutes)
        tell(merlin)
        send_at()
    assert device.texts == ["news"] * 2


def test_a_socket_whose_page_doesnt_answer_only_delays_it(service, send_at, merlin):
    device = service.subscribe(merlin)
    process = WebProcess.objects.create(id="one", seen_at=timezone.now() + timedelta(hours=1))
    Presence.objects.create(process=process, player=merlin.player, sockets=1)
    tell(merlin)
    send_at()
    assert device.received == []
    send_at("2026-06-10 12:00:15")
    assert device.texts == ["news"]


def test_a_page_in_view_makes_the_push_needless(service, local_site):
    visitor = local_site.guest()
    service.subscribe(visitor, tz=zone_at_noon())
    socket = visitor.socket("/ws/friends/")
    notices.send([visitor.id], Sentence("News"), key="news", path="/", kind=Notice.Kind.CLAIMS)
    assert Push.objects.exists()
    socket.send("seen"), socket.send("ping"), socket.receive("pong")
    assert not Push.objects.exists()


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_endpoint_is_dropped_and_the_browsers_next_takes_its_place(service, send_at, merlin, status):
    device = service.subscribe(merlin, reminder="18:00")
    device.answers = [[status]]
    for key in ("first", "second"):
        tell(merlin, key)
        send_at()
    assert device.texts == ["first"]
    assert list(Subscription.objects.values_list("endpoint", "auth", "remind_at")) == [("", "", None)]
    fresh = service.device(device.site_key)
    assert merlin.call("/api/push/renew", **fresh.json, tz="UTC").json()["reminder"] == "18:00"
    tell(merlin, "third")
    send_at()
    assert fresh.texts == ["third"]
    assert Subscription.objects.get().remind_at.hour == 18


def test_a_busy_service_is_tried_again_when_it_asks_and_not_for_ever(service, send_at, clock, merlin):
    device = service.subscribe(merlin)
    device.answers = [[429, ("Retry-After", "90")], *[[503]] * 9]
    tell(merlin)
    tries = []
    for seconds in (0, 89, 1, 119, 1, 600, 1800, 3600):
        clock.shift(seconds)
        send_at()
        tries.append(len(device.received))
    assert tries == [1, 1, 2, 2, 3, 4, 5, 5]


def test_a_refusal_or_a_redirect_ends_only_that_push(service, send_at, merlin, caplog):
    device = service.subscribe(merlin)
    elsewhere = service.device(device.site_key)
    device.answers = [[307, ("Location", elsewhere.endpoint)], [403]]
    tell(merlin, "first"), tell(merlin, "second")
    send_at(), send_at("2026-06-10 14:00")
    assert (len(device.received), elsewhere.received) == (2, [])
    assert merlin.get("/api/push").json()["subscribed"]
    assert "refused" in caplog.text
    assert device.endpoint not in caplog.text


def test_the_endpoint_is_checked_again_at_sending(service, send_at, merlin, settings):
    device = service.subscribe(merlin)
    settings.PUSH_SERVICES = {"first": settings.PUSH_SERVICES["second"]}
    tell(merlin)
    send_at()
    assert (device.received, Subscription.objects.get().endpoint) == ([], "")


def test_what_a_killed_sender_held_is_sent_by_the_next(service, send_at, clock, merlin):
    device = service.subscribe(merlin)
    tell(merlin)
    [lost] = outbox.take({"first": 10})
    send_at()
    assert device.received == []
    clock.shift(outbox.LEASE)
    send_at()
    assert [push["tag"] for push in device.received] == [lost.message["tag"]]


def test_two_senders_send_each_push_once(service, clock, merlin):
    device = service.subscribe(merlin)
    keys = [f"{number:03}" for number in range(150)]
    for key in keys:
        tell(merlin, key)
    senders = [threading.Thread(target=courier.run) for _ in range(2)]
    for step in (threading.Thread.start, threading.Thread.join):
        for sender in senders:
            step(sender)
    assert sorted(device.texts) == keys


def test_a_service_that_hangs_holds_up_neither_the_job_nor_other_pushes(
    service, clock, monkeypatch, merlin, morgana, guest
):
    monkeypatch.setattr(courier, "IN_FLIGHT_A_SERVICE", 3)
    monkeypatch.setattr(courier, "PATIENCE_SECONDS", 200)
    stuck, neighbour, other = (
        service.subscribe(merlin),
        service.subscribe(morgana),
        service.subscribe(guest, "second"),
    )
    stuck.hangs = True
    tell(merlin)
    send_pushes()
    wait_for(lambda: stuck.received)
    tell(morgana)
    wait_for(lambda: neighbour.received)
    for key in "abcde":
        tell(merlin, key)
    wait_for(lambda: len(stuck.received) == 3)
    tell(guest)
    wait_for(lambda: other.received)
    assert len(stuck.received) == 3
    service.released.set()
    wait_for(lambda: all(thread.name != "push" for thread in threading.enumerate()))
    assert list(Push.objects.values_list("failures", flat=True)) == [1] * 6


def test_a_post_has_a_deadline(service, send_at, monkeypatch, merlin):
    monkeypatch.setattr(courier, "PATIENCE_SECONDS", 0.05)
    service.subscribe(merlin).hangs = True
    tell(merlin)
    send_at()
    assert Push.objects.get().failures == 1


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no pool")
def test_a_job_that_holds_a_workers_one_connection_holds_up_no_push(service, merlin, monkeypatch):
    device = service.subscribe(merlin, tz=zone_at_noon())
    connection.close(), connection.close_pool()
    monkeypatch.setitem(connection.settings_dict["OPTIONS"]["pool"], "max_size", 1)
    try:
        tell(merlin)
        courier.run()
    finally:
        # Before anything makes the next pool, which later tests share.
        monkeypatch.undo()
        connection.close(), connection.close_pool()
    assert device.texts == ["news"]


def test_a_private_site_pushes_to_an_earlier_guest_only_once_they_have_an_account(
    service, send_at, guest, settings
):
    device = service.subscribe(guest)
    settings.ACCESS = "accounts"
    tell(guest, "first")
    send_at()
    Player.objects.update(is_guest=False)
    guest.force_login(Player.objects.get())
    tell(guest, "second")
    send_at()
    assert device.texts == ["second"]
