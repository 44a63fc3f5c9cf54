"""The stored ratings against one plain pass over the results, which shares only openskill with the site."""

from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from io import StringIO
from itertools import combinations, groupby
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from openskill.models import PlackettLuce

from accounts.models import Player
from accounts.services import delete_player
from game.models import Result
from leaderboard.ratings import log, replay
from leaderboard.ratings.models import LoggedBoard, Rating, Replay
from tests.support.races import store_round


@pytest.fixture(autouse=True)
def _small_steps(monkeypatch):
    monkeypatch.setattr(replay, "BOARDS_AT_ONCE", 17)


def cast(count=6):
    return [Player.objects.create(username=f"Player{n}", is_guest=n == 0) for n in range(count)]


def play_any(rng, players):
    """At any time in the last two days, so rounds are stored out of order and some pairs meet too often."""
    endings = defaultdict(list)
    # The first is a guest, who spoils every round that they are in.
    for player in rng.sample(players[rng.random() < 0.8 :], rng.choice([2, 2, 3, 5])):
        endings[rng.choice(["solved"] * 5 + ["unsolved", "unsolved", "left", "void"])].append(player)
    at = timezone.now() - timedelta(days=2 * rng.random())
    mode = rng.choice(["vs"] * 8 + ["custom", "party"])
    return store_round(*endings.pop("solved", []), **endings, at=at, mode=mode)


def expected():
    """Each player's (rating, rounds, rivals), and each rated result's change."""
    model, met = PlackettLuce(mu=1500, sigma=250, beta=125, tau=2.5), Counter()
    ratings, rounds, changes = defaultdict(model.rating), Counter(), {}
    counted = Result.objects.filter(mode="vs", struck=False, player__off_boards=False).exclude(
        game_id__in=Result.objects.filter(player__is_guest=True).values("game_id")
    )
    solvers, rivals = set(), defaultdict(set)
    for moment, group in groupby(
        counted.exclude(finish="void").order_by("finished_at"), lambda r: r.finished_at
    ):
        boards = sorted(group, key=lambda board: board.player_id)
        pairs = [(timezone.localdate(moment), a.player_id, b.player_id) for a, b in combinations(boards, 2)]
        if any(met[pair] < 10 for pair in pairs):
            met.update(pairs)
            ranks = [board.place or (9 if board.finish == "left" else 8) for board in boards]
            before = [ratings[board.player_id] for board in boards]
            after = model.rate([[model.rating(each.mu, each.sigma)] for each in before], ranks=ranks)
            for board, [new] in zip(boards, after, strict=True):
                if board.finish == "solved":
                    solvers.add(board.player_id)
                else:
                    new.mu = min(new.mu, ratings[board.player_id].mu)
                rivals[board.player_id] |= {other.player_id for other in boards if other != board}
                changes[board.pk] = round(new.mu) - round(ratings[board.player_id].mu)
                ratings[board.player_id] = new
                rounds[board.player_id] += 1
    return {
        player: (round(ratings[player].mu), count, len(rivals[player] & solvers))
        for player, count in rounds.items()
    }, changes


def stored():
    ratings = Rating.objects.filter(rounds__gt=0).values_list("player", "value", "rounds", "rivals")
    changes = LoggedBoard.objects.filter(change__isnull=False).values_list("result_id", "change")
    return {player: tuple(figures) for player, *figures in ratings}, dict(changes)


@pytest.mark.django_db
@pytest.mark.parametrize("zone", ["UTC", "Pacific/Auckland"])
def test_replaying_the_log_gives_the_stored_ratings(settings, zone):
    settings.TIME_ZONE = zone
    rng, players = Random(zone), cast()
    for _ in range(200):
        play_any(rng, players)
        if rng.random() < 0.1:
            replay.catch_up(seconds=0)
    replay.catch_up()
    assert stored() == expected()
    assert LoggedBoard.objects.filter(verdict="met_often").exists()
    assert not Replay.objects.exists()

    whole_log = list(LoggedBoard.objects.order_by("pk").values())
    LoggedBoard.objects.update(verdict="rated", mu=1, sigma=1, rounds=1, change=1)
    Rating.objects.update(value=9000, rounds=1, rivals=5, has_solved=False)
    call_command("rebuild_ratings", stdout=(said := StringIO()))
    assert said.getvalue() == "Rebuilt the ratings. Rated players: 5.\n"
    assert list(LoggedBoard.objects.order_by("pk").values()) == whole_log
    assert stored() == expected()


def test_jobs_that_race_and_die_while_rounds_end_apply_each_round_once(transactional_db, monkeypatch):
    players, summarise, chance, deaths = cast(), replay._summarise, Random(0), []

    def die_now_and_then(rating_ids):
        if chance.random() < 0.3:
            deaths.append(rating_ids)
            raise InterruptedError
        return summarise(rating_ids)

    def work(seed):
        rng = Random(seed)
        try:
            for _ in range(15):
                play_any(rng, players)
                with suppress(InterruptedError):
                    replay.catch_up(seconds=0)
        finally:
            connection.close()

    with monkeypatch.context() as patch, ThreadPoolExecutor(4) as pool:
        patch.setattr(replay, "_summarise", die_now_and_then)
        list(pool.map(work, range(4)))
    replay.catch_up()
    assert deaths
    assert stored() == expected()


def test_a_strike_rates_everyone_as_if_those_boards_had_not_been_played(moderator):
    rng, players = Random(1), cast()
    for _ in range(60):
        play_any(rng, players)
    replay.catch_up()
    honest = stored()
    wins = list(players[1].results.filter(mode="vs", finish="solved").values_list("pk", flat=True))

    def act(action):
        moderator.post("/admin/leaderboard/rankedwin/", {"action": action, "_selected_action": wins})
        replay.catch_up()
        assert stored() == expected()
        return stored()

    assert act("strike") != honest
    assert act("restore") == honest
    assert players[1].pk not in act("strike_players")[0]
    assert act("restore_players") == honest


@pytest.mark.django_db
def test_a_rebuild_takes_in_strikes_that_were_made_behind_its_back():
    rng, players = Random(2), cast()
    for _ in range(40):
        play_any(rng, players)
    replay.catch_up()
    honest = stored()
    for struck in (True, False):
        Player.objects.filter(pk=players[1].pk).update(off_boards=struck)
        players[2].results.update(struck=struck)
        replay.rebuild()
        assert stored() == expected()
        assert (stored() != honest) is struck


@pytest.mark.django_db
def test_deleting_accounts_changes_no_other_rating_even_after_a_rebuild():
    rng, players = Random(3), cast()
    for _ in range(60):
        play_any(rng, players)
    cheat, leavers, stayers = players[1], players[1:4], players[4:]
    cheat.off_boards = True
    cheat.save()
    replay.catch_up()
    ratings, changes = stored()
    for player in leavers:
        delete_player(player)
    replay.rebuild()
    assert stored()[1] == changes
    assert all(stored()[0][player.pk] == ratings[player.pk] for player in stayers)


@pytest.mark.django_db
def test_a_new_round_does_not_wait_for_a_long_replay_nor_does_anyone_see_an_old_rating():
    _, one, other, *rest = cast()
    for hours in range(100, 0, -1):
        store_round(one, other, at=timezone.now() - timedelta(hours=3 * hours))
    replay.catch_up()
    before = stored()[0]
    log.ask_for_replay(LoggedBoard.objects.all())
    store_round(*rest)
    replay.catch_up(seconds=0)
    assert Replay.objects.exists()
    assert before.items() < stored()[0].items()
    assert stored() == expected()


@pytest.mark.django_db
def test_with_nothing_to_do_the_job_only_reads(django_assert_max_num_queries):
    rng, players = Random(4), cast()
    for _ in range(30):
        play_any(rng, players)
    replay.catch_up()
    with django_assert_max_num_queries(2) as queries:
        replay.catch_up()
    assert all(query["sql"].startswith("SELECT") for query in queries)
