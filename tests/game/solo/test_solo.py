from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.test import Client

from game.models import Game, Result
from game.play import results
from game.words.lists import Difficulty
from tests.support.words import DEFINITIONS, LEXICON, MISSES

pytestmark = pytest.mark.usefixtures("words")

NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)


class Solo:
    def __init__(self, client, **options):
        self.client = client
        self.first = client.call("/api/games", **{"length": 5, "difficulty": "normal"} | options).json()
        self.path = f"/api/games/{self.first['id']}"
        self.answer = Game.objects.get(pk=self.first["id"]).answer

    def guess(self, row, word):
        return self.client.call(f"{self.path}/guesses", row=row, word=word)

    def read(self):
        return self.client.get(self.path).json()


def test_a_win_shows_the_row_the_time_and_the_points(merlin):
    with time_machine.travel(NOON, tick=False) as clock:
        game = Solo(merlin)
        game.guess(1, "bikes")
        clock.shift(83.25)
        won = game.guess(2, game.answer).json()

    assert (won["status"], won["points"], won["seconds"]) == ("won", 5, 83.25)
    assert won["rows"][1] == {"word": game.answer, "marks": "22222"}
    assert (won["answer"], won["definition"]) == (game.answer, DEFINITIONS[game.answer])
    result = Result.objects.get()
    assert (result.mode, result.outcome, result.row, result.points, result.ranked) == (
        "solo",
        "won",
        2,
        5,
        True,
    )
    assert result.guesses == [["bikes", 0], [game.answer, 83.25]]


@pytest.mark.parametrize("length", [4, 5, 6])
def test_six_misses_lose_and_only_then_is_the_answer_sent(guest, length):
    game = Solo(guest, length=length)
    replies = [
        game.first,
        *(game.guess(row, word).json() for row, word in enumerate(MISSES[length], start=1)),
    ]

    for reply in replies[:-1]:
        assert reply["status"] == "playing"
        assert {reply[field] for field in ("answer", "points", "seconds", "definition", "share")} == {None}
        assert f'"{game.answer}"' not in repr(reply).replace("'", '"')
    lost = replies[-1]
    assert (lost["status"], lost["answer"], lost["points"], lost["seconds"]) == ("lost", game.answer, 0, None)


def test_a_refused_guess_costs_nothing(merlin):
    game = Solo(merlin)
    game.guess(1, "bikes")
    refused = [game.guess(2, word) for word in ("book", "qqqqq", "bikes")]
    assert [(reply.status_code, reply.json()["code"]) for reply in refused] == [
        (400, "wrong_length"),
        (400, "not_a_word"),
        (400, "already_played"),
    ]
    assert len(game.read()["rows"]) == 1


def test_hard_mode_is_enforced(merlin):
    game = Solo(merlin, hard=True)
    Game.objects.update(answer="cynic")
    game.guess(1, "cecum")
    assert game.guess(2, "candy").json()["code"] == "hard_mode"


def test_a_guess_is_safe_to_send_twice_even_the_last(merlin):
    game = Solo(merlin)
    assert [game.guess(1, word).status_code for word in ("bikes", " BIKES ", "tales")] == [200, 200, 409]
    assert [game.guess(2, game.answer).json()["status"] for _ in range(2)] == ["won", "won"]
    assert game.guess(3, "tales").json()["code"] == "stale"
    assert Result.objects.count() == 1


def test_the_open_game_is_found_again_on_another_device(merlin):
    assert merlin.get("/api/games/current").json()["code"] == "not_found"
    game = Solo(merlin)
    game.guess(1, "bikes")
    phone = Client()
    phone.force_login(merlin.player)
    assert phone.get("/api/games/current").json()["rows"] == game.read()["rows"] != []


@pytest.mark.parametrize("how", ["leave", "start another"])
@pytest.mark.parametrize(("guesses", "status"), [(0, "void"), (1, "lost")])
def test_walking_away_is_a_loss_unless_no_guess_was_made(merlin, how, guesses, status):
    game = Solo(merlin)
    if guesses:
        game.guess(1, "bikes")
    for _ in range(2):
        merlin.call(f"{game.path}/leave") if how == "leave" else Solo(merlin)

    assert (game.read()["status"], game.read()["points"]) == (status, 0)
    assert list(Result.objects.values_list("finish", flat=True)) == ["left"] * guesses
    assert game.guess(guesses + 1, game.answer).json()["code"] == "stale"


@pytest.mark.parametrize("difficulty", Difficulty)
def test_every_answer_of_the_difficulty_comes_before_any_repeats(merlin, difficulty):
    answers = LEXICON.answers(4, difficulty)
    met = [Solo(merlin, length=4, difficulty=difficulty).answer for _ in range(len(answers) + 1)]
    assert sorted(met[:-1]) == list(answers)
    assert met[-1] == met[0]


def test_nobody_reads_or_plays_anothers_game(merlin, morgana, stranger):
    game = Solo(merlin)
    for client, code in ((morgana, "not_found"), (stranger, "signed_out")):
        replies = [
            client.get(game.path),
            client.call(f"{game.path}/guesses", row=1, word="bikes"),
            client.call(f"{game.path}/leave"),
        ]
        assert {reply.json()["code"] for reply in replies} == {code}
    assert (game.read()["status"], game.read()["rows"]) == ("playing", [])


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"null",
        b"\xff\xfe",
        b"[" * 5000,
        b'{"length": 5}',
        b'{"length": 7, "difficulty": "normal"}',
        b'{"length": "5", "difficulty": "normal"}',
        b'{"length": 5.5, "difficulty": "normal"}',
        b'{"length": 5, "difficulty": "hard"}',
        b'{"length": 5, "difficulty": "\\ud800"}',
        b'{"length": 5, "difficulty": "normal", "hard": "yes"}',
    ],
    ids=lambda body: repr(body[:50]),
)
def test_a_malformed_body_is_invalid_and_leaves_the_open_game_alone(merlin, body):
    game = Solo(merlin)
    reply = merlin.post("/api/games", body, content_type="application/json")
    assert (reply.status_code, reply.json()["code"]) == (400, "invalid")
    assert game.read()["status"] == "playing"


@pytest.mark.parametrize("body", [{"row": True, "word": "bikes"}, {"row": 1, "word": 12345}, {"row": 1}])
def test_a_malformed_guess_names_the_field(merlin, body):
    reply = merlin.call(f"{Solo(merlin).path}/guesses", **body).json()
    assert reply["code"] == "invalid"
    assert reply["message"].startswith("row: " if body["row"] is True else "word: ")


def test_games_past_the_daily_cap_are_unranked(merlin, monkeypatch):
    monkeypatch.setattr(results, "RANKED_GAMES_A_DAY", 2)
    for when in (NOON, NOON, NOON, NOON + timedelta(hours=12)):
        with time_machine.travel(when):
            game = Solo(merlin)
            game.guess(1, game.answer)
    assert list(Result.objects.order_by("pk").values_list("ranked", flat=True)) == [True, True, False, True]


def test_tabs_that_race_use_one_row_and_leave_one_game_open(site):
    player = site.guest()
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda _: player.post("/api/games", length=5, difficulty="normal"), range(6)))
        path = f"/api/games/{player.get('/api/games/current').json()['id']}"
        replies = list(threads.map(lambda word: player.post(f"{path}/guesses", row=1, word=word), MISSES[5]))

    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 5
    assert len(player.get(path).json()["rows"]) == 1
    statuses = site.sql("SELECT status FROM game_game WHERE player_id = %s ORDER BY 1", player.id)
    assert statuses == [("playing",)] + [("void",)] * 5


def test_a_late_copy_of_a_new_game_request_starts_nothing(merlin, morgana):
    game = Solo(merlin, key="tap-1")
    game.guess(1, "bikes")
    again = Solo(merlin, key="tap-1").first
    assert (again["id"], again["status"], len(again["rows"])) == (game.first["id"], "playing", 1)
    assert Solo(morgana, key="tap-1").first["id"] != game.first["id"]
    assert Solo(merlin, key="tap-2").first["id"] != game.first["id"]


def test_a_page_that_warned_of_no_loss_causes_none(merlin):
    untouched = Solo(merlin)
    game = Solo(merlin, unless_loss=True)
    assert untouched.read()["status"] == "void"
    game.guess(1, "bikes")
    for reply in (
        merlin.call(f"{game.path}/leave?unless_loss=true"),
        merlin.call("/api/games", length=5, difficulty="normal", unless_loss=True),
    ):
        assert reply.json()["code"] == "stale"
    assert game.read()["status"] == "playing"
