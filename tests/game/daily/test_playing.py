from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.management import call_command

from game.daily.words import first_day
from game.models import DailyCalendar, Game, Result
from tests.support.boards import answer_of, daily, lose, play, solo, win

AUCKLAND, LOS_ANGELES = "Pacific/Auckland", "America/Los_Angeles"


def today(client, tz="UTC"):
    return client.get("/api/daily", {"tz": tz}).json()


def refusal(client, **body):
    reply = client.call("/api/daily", **{"length": 5, "date": "2026-03-01"} | body)
    assert 400 <= reply.status_code < 500
    return reply.json()


def test_a_visitor_sees_three_unplayed_dailies(stranger):
    assert today(stranger) == {
        "date": "2026-03-01",
        "now": "2026-03-01T12:00:00.000Z",
        "next_at": "2026-03-02T00:00:00.000Z",
        "streak": 0,
        "games": [{"length": length, "id": None, "status": None} for length in (4, 5, 6)],
    }


def test_the_card_lists_what_has_been_begun(guest):
    won, begun = win(guest, daily(guest, "2026-03-01", 4)), daily(guest, "2026-03-01", 6)
    daily(guest, "2026-02-28", 5)
    assert today(guest)["games"] == [
        {"length": 4, "id": won["id"], "status": "won"},
        {"length": 5, "id": None, "status": None},
        {"length": 6, "id": begun["id"], "status": "playing"},
    ]


def test_the_answer_stays_on_the_server(guest):
    game = daily(guest, "2026-03-01")
    assert answer_of(game) not in f"{game}{today(guest)}"


def test_a_second_device_shows_the_finished_board(merlin, stranger):
    finished = win(merlin, daily(merlin, "2026-03-01"), row=3)
    stranger.force_login(merlin.player)
    assert daily(stranger, "2026-03-01", tz=AUCKLAND, hard=True) == finished
    assert finished["share"]["grid"].startswith("Wizordle 2026-03-01, 5 letters 3/6")


def test_a_lost_daily_cannot_be_played_again(merlin):
    lost = lose(merlin, daily(merlin, "2026-03-01"))
    assert daily(merlin, "2026-03-01") == lost


def test_a_daily_waits_beside_the_solo_game_and_home_only_pauses_it(merlin):
    open_solo = solo(merlin)
    game = play(merlin, daily(merlin, "2026-03-01"), "bikes")
    assert merlin.get("/api/games/current").json() == open_solo
    merlin.call(f"/api/games/{game['id']}/leave")
    solo(merlin)
    assert daily(merlin, "2026-03-01") == game


def test_a_daily_is_unranked_and_may_be_played_in_hard_mode(merlin):
    win(merlin, daily(merlin, "2026-03-01", hard=True))
    result = Result.objects.get()
    assert (result.mode, result.difficulty, result.hard, result.ranked) == ("daily", "normal", True, False)


def test_auckland_and_los_angeles_share_a_dates_word(merlin, morgana, time_machine):
    assert (today(merlin, AUCKLAND)["date"], today(morgana, LOS_ANGELES)["date"]) == (
        "2026-03-02",
        "2026-03-01",
    )
    early = daily(merlin, "2026-03-02", tz=AUCKLAND)
    time_machine.shift(timedelta(hours=43))
    late = daily(morgana, "2026-03-02", tz=LOS_ANGELES)
    assert answer_of(early) == answer_of(late)
    assert not Game.objects.filter(from_archive=True).exists()


@pytest.mark.parametrize(
    ("tz", "midnight", "hours"),
    [
        (LOS_ANGELES, "2026-03-08T08:00Z", 23),
        (LOS_ANGELES, "2026-11-01T07:00Z", 25),
        (AUCKLAND, "2026-04-04T11:00Z", 25),
        ("Australia/Lord_Howe", "2026-10-03T13:30Z", 23.5),
        ("America/Santiago", "2026-09-05T04:00Z", 24),  # The next midnight is skipped.
        ("America/Santiago", "2026-09-06T04:00Z", 23),
        ("America/Havana", "2026-10-31T04:00Z", 24),  # The next midnight comes twice.
        ("America/Havana", "2026-11-01T04:00Z", 25),
    ],
)
def test_the_countdown_ends_when_the_date_changes(stranger, time_machine, tz, midnight, hours):
    time_machine.move_to(midnight, tick=False)
    card = today(stranger, tz)
    next_at = datetime.fromisoformat(card["next_at"]).astimezone(UTC)
    assert next_at - datetime.fromisoformat(midnight) == timedelta(hours=hours)
    time_machine.move_to(next_at - timedelta(seconds=1), tick=False)
    assert today(stranger, tz)["date"] == card["date"]
    time_machine.move_to(next_at, tick=False)
    assert today(stranger, tz)["date"] > card["date"]


def test_the_sites_zone_is_the_default(merlin, settings):
    settings.TIME_ZONE = AUCKLAND
    assert merlin.get("/api/daily").json()["date"] == "2026-03-02"
    assert Game.objects.get(pk=daily(merlin, "2026-03-01")["id"]).from_archive


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ({"tz": "Etc/Unknown"}, "2026-03-01"),
        ({"tz": "Etc/Unknown", "utc_offset": 780}, "2026-03-02"),
        ({"tz": "GMT+13:00", "utc_offset": 780}, "2026-03-02"),
        ({"tz": "", "utc_offset": 10**9}, "2026-03-02"),
        ({"tz": "UTC", "utc_offset": 780}, "2026-03-01"),
    ],
)
def test_the_offset_stands_in_for_a_zone_with_no_known_name(merlin, zone, day):
    assert merlin.get("/api/daily", zone).json()["date"] == day
    assert not Game.objects.get(pk=daily(merlin, day, **zone)["id"]).from_archive


def test_a_shared_result_links_to_its_daily(merlin, stranger):
    game = win(merlin, daily(merlin, "2026-03-01", 6))
    path = game["share"]["path"]
    assert merlin.get(path).url == f"/games/{game['id']}/"
    assert 'data-date="2026-03-01"' in stranger.get(path).text
    assert 'og:title" content="The daily for 1 March"' in stranger.get(path).text
    assert (Game.objects.count(), stranger.get("/api/me").status_code) == (1, 401)
    assert "won't count for your streak" in stranger.get("/daily/2026-02-27/6/").text
    assert "data-date" not in stranger.get("/daily/2026-03-02/6/").text
    for faulty in ("2026-03-03/6", "2025-12-31/6", "2026-03-01/7", "soon/5"):
        assert stranger.get(f"/daily/{faulty}/").status_code == 404


def test_a_date_opens_when_it_begins_in_kiritimati(merlin, time_machine):
    time_machine.move_to("2026-03-01T09:59:59Z", tick=False)
    assert "hasn't begun anywhere" in refusal(merlin, date="2026-03-02")["message"]
    time_machine.shift(1)
    assert daily(merlin, "2026-03-02", tz="Pacific/Kiritimati")["status"] == "playing"


def test_the_archive_goes_back_to_the_first_day(merlin):
    assert daily(merlin, "2026-01-01")["date"] == "2026-01-01"
    assert refusal(merlin, date="2025-12-31") == {
        "code": "not_allowed",
        "message": "The dailies go back to 1 January 2026, the site's first day.",
    }


@pytest.mark.parametrize("tz", ["Etc/GMT+12", "UTC", "Pacific/Kiritimati"])
def test_today_is_playable_everywhere_at_installation(merlin, time_machine, tz):
    time_machine.move_to("2026-03-01T11:00Z", tick=False)
    DailyCalendar.objects.all().delete()
    assert daily(merlin, today(merlin, tz)["date"], tz=tz)["status"] == "playing"


@pytest.mark.django_db(transaction=True)
def test_the_first_migration_fixes_the_first_day_for_good(time_machine):
    DailyCalendar.objects.all().delete()
    call_command("migrate", verbosity=0, skip_checks=True)
    time_machine.shift(timedelta(days=30))
    call_command("migrate", verbosity=0, skip_checks=True)
    assert first_day() == date(2026, 3, 1)


@pytest.mark.parametrize(
    "body",
    [
        {"date": "2026-02-30"},
        {"date": "2026-03-01T00:00:00"},
        {"date": 1772323200},
        {"date": None},
        {"length": 7},
        {"length": "5"},
        {"hard": "yes"},
        {"tz": "Mars/Olympus"},
        {"tz": "America"},
        {"tz": "../UTC"},
        {"tz": 5},
    ],
)
def test_malformed_input_is_named(merlin, body):
    said = refusal(merlin, **body)
    assert said["code"] == "invalid"
    assert said["message"].startswith(next(iter(body)))


@pytest.mark.parametrize("day", ["0001-01-01", "9999-12-31"])
def test_the_ends_of_the_calendar_are_refused(merlin, day):
    assert refusal(merlin, date=day)["code"] == "not_allowed"
