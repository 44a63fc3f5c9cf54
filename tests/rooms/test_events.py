"""Events over HTTP: scheduling, the doors, reminders, the standings and the site's tournaments."""

import re
from datetime import UTC, datetime, timedelta

import icalendar
import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from accounts.models import Block, Notice, Player
from accounts.services import delete_player, export_player, merge_guest
from game.models import Match
from rooms import tasks
from rooms.events import doors
from rooms.events.models import Event
from rooms.models import RoomRow
from tests.support.parties import event_in
from tests.support.rooms import StoredRoom

pytestmark = pytest.mark.usefixtures("words", "clock")

FORM = {"key": "k", "source": "site", "length": 5, "difficulty": "normal", "format": "points", "teams": 2}
FORM |= {"rounds": 5, "minutes": 3, "role": "play", "title": "Quiz", "starts_at": "2027-02-01T19:30"}


def ask(host, seconds=3600, **more):
    return host.call("/api/events", **event_in(seconds, **more))


def schedule(host, seconds=3600, **more):
    reply = ask(host, seconds, **more)
    assert reply.status_code == 200, reply.content
    return reply.json()["id"]


def read(client, event_id):
    return client.get(f"/api/events/{event_id}").json()


def told(client):
    return [str(notice) for notice in Notice.objects.filter(player=client.player)]


def begin(clock, event_id, **players):
    room = StoredRoom(Event.objects.get(pk=event_id).room_id)
    for name, client in players.items():
        assert client.call(f"/api/rooms/{room.code}/join", name=name).status_code == 200
    room.connect(*players.values())
    clock.shift(5)
    return room


def solve(room, *clients):
    for client in clients:
        room.send(client, "guess", row=1, word=room.room.round.answer)


@pytest.fixture
def staff(new_account):
    client = new_account("Nimue")
    Player.objects.filter(pk=client.player.pk).update(is_staff=True)
    return client


@pytest.mark.parametrize(
    "wrong",
    [
        {"seconds": -1},
        {"seconds": 367 * 86400},
        {"starts_at": "2027-02-01T19:30"},
        {"starts_at": "9999-12-31T23:59-12:00"},
        {"starts_at": 1800000000},
        {"title": " "},
        {"title": "x" * 61},
        {"title": "fuck off"},
        {"length": None},
    ],
)
def test_a_bad_plan_is_invalid(merlin, wrong):
    assert (ask(merlin, **wrong).status_code, Event.objects.count()) == (400, 0)


def test_who_may_do_what(merlin, morgana, guest):
    event_id = schedule(merlin, key="k")
    assert schedule(merlin, key="k") == event_id
    refused = [ask(guest), ask(merlin, listed=True), ask(merlin, weekly=True)]
    refused += [morgana.call(f"/api/events/{event_id}/{act}") for act in ("open", "cancel")]
    assert [reply.status_code for reply in refused] == [403] * 5
    Block.objects.create(blocker=merlin.player, blocked=morgana.player)
    assert morgana.get(f"/e/{event_id}/").status_code == 404


def test_the_doors_open_once_and_remind_those_who_asked(merlin, morgana, stranger, clock):
    event_id = schedule(merlin)
    assert stranger.get(f"/e/{event_id}/").status_code == 200
    assert not Player.objects.filter(is_guest=True).exists()
    stranger.post(f"/e/{event_id}/", {"remind": ""})
    merge_guest(guest=Player.objects.get(is_guest=True), account=morgana.player)
    clock.shift(45 * 60 - 1)
    assert read(merlin, event_id)["code"] is None
    clock.shift(1)
    doors.sweep()
    doors.apply_deadline(event_id)
    assert read(merlin, event_id)["code"] == RoomRow.objects.get().code
    assert told(morgana) == told(merlin) == ["The doors are open for “Quiz”."]
    assert "Quiz" in morgana.get(f"/r/{RoomRow.objects.get().code}/").text


def test_the_standings_are_the_first_matchs_for_good(merlin, morgana, new_guest, stranger, clock):
    event_id = schedule(merlin, 5, runs_itself=True, rounds=2)
    mia, leaver = new_guest(), new_guest()
    room = begin(clock, event_id, Mia=mia, Leaver=leaver, Morgana=morgana, Merlin=merlin)
    solve(room, leaver, mia, morgana, merlin)
    room.send(leaver, "leave")
    clock.shift(15)
    assert read(stranger, event_id)["standings"] is None
    solve(room, mia, morgana, merlin)
    final = read(stranger, event_id)["standings"]
    assert [tuple(line.values()) for line in final] == [("Mia", 17, 1), ("Morgana", 15, 2), ("Merlin", 13, 3)]
    assert "This event is over." in stranger.get(f"/r/{room.code}/").text
    room.join(leaver)
    assert read(stranger, event_id)["standings"] == final
    room.send(merlin, "start")
    solve(room, merlin, leaver, morgana, mia)
    delete_player(merlin.player)
    assert read(stranger, event_id)["standings"][:2] == final[:2]
    page = mia.get(f"/e/{event_id}/").text
    assert ("You came 1st" in page, ">Morgana<" in page, "Leaver" in page) == (True, True, False)


def test_a_tournaments_places_outlast_its_standings(staff, morgana, guest, stranger, clock):
    event_id = schedule(staff, 5, runs_itself=True, listed=True)
    assert f"/e/{event_id}/" in stranger.get("/").text
    room = begin(clock, event_id, Morgana=morgana, Mia=guest)
    delete_player(staff.player)
    solve(room, morgana, guest)
    assert f"/e/{event_id}/" not in stranger.get("/").text
    room.connect()
    clock.shift(timedelta(days=400))
    assert room.room.closed
    tasks.clean_up()
    assert Match.objects.get().placings.count() == 0
    assert "Standings are kept for 90 days" in stranger.get(f"/e/{event_id}/").text
    assert f"/e/{event_id}/" in stranger.get(f"/players/{morgana.player.pk}/").text
    assert export_player(morgana.player)["podium_places"][0]["place"] == 1


def test_a_profiles_place_is_the_one_in_the_standings(staff, merlin, morgana, clock):
    event_id = schedule(staff, 5, runs_itself=True, listed=True)
    solve(begin(clock, event_id, Merlin=merlin, Morgana=morgana), merlin, morgana)
    delete_player(merlin.player)
    [line], [on_profile] = read(staff, event_id)["standings"], morgana.player.podium_places.all()
    assert line["place"] == on_profile.place == 1


def test_turning_repeats_off_reaches_next_weeks_event(staff):
    event = Event.objects.get(pk=schedule(staff, 60, weekly=True))
    staff.cookies["zone"] = "0:UTC"
    staff.post(f"/e/{event.pk}/edit/", {"title": "Last", "starts_at": f"{event.starts_at:%Y-%m-%dT%H:%M}"})
    assert [one.weekly for one in Event.objects.all()] == [False, False]


def test_a_weekly_event_keeps_to_the_clocks_through_their_change_and_downtime(staff, clock):
    schedule(staff, starts_at="2027-03-21T02:30+01:00", weekly=True, tz="Europe/Berlin")
    for now in ("2027-03-21T01:20Z", "2027-03-28T01:20Z", "2027-04-12T00:00Z"):
        clock.move_to(datetime.fromisoformat(now))
        doors.sweep()
        doors.sweep()
    starts = [f"{event.starts_at:%m-%d %H:%M}" for event in Event.objects.order_by("starts_at")]
    assert starts == ["03-21 01:30", "03-28 01:30", "04-04 00:30", "04-18 00:30"]
    assert RoomRow.objects.count() == 2


def test_the_form_and_the_page_are_in_the_readers_zone(merlin, guest):
    merlin.cookies["zone"], guest.cookies["zone"] = "60:Europe/Berlin", "-300:America/New_York"
    path = merlin.post("/events/new/", FORM).url
    assert merlin.post("/events/new/", FORM).url == path
    assert "1 February 2027, 13:30 EST" in guest.get(path).text
    for zone, time in {"-180:America/Sao_Paulo": "15:30 UTC-03<", "345:": "00:15 UTC+05:45<"}.items():
        guest.cookies["zone"] = zone
        assert time in guest.get(path).text
    entry = icalendar.Calendar.from_ical(guest.get(f"{path}event.ics").content).events[0]
    assert (entry["summary"], entry.start) == ("Quiz", datetime(2027, 2, 1, 18, 30, tzinfo=UTC))
    assert "The clocks change" in merlin.post("/events/new/", FORM | {"starts_at": "2027-03-28T02:30"}).text
    assert 'value="2027-02-01T19:30"' in merlin.get(f"{path}edit/").text


def test_moving_and_cancelling_reach_the_room_and_those_who_asked(merlin, guest, morgana):
    event_id = schedule(merlin)
    guest.call(f"/api/events/{event_id}/reminder")
    room = StoredRoom(merlin.call(f"/api/events/{event_id}/open").json()["code"])
    room.join(morgana)
    merlin.post(f"/e/{event_id}/edit/", {"title": "Later", "starts_at": "2027-01-05T10:00", "runs_itself": 1})
    assert told(guest) == ["“Later” has a new time."]
    assert room.room.event.next_at == Event.objects.get().starts_at.timestamp()
    merlin.post(f"/e/{event_id}/cancel/")
    assert (told(guest), room.room.closed) == (["“Later” has been cancelled."], True)
    assert (read(guest, event_id)["stage"], read(guest, event_id)["code"]) == ("cancelled", None)


def test_ending_a_party_that_was_opened_early_only_shuts_the_doors(merlin, guest, clock):
    event_id = schedule(merlin)
    guest.call(f"/api/events/{event_id}/reminder")
    trial = StoredRoom(merlin.call(f"/api/events/{event_id}/open").json()["code"])
    trial.join(merlin)
    trial.send(merlin, "end_party")
    assert (read(guest, event_id)["stage"], read(guest, event_id)["code"]) == ("scheduled", None)
    assert guest.get(f"/r/{trial.code}/").url == f"/e/{event_id}/"
    clock.shift(45 * 60)
    room = StoredRoom(read(guest, event_id)["code"])
    assert told(guest) == ["The doors are open for “Quiz”."]
    room.join(merlin)
    room.send(merlin, "end_party")
    assert (read(guest, event_id)["stage"], told(guest)) == ("cancelled", ["“Quiz” has been cancelled."])
    assert "This event has been cancelled." in guest.get(f"/e/{event_id}/").text


def test_an_event_that_is_ended_once_it_has_begun_is_over(merlin, guest, clock):
    event_id = schedule(merlin, 60)
    room = begin(clock, event_id, Merlin=merlin, Ada=guest)
    room.send(merlin, "start")
    room.send(merlin, "end_party")
    assert read(guest, event_id)["stage"] == "over"


def test_a_hidden_code_is_on_none_of_the_presenters_pages(merlin, guest):
    room = StoredRoom(read(merlin, schedule(merlin, 60, presenting=True, rounds=1))["code"])
    room.join(merlin)
    room.join(guest)
    room.send(merlin, "start")
    solve(room, guest)
    for hidden in (False, True):
        room.send(merlin, "hide_code", hidden=hidden)
        for page in ("options", "results"):
            html = merlin.get(reverse(f"party_{page}", args=[room.code])).text
            words = strip_tags(re.sub("(?s)<script.*?</script>", "", html))
            assert (room.code not in words) is hidden


def test_a_presenter_is_warned_of_ending_the_party_only_if_leaving_would(merlin, guest):
    event_id = schedule(merlin, 60, presenting=True)
    room = StoredRoom(read(merlin, event_id)["code"])
    for client in (merlin, guest):
        room.join(client)
    assert not merlin.get("/api/rooms/current").json()["ends_party"]
    room.send(merlin, "start")
    assert merlin.get("/api/rooms/current").json()["ends_party"]


def test_deleting_its_host_calls_off_only_an_event_whose_doors_are_shut(merlin, guest):
    later, soon = schedule(merlin), schedule(merlin, 60, runs_itself=True)
    guest.call(f"/api/events/{later}/reminder")
    delete_player(merlin.player)
    assert (Event.objects.get().pk, told(guest)) == (soon, ["“Quiz” has been cancelled."])


def test_a_moderator_rewords_a_title_in_its_party_too(merlin, moderator):
    event_id = schedule(merlin, 60)
    moderator.post(f"/admin/rooms/event/{event_id}/change/", {"title": "Kinder"})
    room = StoredRoom(Event.objects.get().room_id)
    assert room.room.event.title == "Kinder"
    moderator.post("/admin/rooms/event/", {"action": "cancel", "_selected_action": event_id})
    moderator.post(f"/admin/rooms/event/{event_id}/change/", {"title": "Gone"})
    assert room.room.closed
