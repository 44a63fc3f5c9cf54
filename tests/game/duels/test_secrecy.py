import json
import re

import pytest

from accounts.services import rename_player
from game.models import AnswerFigures
from game.stats import answer_figures
from leaderboard.ratings import replay
from tests.support import challenges
from tests.support.boards import answer_of, lose, play, win
from tests.support.duels import duel, read, solve, verdict

pytestmark = pytest.mark.usefixtures("words")

OF_A_GAME = [
    "/games/{}/",
    "/review/{}/",
    *("/api/games/{}" + end for end in ("", "/counted", "/ratings", "/rivals")),
]


@pytest.fixture
def rare_word(monkeypatch):
    """So that no page holds it by chance."""
    monkeypatch.setattr("game.duels.rules.pick_answer", lambda *_: "vixen")
    return "vixen"


def shown_to(client, *paths):
    """Without its tags, since a page may spell a word in tiles."""
    text = " ".join(client.get(path).getvalue().decode() for path in paths).lower()
    return text + re.sub(r"<[^>]*>|\s", "", text)


def test_no_path_leads_to_the_word_of_an_undecided_duel(rare_word, merlin, morgana, moderator):
    first = solve(merlin)
    assert first["answer"] == rare_word
    assert rare_word not in json.dumps(first["share"]).lower()
    retry = lose(merlin, merlin.call(f"/api/games/{first['id']}/retry", row=1).json())
    assert retry["answer"] != rare_word
    sendings = [{"game": first["id"]}, {"word": " VIXEN"}, {"word": rare_word, "language": "other"}]

    def check(own):
        for body in (*sendings, {"game": retry["id"]}):
            assert merlin.call("/api/challenges", **body).json()["code"] == "not_allowed"
        assert not merlin.get(f"/review/{first['id']}/").context["can_challenge"]
        assert first["id"] not in merlin.get("/challenges/").text
        for game in (first, *own):
            assert morgana.call(f"/api/games/{game['id']}/retry", row=1).status_code == 404
            assert morgana.call("/api/challenges", game=game["id"]).status_code in (403, 404)
        of_games = [path.format(game["id"]) for game in (first, *own) for path in OF_A_GAME]
        own_pages = ["/", "/stats/", "/stats/history/", "/profile/data/", "/api/duels", "/api/notices"]
        seen = shown_to(morgana, *of_games, *own_pages)
        assert rare_word not in seen
        assert "merlin" not in seen
        assert rare_word not in shown_to(morgana, f"/players/{merlin.player.pk}/", "/leaderboard/")
        assert "morgana" not in shown_to(merlin, *of_games, *own_pages)
        assert rare_word not in shown_to(moderator, "/admin/leaderboard/rankedwin/")
        answer_figures.roll_up()
        assert not AnswerFigures.objects.filter(word=rare_word).exists()

    check([])
    second = play(morgana, duel(morgana), "bikes")
    assert first["id"] not in json.dumps(second)
    check([second])
    # A refusal would tell her that she had found it.
    assert morgana.call("/api/challenges", word=rare_word).status_code == 200

    win(morgana, second, 3)
    assert rare_word not in shown_to(merlin, "/api/notices")
    answer_figures.roll_up()
    assert AnswerFigures.objects.get(word=rare_word).games == 2
    assert [merlin.call("/api/challenges", **body).status_code for body in sendings] == [200] * 3


def test_a_profile_tells_others_nothing_of_a_waiting_board(merlin, morgana):
    def played(viewer):
        return viewer.get(f"/players/{merlin.player.pk}/").context["stats"].overall.played

    solve(merlin)
    assert (played(merlin), played(morgana)) == (1, 0)
    solve(morgana)
    assert played(morgana) == 1


def test_a_setter_learns_nothing_by_typing_challenges(merlin):
    game = duel(merlin)
    replies = [merlin.call("/api/challenges", word=word).json() for word in (answer_of(game), "gnome")]
    assert replies[0] == replies[1] == {"code": "not_allowed", "message": "Finish your duel first."}


def test_a_decided_board_is_a_challenge_with_its_starter_which_the_rival_plays_for_fun(merlin, morgana):
    first, _ = solve(merlin), solve(morgana)
    token = challenges.make(merlin, game=first["id"])
    attempt = challenges.begin(morgana, token)
    assert attempt["rows"] == first["rows"][:1]
    win(morgana, attempt, 2)
    assert [one["knew_word"] for one in challenges.results(morgana, token)] == [False, True]


def test_blocking_or_renaming_in_mid_race_reveals_and_voids_nothing(clock, merlin, morgana):
    first, second = solve(merlin), duel(morgana)
    before = read(merlin, first)
    merlin.call(f"/api/friends/{morgana.player.pk}/block")
    morgana.call(f"/api/friends/{merlin.player.pk}/block")
    rename_player(merlin.player, "Emrys")
    assert (read(merlin, first), read(morgana, second)) == (before, second)
    assert win(morgana, second, 2)["duel"]["verdict"]["rival"]["nickname"] == "Emrys"
    assert (verdict(merlin, first), challenges.news(merlin)) == (("lost", "sooner"), ["You lost a duel."])


def test_a_download_has_the_players_duels_under_their_own_games(merlin, morgana):
    games = solve(merlin, 20), solve(morgana, 30)
    replay.catch_up()
    for client, game, outcome in zip((merlin, morgana), games, ("won", "lost"), strict=True):
        data = json.loads(client.get("/profile/data/").getvalue())
        assert [(one["id"], one["verdict"]["outcome"]) for one in data["duels"]] == [(game["id"], outcome)]
        assert [one["game_id"] for one in data["rated_rounds"]] == [game["id"]]
