from datetime import datetime, time, timedelta
from functools import partial
from random import Random
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from accounts.models import Player
from accounts.services import delete_player, rename_player, suspend_player
from core.refusals import Refusal
from game.duels.rules import Seeker, Waiting, pair
from game.languages import ENGLISH
from game.models import Duel, Result
from game.words.loading import apply_shipment
from leaderboard.ratings.models import LoggedBoard
from tests.support.boards import answer_of, solo
from tests.support.duels import duel, is_chasing, leave, read, solve, verdict, walk_out
from tests.support.friends import befriend
from tests.support.overlap import overlaps
from tests.support.tokens import program_of
from tests.support.words import DEFINITIONS, WORDS

on_postgres = pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite's writers take turns")

LOCKS = 'FOR (NO KEY )?UPDATE|INSERT INTO "accounts_friendsstamp"|UPDATE "accounts_player"'
CRANE, SLATE = Waiting("a", 2, "crane"), Waiting("b", 3, "slate")


@pytest.mark.parametrize(
    ("seeker", "expected"),
    [
        (Seeker(1), CRANE),
        (Seeker(2), SLATE),
        (Seeker(1, avoided={2}), SLATE),
        (Seeker(1, meetings={2: 2}), CRANE),
        (Seeker(1, meetings={2: 3}), SLATE),
        (Seeker(1, words=["crane"], waiting=5), SLATE),
        (Seeker(1, words=["crane", "slate", "ghost"]), "brick"),
        # Once the list has no other, a word may come again: a waiting one, or one that wasn't met lately.
        (Seeker(1, words=["crane", "slate", "ghost", "brick"]), CRANE),
        (Seeker(1, words=["crane", "brick", "ghost"], avoided={2, 3}), "ghost"),
    ],
)
def test_a_seeker_gets_the_oldest_board_that_they_may_or_a_fresh_word(seeker, expected):
    answers = ["crane", "slate", "ghost", "brick"]
    assert pair(seeker, [CRANE, SLATE], answers, {"crane", "slate"}, Random()) == expected


def test_one_who_has_met_every_word_cant_foretell_the_next():
    newest_first = ["crane", "slate", "ghost", "brick"]
    drawn = {pair(Seeker(1, newest_first), [], newest_first, (), Random(seed)) for seed in range(20)}
    assert drawn == {"ghost", "brick"}


def test_no_word_is_in_two_undecided_duels():
    with pytest.raises(Refusal, match="Every word of that length is in a duel"):
        pair(Seeker(2), [CRANE], ["crane"], {"crane"}, Random())


def test_a_board_is_raced_once_it_is_over_and_only_once(words, merlin, morgana, new_account):
    first = duel(merlin)
    assert (first["mode"], first["length"], first["given_rows"], len(first["rows"])) == ("duel", 5, 1, 1)
    assert first["rows"][0]["word"] != answer_of(first)
    assert (first["duel"]["recording"], first["duel"]["verdict"]) == (None, None)
    second = duel(morgana)
    assert not is_chasing(second)
    assert answer_of(second) != answer_of(first)

    leave(morgana, second)
    leave(merlin, first)
    chasers = [duel(new_account(name)) for name in ("Nimue", "Gawain", "Percival")]
    assert [game["rows"] for game in chasers[:2]] == [second["rows"], first["rows"]]
    assert [answer_of(game) for game in chasers[:2]] == [answer_of(second), answer_of(first)]
    assert not is_chasing(chasers[2])


def test_asking_again_gives_the_same_board(words, merlin):
    solo(merlin, key="one")
    game = duel(merlin, key="one")
    assert game["mode"] == "duel"
    assert duel(merlin, length=4)["id"] == merlin.get("/api/duels").json()["playing"]["id"] == game["id"]
    leave(merlin, game)
    assert duel(merlin, key="one")["id"] == game["id"] != duel(merlin, key="two")["id"]


def test_each_language_and_length_has_its_own_boards(languages, merlin, morgana):
    set_in_spanish = walk_out(merlin, language="es")
    assert not is_chasing(walk_out(morgana))
    assert not is_chasing(walk_out(morgana, language="es", length=6))
    assert walk_out(morgana, language="es")["spelling"] == set_in_spanish["spelling"]


def test_five_waiting_boards_let_one_race_but_not_set_the_pace(words, merlin, morgana):
    assert len({walk_out(merlin)["answer"] for _ in range(5)}) == 5
    refused = merlin.call("/api/duels", length=4).json()
    assert refused["code"] == "not_allowed"
    assert refused["message"].startswith("You have 5 boards waiting")
    walk_out(morgana, length=4)
    assert is_chasing(duel(merlin, length=4))


@pytest.mark.parametrize("setter_goes", [False, True])
def test_two_players_meet_three_times_a_day(clock, words, merlin, morgana, setter_goes):
    for _ in range(5):
        walk_out(merlin)
    assert is_chasing(walk_out(morgana))
    if setter_goes:
        delete_player(merlin.player)
    assert [is_chasing(walk_out(morgana)) for _ in range(3)] == [True, True, False]
    assert setter_goes or not is_chasing(duel(merlin))
    clock.shift(timedelta(days=1))
    assert is_chasing(duel(morgana))


def test_a_block_either_way_keeps_two_apart(words, merlin, morgana):
    merlin.call(f"/api/friends/{morgana.player.pk}/block")
    assert not any(is_chasing(walk_out(client)) for client in (merlin, morgana, merlin))


def test_a_suspended_players_board_waits_until_they_are_back(words, merlin, morgana):
    walk_out(merlin)
    suspend_player(merlin.player)
    assert not is_chasing(walk_out(morgana))
    Player.objects.update(is_active=True)
    assert is_chasing(duel(morgana))


def test_the_days_meetings_are_forgotten_at_the_sites_midnight(words, merlin, morgana, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    midnight = datetime.combine(timezone.localdate() + timedelta(days=2), time(), ZoneInfo("Asia/Tokyo"))
    with time_machine.travel(midnight - timedelta(minutes=1)):
        for _ in range(4):
            walk_out(merlin)
        assert [is_chasing(walk_out(morgana)) for _ in range(4)] == [True, True, True, False]
    with time_machine.travel(midnight):
        assert is_chasing(duel(morgana))


def test_nobody_is_given_a_word_that_has_since_been_banned(words, merlin, morgana):
    apply_shipment(ENGLISH, "later", WORDS | {walk_out(merlin)["answer"]: WORDS["xxxxx"]}, DEFINITIONS)
    assert not is_chasing(duel(morgana))


def test_guests_tokens_and_bots_have_no_duel(words, guest, merlin, morgana):
    program, game = program_of(merlin), duel(merlin)
    assert program_of(morgana) and morgana.call("/api/me/bot").json()["bot"]  # noqa: PT018
    replies = [
        *(client.call("/api/duels") for client in (guest, program, morgana)),
        program.call(f"/api/games/{game['id']}/guesses", row=2, word="bikes"),
        merlin.call("/api/me/bot"),
    ]
    assert [reply.json()["code"] for reply in replies] == ["not_allowed"] * 5
    assert guest.get("/api/duels").json() == {"playing": None, "waiting": [], "latest": []}


@on_postgres
def test_two_seekers_at_once_never_share_a_board(transactional_db, words, new_account):
    def set_up(number):
        Duel.objects.all().delete()
        walk_out(new_account(f"Setter{number}"))
        return None, *(partial(duel, new_account(f"{name}{number}")) for name in ("Nimue", "Gawain"))

    for _, one, other in overlaps(set_up, after="FOR (NO KEY )?UPDATE|game_duel"):
        assert sorted(map(is_chasing, (one, other))) == [False, True]
        assert answer_of(one) != answer_of(other)


@on_postgres
@pytest.mark.parametrize("meanwhile", ["is deleted", "is renamed", "looks"])
def test_a_duel_is_decided_once_whatever_its_setter_does(
    transactional_db, clock, words, new_account, meanwhile
):
    def set_up(number):
        setter, chaser = new_account(f"Setter{number}"), new_account(f"Chaser{number}")
        befriend(setter, chaser)
        first, second = solve(setter), duel(chaser)
        clock.shift(timedelta(minutes=5))
        acts = {
            "is deleted": partial(delete_player, setter.player),
            "is renamed": partial(rename_player, setter.player, f"Emrys{number}"),
            "looks": partial(read, setter, first),
        }
        return (first, second, chaser), acts[meanwhile], partial(leave, chaser, second)

    for (first, second, chaser), _, _ in overlaps(set_up, after=LOCKS):
        assert verdict(chaser, second) == ("lost", "solved")
        assert Result.objects.filter(game_id__in=(first["id"], second["id"])).count() == 2
        assert LoggedBoard.objects.filter(round=first["id"]).count() == 2


@on_postgres
def test_a_chaser_can_be_deleted_while_their_friend_looks_at_the_duel(
    transactional_db, clock, words, new_account
):
    def set_up(number):
        setter, chaser = new_account(f"Setter{number}"), new_account(f"Chaser{number}")
        befriend(setter, chaser)
        first, _ = solve(setter), duel(chaser)
        clock.shift(timedelta(minutes=5))
        return None, partial(verdict, setter, first), partial(delete_player, chaser.player)

    for _, seen, _ in overlaps(set_up, after=LOCKS):
        assert seen == ("won", "solved")
