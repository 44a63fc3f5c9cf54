"""The roll-up against a naive count that shares no code with it."""

import uuid
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from django.db import connection, transaction

from accounts.models import Player
from game.models import Result
from game.play import results
from leaderboard import rollup, standings
from leaderboard.models import Recount
from leaderboard.reading import BoardsQuery, read_boards
from leaderboard.rollup import recount_results

# Each is near a month's end, a Monday and a change of the clocks.
EDGES = [
    ("Europe/London", datetime(2024, 3, 31, 1, tzinfo=UTC)),
    ("America/Los_Angeles", datetime(2020, 11, 1, 9, tzinfo=UTC)),
    ("Pacific/Auckland", datetime(2018, 3, 31, 14, tzinfo=UTC)),
    ("America/Havana", datetime(2020, 11, 1, 5, tzinfo=UTC)),
    ("Asia/Kathmandu", datetime(2023, 12, 31, 18, 15, tzinfo=UTC)),
]
TOP = {"points": 20, "row1": 5, "row2": 5, "row3": 5, "first": 5, "quickest": 20}


def cast(count=7):
    return [Player.objects.create(username=f"Player{n}", is_guest=n == 0) for n in range(count)]


def record_any(rng, players, around):
    row = rng.choice([None, 1, 2, 2, 3, 4])
    result = Result(
        game_id=uuid.UUID(int=rng.getrandbits(128)),
        player=rng.choice(players),
        length=rng.choice([4, 5]),
        guesses=[],
        finish="solved" if row else "missed",
        row=row,
        place=row and rng.choice([None, 1, 2]),
        seconds=row and rng.choice([7.5, 9.125, 30]),
        row_points=rng.choice([4, 5]) if row else 0,
        place_points=rng.choice([0, 2]) if row else 0,
        ranked=rng.random() < 0.9,
        place_ranked=rng.random() < 0.6,
        finished_at=around
        + timedelta(minutes=15 * rng.randint(-200, 200), milliseconds=rng.randint(-999, 999)),
    )
    with transaction.atomic():
        results.record([result])
    return result


def naive_boards(zone):
    """{(period, first day, length): {board: [(nickname, value), …]}}, whole and in order."""
    scores = defaultdict(lambda: defaultdict(dict))
    for result in Result.objects.select_related("player").order_by("finished_at"):
        player = result.player
        if (
            result.outcome != "won"
            or not result.ranked
            or result.struck
            or player.is_guest
            or player.off_boards
        ):
            continue
        day = result.finished_at.astimezone(ZoneInfo(zone)).date()
        gains = {"points": result.row_points + result.place_points * result.place_ranked}
        gains |= {f"row{result.row}": 1} if result.row <= 3 else {}
        gains |= {"first": 1} if result.place == 1 and result.place_ranked else {}
        firsts = {"day": day, "week": day - timedelta(day.isoweekday() - 1), "month": day.replace(day=1)}
        for period, first in firsts.items():
            boards = scores[period, first, result.length]
            for board, gain in gains.items():
                boards[board][player.nickname] = (
                    boards[board].get(player.nickname, [0])[0] - gain,
                    result.finished_at,
                )
            if result.row > 1 and result.seconds < boards["quickest"].get(player.nickname, [1e9])[0]:
                boards["quickest"][player.nickname] = (result.seconds, result.finished_at)
    return {
        key: {
            name: [(who, abs(boards[name][who][0])) for who in sorted(boards[name], key=boards[name].get)]
            for name in TOP
        }
        for key, boards in scores.items()
    }


def assert_boards_are_right(zone, around):
    expected = naive_boards(zone)
    assert expected
    empty = {name: [] for name in TOP}
    choices = [
        BoardsQuery(period=period, length=length, date=(around + timedelta(days)).date())
        for period in ("day", "week", "month")
        for length in (4, 5)
        for days in range(-3, 4)
    ]
    for key, choice in {(each.period, each.span.first, each.length): each for each in choices}.items():
        boards, wanted = read_boards(choice, None), expected.pop(key, empty)
        shown = {name: [(entry.nickname, entry.value) for entry in top] for name, top in boards.tops.items()}
        assert shown == {name: whole[: TOP[name]] for name, whole in wanted.items()}, key
        assert boards.players == len(wanted["points"])
    assert not expected


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(15))
def test_any_history_ends_in_the_same_boards_as_a_count_from_scratch(settings, seed):
    rng, players = Random(seed), cast()
    settings.TIME_ZONE, around = EDGES[seed % len(EDGES)]
    for _ in range(120):
        result = record_any(rng, players, around)
        if rng.random() < 0.15:
            rollup.roll_up()
        if rng.random() < 0.1:
            Result.objects.filter(pk=result.pk).update(struck=True)
            recount_results([result])
        if rng.random() < 0.05:
            player = rng.choice(players[:3])
            player.is_guest, player.off_boards = False, rng.random() < 0.5
            player.save()
    for _ in range(2):
        rollup.roll_up()
    assert_boards_are_right(settings.TIME_ZONE, around)


@pytest.mark.django_db
def test_a_change_of_time_zone_counts_everything_again(settings):
    rng, players, (zone, around) = Random(1), cast(), EDGES[2]
    for _ in range(60):
        record_any(rng, players, around)
    rollup.roll_up()
    settings.TIME_ZONE = zone
    rollup.roll_up()
    assert_boards_are_right(zone, around)


@pytest.mark.drill
@pytest.mark.django_db(transaction=True)
def test_roll_ups_that_run_at_once_and_die_midway_while_results_come_in(monkeypatch):
    players, around, chance, adjust = cast(), EDGES[0][1], Random(0), standings._adjust_tallies

    def die_now_and_then(changes):
        adjust(changes)
        if chance.random() < 0.05:
            raise InterruptedError

    def work(seed):
        rng = Random(seed)
        try:
            for _ in range(30):
                record_any(rng, players, around)
                with suppress(InterruptedError):
                    rollup.roll_up()
        finally:
            connection.close()

    with monkeypatch.context() as patch, ThreadPoolExecutor(4) as pool:
        patch.setattr(standings, "_adjust_tallies", die_now_and_then)
        list(pool.map(work, range(4)))
    rollup.roll_up()
    assert_boards_are_right("UTC", around)


@pytest.mark.django_db
def test_three_days_of_backlog_and_a_result_committed_late(monkeypatch):
    monkeypatch.setattr(rollup, "BATCH", 100)
    rng, players, around = Random(2), cast(), EDGES[0][1]
    rollup.roll_up()
    for _ in range(3 * rollup.BATCH):
        record_any(rng, players, around)
    # The earliest ids belong to a transaction that commits only after the others have been rolled up.
    late = list(Recount.objects.order_by("pk")[:20])
    hidden = list(Result.objects.filter(finished_at__in=[recount.moment for recount in late]))
    for model, rows in ((Recount, late), (Result, hidden)):
        model.objects.filter(pk__in=[row.pk for row in rows]).delete()
    rollup.roll_up()
    Result.objects.bulk_create(hidden)
    Recount.objects.bulk_create(late)
    rollup.roll_up()
    assert_boards_are_right("UTC", around)


@pytest.mark.django_db
def test_no_transaction_counts_more_than_a_month_of_a_few_players(monkeypatch):
    rng, players, around = Random(3), cast(), EDGES[0][1]
    for _ in range(100):
        record_any(rng, players, around)
    steps, count = [], standings.count_afresh
    monkeypatch.setattr(standings, "count_afresh", lambda *step: (steps.append(step), count(*step)))
    monkeypatch.setitem(rollup._ROWS_AT_ONCE, connection.vendor, 1500)
    monkeypatch.setitem(rollup._HISTORIES_AT_ONCE, connection.vendor, 4)
    Recount.objects.all().delete()
    rollup.roll_up()
    assert max(len(player_ids) for player_ids, _ in steps) == 2
    assert {span.first.month for _, span in steps if span.period == "month"} == {3, 4}
    assert not Recount.objects.exists()
    assert_boards_are_right("UTC", around)
