from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from django.core.management import call_command
from django.db import connection

from accounts.models import Player
from accounts.services import merge_guest
from clubs import access, services
from clubs.champions import settle_all
from clubs.models import Champion, Club
from clubs.serializers import serialize_club
from game.daily.services import open_daily
from game.languages import ENGLISH
from game.models import Result
from game.play.services import guess
from tests.support.boards import daily, win
from tests.support.clubs import found, join, page_of, play_daily, read, table
from tests.support.words import MISSES

DAY = timedelta(days=1)
AUCKLAND, LOS_ANGELES = "Pacific/Auckland", "America/Los_Angeles"
ZONES = ["Pacific/Kiritimati", AUCKLAND, "Asia/Kolkata", "Europe/London", LOS_ANGELES, "Etc/GMT+12"]


def champions(club):
    return sorted(Champion.objects.filter(club=club["id"]).values_list("name", "points"))


def finish(player, day, row, length=5, zone=UTC):
    game = open_daily(player, day=day, length=length, language=ENGLISH, zone=zone)
    for number, word in enumerate([*MISSES[length][: (row or 7) - 1], game.answer][:6], start=1):
        guess(player, game.pk, row=number, word=word)


def test_the_best_five_dates_count_and_equal_points_share_a_place(merlin, morgana, guest, time_machine):
    club = found(merlin)
    join(morgana, club), join(guest, club, "Gran")
    for day, row in enumerate([4, 6, 1, None, 3, 4, 4], start=2):
        time_machine.move_to(f"2026-03-0{day}T12:00Z")
        play_daily(merlin, f"2026-03-0{day}", row)
        if day < 6:
            play_daily(morgana, f"2026-03-0{day}", 3 if day == 2 else 2)
    play_daily(guest, "2026-03-07", 1)
    play_daily(guest, "2026-03-08", 1, length=4)
    assert table(guest, club) == [(1, "Merlin", 19), (1, "Morgana", 19), (3, "Gran", 0)]
    days = merlin.get(f"/clubs/{club['id']}/").context["own_days"]
    assert [(cell["points"], cell["dropped"]) for cell in days] == [
        *((3, False), (1, True), (6, False), (0, False), (4, False), (3, False), (3, False))
    ]


def test_a_seasons_edge_in_auckland_and_los_angeles(merlin, morgana, new_guest, time_machine):
    club = found(merlin, tz=AUCKLAND)
    join(morgana, club)
    visitor, kiwi = new_guest(), new_guest()
    time_machine.move_to("2026-03-08T02:00Z")
    play_daily(merlin, "2026-03-08", 4, tz=AUCKLAND), play_daily(kiwi, "2026-03-08", 1, tz=AUCKLAND)
    # Monday evening in Auckland, and Sunday evening in Los Angeles.
    time_machine.move_to("2026-03-09T05:00Z")
    play_daily(merlin, "2026-03-09", 1, tz=AUCKLAND)
    play_daily(morgana, "2026-03-08", 2, tz=LOS_ANGELES), play_daily(visitor, "2026-03-08", 3, tz=LOS_ANGELES)
    join(visitor, club, "Angeleno"), join(kiwi, club, "Kiwi")
    assert table(morgana, club)[:2] == [(1, "Merlin", 6), (2, "Angeleno", 0)]
    # The week was over for Kiwi when they joined, and not for Angeleno.
    assert table(merlin, club, "2026-03-08") == [
        *((1, "Morgana", 5), (2, "Angeleno", 4), (3, "Merlin", 3), (4, "Kiwi", 0))
    ]
    merlin.cookies["zone"], morgana.cookies["zone"] = f"780:{AUCKLAND}", f"-420:{LOS_ANGELES}"
    assert "Today is the season's last day" in page_of(morgana, club)
    assert "settled on Tuesday at 02:00" in page_of(merlin, club, date="2026-03-08")

    for moment, crowned in (("12:59:59", []), ("13:00:00", [("Morgana", 5)])):
        time_machine.move_to(f"2026-03-09T{moment}Z", tick=False)
        settle_all()
        assert champions(club) == crowned


def test_a_champion_is_kept_though_they_leave_before_the_job_runs(merlin, morgana, time_machine):
    club = found(merlin)
    play_daily(join(morgana, club), "2026-03-02", 1), play_daily(merlin, "2026-03-02", 2)
    time_machine.move_to("2026-04-01T12:00Z")
    morgana.call(f"/api/clubs/{club['id']}/leave")
    call_command("rebuild_clubs")
    assert champions(club) == [("Morgana", 6)]
    assert "Week of 2 March 2026" in page_of(merlin, club)


@pytest.mark.parametrize(("row", "crowned"), [(1, ["Morgana"]), (2, ["Merlin", "Morgana"]), (3, ["Merlin"])])
def test_a_result_that_is_committed_after_its_season_was_settled(
    merlin, morgana, time_machine, django_capture_on_commit_callbacks, row, crowned
):
    club = found(merlin)
    play_daily(merlin, "2026-03-02", 2)
    join(morgana, club)
    time_machine.move_to("2026-03-09T12:59:59Z")
    with django_capture_on_commit_callbacks(execute=True):
        play_daily(morgana, "2026-03-08", row, tz="Etc/GMT+12")
        # The job can't see it yet.
        late = Result.objects.get(player=morgana.player)
        Result.objects.filter(pk=late.pk).delete()
        time_machine.shift(2)
        settle_all()
        assert champions(club) == [("Merlin", 5)]
        late.save()
    assert [name for name, _ in champions(club)] == crowned


def test_a_season_that_is_due_is_settled_before_a_guests_games_arrive(merlin, morgana, guest, time_machine):
    club = found(merlin)
    join(morgana, club)
    play_daily(merlin, "2026-03-02", 2), play_daily(guest, "2026-03-02", 1)
    time_machine.move_to("2026-03-10T12:00Z")
    merge_guest(guest=guest.player, account=morgana.player)
    settle_all()
    assert table(merlin, club, "2026-03-02") == [(1, "Morgana", 6), (2, "Merlin", 5)]
    assert champions(club) == [("Merlin", 5)]


def test_a_board_finished_after_its_date_is_shown_and_scores_nothing(merlin, time_machine):
    club, game = found(merlin), daily(merlin, "2026-03-02", tz="UTC")
    time_machine.move_to("2026-03-03T01:01Z")
    win(merlin, game)
    seen = read(merlin, club, "2026-03-02")
    assert (seen["table"][0]["points"], seen["boards"][0]["from_archive"]) == (0, True)


def test_the_command_and_the_metric_of_seasons_that_are_due(merlin, settings, time_machine):
    def waiting():
        text = merlin.get("/metrics", headers={"Authorization": "Bearer t"}).text
        return float(text.rpartition("wizordle_site_club_recounts ")[2].split()[0])

    settings.METRICS_TOKEN = "t"
    club = found(merlin)
    play_daily(merlin, "2026-03-02", 2)
    time_machine.move_to("2026-03-10T12:00Z")
    assert (waiting(), champions(club)) == (1, [])
    call_command("rebuild_clubs")
    assert (waiting(), champions(club)) == (0, [("Merlin", 5)])


class NaiveClub:
    """The rules as the manual gives them, from a list of what was played and who joined when."""

    def __init__(self, club, games):
        self.club, self.games = club, games
        self.joined, self.titles, self.settled = {}, set(), set()

    def season(self, day):
        if self.club.season == "week":
            return [day + (number - day.weekday()) * DAY for number in range(7)]
        return [each for number in range(-31, 32) if (each := day + number * DAY).month == day.month]

    def admit(self, player, now):
        running = [game["day"] for game in self.games[player] if game["live"] and game["over_at"] > now]
        self.joined[player] = (now, self.season(min([now.astimezone(self.club.zone).date(), *running]))[0])

    def points(self, day):
        season, totals = self.season(day), {}
        for player, (joined_at, since) in self.joined.items():
            scored = [
                7 - game["row"]
                for game in self.games[player]
                if game["row"]
                and game["live"]
                and game["length"] == self.club.length
                and game["day"] in season
                if game["day"] >= since or game["at"] >= joined_at
            ]
            totals[player.pk] = sum(sorted(scored)[::-1][: 5 if len(season) == 7 else 20])
        return totals

    def settle(self, days, now):
        for season in {tuple(self.season(day)) for day in days} - self.settled:
            if now >= datetime.combine(season[-1] + DAY, time(1), ZoneInfo("Etc/GMT+12")):
                self.settled.add(season)
                totals = self.points(season[0])
                best = max(totals.values())
                self.titles |= {(season[0], pk, best) for pk, total in totals.items() if 0 < total == best}

    def check(self, day):
        totals = self.points(day)
        viewer = access.find_holder(next(iter(self.joined)), self.club.pk)
        assert {
            line["id"]: (line["points"], line["place"]) for line in serialize_club(viewer, day)["table"]
        } == {
            pk: (points, 1 + sum(other > points for other in totals.values()))
            for pk, points in totals.items()
        }


@pytest.mark.parametrize("seed", range(3))
def test_the_tables_and_champions_agree_with_a_naive_count(seed, time_machine):
    """Over five weeks that hold a month's end and the clock changes of three of the zones."""
    rng, now = Random(seed), datetime(2026, 3, 2, 14, tzinfo=UTC)
    zones = {Player.objects.create(username=f"player{at}"): ZoneInfo(zone) for at, zone in enumerate(ZONES)}
    players, games, models = list(zones), {player: [] for player in zones}, []
    for season, founder in zip(("week", "week", "month"), rng.sample(players, 3), strict=True):
        club = services.found(founder, name="Any", season=season, tz=rng.choice(ZONES))
        models.append(NaiveClub(club, games))
        models[-1].admit(founder, now)
    days = [date(2026, 3, 2) + number * DAY for number in range(37)]

    while now.date() < days[-1]:
        now += timedelta(minutes=rng.randint(1, 130))
        time_machine.move_to(now, tick=False)
        for model in models:
            model.settle(days, now)
        player, model, roll = rng.choice(players), rng.choice(models), rng.random()
        if roll < 0.7:
            today = now.astimezone(zones[player]).date()
            day, length = today - rng.choice([0] * 9 + [1]) * DAY, rng.choice([5] * 9 + [4])
            if not any((game["day"], game["length"]) == (day, length) for game in games[player]):
                row, over_at = (
                    rng.choice([None, *range(1, 7)]),
                    datetime.combine(day + DAY, time(), zones[player]),
                )
                over_at = over_at.astimezone(UTC) + timedelta(hours=1)
                finish(player, day, row, length, zones[player])
                games[player].append(
                    {
                        "day": day,
                        "length": length,
                        "row": row,
                        "at": now,
                        "over_at": over_at,
                        "live": now < over_at,
                    }
                )
        elif roll < 0.8 and player not in model.joined:
            services.join(player, model.club.invite)
            model.admit(player, now)
        elif 0.8 <= roll < 0.82 and player in model.joined and len(model.joined) > 1:
            services.leave(player, model.club.pk)
            del model.joined[player]
        elif 0.82 <= roll < 0.9:
            settle_all()
        elif roll >= 0.9:
            model.check(now.date() - rng.randrange(8) * DAY)

    settle_all()
    for model in models:
        for day in days[::5]:
            model.check(day)
        assert set(model.club.champions.values_list("start", "player", "points")) == model.titles != set()


@pytest.mark.django_db(transaction=True)
@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
def test_settling_that_is_doubled_and_killed_while_members_come_and_go(monkeypatch, time_machine):
    players = [Player.objects.create(username=f"player{number}") for number in range(13)]
    club, save, chance = services.found(players[0], name="Busy"), Club.save, Random(1)
    for player in players:
        services.join(player, club.invite)
        finish(player, date(2026, 3, 2), None if player == players[0] else 3)
    time_machine.move_to("2026-06-01T12:00Z")

    def die_now_and_then(*arguments, **options):
        save(*arguments, **options)
        if chance.random() < 0.1:
            raise InterruptedError

    def work(player):
        try:
            for step in ("leave", "join", "leave", "join"):
                with suppress(InterruptedError):
                    settle_all()
                with suppress(InterruptedError):
                    getattr(services, step)(player, club.invite if step == "join" else club.pk)
        finally:
            connection.close()

    with monkeypatch.context() as patch, ThreadPoolExecutor(4) as pool:
        patch.setattr(Club, "save", die_now_and_then)
        list(pool.map(work, players[1:]))
    settle_all()
    assert sorted(Champion.objects.values_list("player", "points")) == [(each.pk, 4) for each in players[1:]]
    assert Club.objects.get().members.filter(is_owner=True).count() == 1
