import re
from datetime import UTC, date, datetime, timedelta
from io import StringIO
from itertools import islice

import pytest
from dateutil.rrule import rrulestr
from dateutil.tz import tzical
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from accounts.models import Player
from clubs import services
from clubs.champions import settle_all
from game.models import Result
from game.play import results
from tests.support.boards import answer_of, daily, play, win
from tests.support.clubs import found, join, page_of, play_daily, read

TODAY = "2026-03-02"


def everything_about(client, club, *more_paths):
    pages = (
        "",
        f"?date={TODAY}",
        "?date=2026-03-03",
        "open/",
        "members/",
        "settings/",
        "leave/",
        "calendar.ics",
    )
    paths = [
        *(f"/clubs/{club['id']}/{page}" for page in pages),
        *(f"/api/clubs/{club['id']}{query}" for query in ("", f"?date={TODAY}", "?date=2026-03-03")),
        *(
            "/",
            "/clubs/",
            "/api/clubs",
            "/api/notices",
            "/profile/data/",
            f"/k/{club['invite']}/",
            *more_paths,
        ),
    ]
    return {path: client.get(path, follow=True).text for path in paths}


def holding(replies, *words):
    return {
        path for path, text in replies.items() if re.search(rf"\b({'|'.join(words)})\b", text, re.IGNORECASE)
    }


def test_no_reply_page_or_preview_gives_a_board_away_early(merlin, morgana, guest, stranger, monkeypatch):
    monkeypatch.setattr("game.daily.words.word_for", lambda day, length, _: {5: "fjord", 4: "oboe"}[length])
    club = found(merlin)
    join(morgana, club)
    finished = play(merlin, daily(merlin, TODAY), "nymph", "fjord")
    play(merlin, daily(merlin, "2026-03-03", tz="Pacific/Auckland"), "glyph", "fjord")
    # Another length, another date and an outsider's own board unlock nothing.
    play_daily(morgana, TODAY, 1, length=4), play_daily(guest, TODAY, 1)
    game = play(morgana, daily(morgana, TODAY), "waltz")
    own = [f"/games/{each['id']}/{part}" for each in (game, finished) for part in ("", "clubs/")]

    early = everything_about(morgana, club, *own)
    assert holding(early, "fjord", "nymph", "glyph") == set()
    assert "data-mark" not in early[f"/clubs/{club['id']}/"]
    assert read(morgana, club)["played"] == [merlin.player.pk]
    assert holding(everything_about(merlin, club, *own), "waltz") == set()
    for outsider in (guest, stranger):
        replies = everything_about(outsider, club, *own)
        assert holding(replies, "nymph", "glyph", "waltz", "Merlin", "Morgana") == set()
        assert holding(replies, "Smiths") == {f"/k/{club['invite']}/", f"/clubs/{club['id']}/open/"}
        assert holding(replies, club["invite"]) == {f"/k/{club['invite']}/"}

    play(morgana, game, "fjord")
    later = everything_about(morgana, club, *own)
    assert holding(later, "nymph") >= {*own[:2], f"/clubs/{club['id']}/", f"/api/clubs/{club['id']}"}
    assert holding(later, "glyph") == set()
    # Both solved on row 2, so either may come first.
    merlins = {"id": merlin.player.pk, "rows": finished["rows"], "from_archive": False, "by_token": False}
    assert merlins in read(morgana, club)["boards"]


def test_names_stay_text(merlin, guest, stranger, moderator, time_machine):
    club = found(merlin, '"><img src=x>')
    join(guest, club, '"><img src=y>')
    games = [play_daily(each, TODAY, row) for each, row in ((guest, 1), (merlin, 2))]
    replies = everything_about(merlin, club, f"/games/{games[1]['id']}/")
    time_machine.move_to("2026-03-10T12:00Z")
    settle_all()
    texts = [
        *(text for path, text in replies.items() if not path.startswith(("/api/", "/profile/"))),
        *(page_of(merlin, club, part) for part in ("", f"members/{guest.player.pk}/remove/", "delete/")),
        stranger.get(f"/k/{club['invite']}/").text,
        *(moderator.get(f"/admin/clubs/{model}/").text for model in ("club", "member", "champion")),
    ]
    assert not any(re.search("<img src=[xy]", text) for text in texts)
    assert sum("&lt;img src=" in text for text in texts) > 12


def test_a_club_of_200_takes_as_many_queries_as_a_club_of_5(merlin):
    club = found(merlin)
    game = play_daily(merlin, TODAY, 3)
    board = Result.objects.values().get() | {"id": None}
    paths = [f"/clubs/{club['id']}/", f"/clubs/{club['id']}/members/", f"/api/clubs/{club['id']}"]
    paths += ["/", f"/games/{game['id']}/clubs/"]

    def queries(path):
        with CaptureQueriesContext(connection) as made:
            assert merlin.get(path).status_code == 200
        return len(made)

    counts = []
    for numbers in (range(1, 5), range(5, 200)):
        for number in numbers:
            player = Player.objects.create(username=f"member{number}")
            services.join(player, club["invite"])
            results.record([Result(**board | {"player_id": player.pk})])
        counts.append([queries(path) for path in paths])
    assert counts[0] == counts[1]
    assert {line["points"] for line in read(merlin, club)["table"]} == {4}
    assert len(read(merlin, club)["boards"]) == 200
    assert "200 of 200 played today" in merlin.get("/").text


def test_the_dashboard_counts_each_clubs_own_length(merlin, morgana):
    fives, fours = found(merlin, "Fives"), found(merlin, "Fours", length=4)
    join(morgana, fives), join(morgana, fours)
    game = daily(merlin, TODAY)
    win(merlin, game), play_daily(morgana, TODAY, 2), play_daily(morgana, TODAY, 2, length=4)
    dashboard = strip_tags(merlin.get("/").text)
    assert "Fives2 of 2 played today" in dashboard
    assert "Fours1 of 2 played today" in dashboard
    result = merlin.get(f"/games/{game['id']}/clubs/").text
    assert "Also: Fours (4 letters)" in strip_tags(result)
    assert result.count(f'aria-label="{answer_of(game)},') == 1


def test_a_clubs_page_has_no_empty_table(merlin, morgana):
    club = found(merlin)
    join(morgana, club)
    assert 'id="daily-table"' not in page_of(merlin, club)
    play_daily(morgana, TODAY, 2)
    assert 'id="daily-table"' in page_of(merlin, club)
    assert 'id="champions"' not in page_of(merlin, club)


def test_the_table_as_text(merlin, morgana, new_guest):
    club = found(merlin)
    join(morgana, club), join(new_guest(), club, "Idle")
    for client, row in (
        (merlin, 2),
        (morgana, 2),
        (join(new_guest(), club, "דנה"), 3),
        (join(new_guest(), club, "Al"), 6),
    ):
        play_daily(client, TODAY, row)
    assert merlin.get(f"/clubs/{club['id']}/").context["daily"]["text"].split("\n") == [
        "The Smiths",
        "Wizordle daily table, 2–8 March 2026",
        "",
        "🥇 Merlin: 5 points",
        "🥇 Morgana: 5 points",
        "🥉 \u200e\u2068דנה\u2069: 4 points",
        "4. Al: 1 point",
        "",
        f"http://testserver/clubs/{club['id']}/open/",
    ]
    assert morgana.get(f"/clubs/{club['id']}/open/").url == f"/clubs/{club['id']}/"


@pytest.mark.parametrize("asked", ["soon", "0001-01-01", "9999-12-31", "\0"])
def test_any_date_gives_a_page(merlin, asked):
    shown = merlin.get(f"/clubs/{found(merlin)['id']}/", {"date": asked}).context["date"]
    assert date(2026, 2, 23) <= shown <= date(2026, 3, 3)


def meet(client, club, day, time, tz, name="The Smiths"):
    fields = {"name": name, "tz": tz, "meeting_day": day, "meeting_time": time}
    return client.post(f"/clubs/{club['id']}/settings/", fields)


def test_the_weekly_time_follows_both_zones_clock_changes(merlin, guest, time_machine):
    club = found(merlin)
    assert "Give a time" in meet(merlin, club, 6, "", "Europe/London").text
    meet(merlin, club, 6, "18:00", "Europe/London")
    join(guest, club).cookies["zone"] = "-480:America/Los_Angeles"
    for now, shown in (
        ("2026-03-01T18:29Z", "Sunday 1 March, 10:00"),
        ("2026-03-01T18:31Z", "Sunday 8 March, 11:00"),
        ("2026-03-23T00:00Z", "Sunday 29 March, 10:00"),
    ):
        time_machine.move_to(now)
        assert f"Next: {shown}" in page_of(guest, club)
    # On that morning the clocks skip 01:30.
    meet(merlin, club, 6, "01:30", "Europe/London")
    assert read(guest, club)["next_meeting"] == "2026-03-29T01:30:00.000Z"
    meet(merlin, club, "", "01:30", "Europe/London")
    assert guest.get(f"/clubs/{club['id']}/calendar.ics").status_code == 404


@pytest.mark.parametrize("zone", ["Europe/London", "Pacific/Auckland", "America/Los_Angeles", "Asia/Kolkata"])
def test_another_reader_finds_the_calendars_times_right_for_five_years(merlin, zone, time_machine):
    """dateutil knows the zone only from what the file says of it."""
    club = found(merlin)
    meet(merlin, club, 6, "18:00", zone, name="Smith; Jones, END:VEVENT")
    reply = merlin.get(f"/clubs/{club['id']}/calendar.ics")
    assert reply["Content-Type"].startswith("text/calendar")
    text = reply.text.replace("\r\n ", "")
    assert r"SUMMARY:Smith\; Jones\, END:VEVENT: Wizordle together" in text.splitlines()
    zones = tzical(StringIO(text))
    event = text[text.index("BEGIN:VEVENT") :]
    name, start = re.search(r"DTSTART;TZID=(.+):(\w+)", event).groups()
    first = datetime.fromisoformat(start).replace(tzinfo=zones.get(name))
    for meeting in islice(rrulestr(re.search(r"RRULE:\S+", event)[0], dtstart=first), 0, 260, 3):
        time_machine.move_to(meeting.astimezone(UTC) - timedelta(days=3))
        assert datetime.fromisoformat(read(merlin, club)["next_meeting"]) == meeting.astimezone(UTC)
