import pytest

from game.daily import everyone
from tests.support.boards import answer_of, daily, lose, play, solo, win
from tests.support.tokens import program_of

pytestmark = pytest.mark.usefixtures("words")


@pytest.fixture
def begin(stranger):
    today = stranger.get("/api/daily").json()["date"]
    return lambda client, length=5: daily(client, today, length)


@pytest.fixture
def crowd(new_guest, begin):
    """Eight have finished: five on row 2, two on row 3, and one who missed. Another is still guessing."""
    for words in [["death"]] * 3 + [["waltz"]] * 2 + [["bikes", "tales"]] * 2:
        client = new_guest()
        game = begin(client)
        play(client, game, *words, answer_of(game))
    client = new_guest()
    lose(client, begin(client))
    win(client, begin(client, 4))
    client = new_guest()
    play(client, begin(client), "waltz")


def read(client, game):
    return client.get(f"/api/games/{game['id']}/everyone").json()


def test_programs_are_compared_with_the_crowd_but_are_not_in_it(merlin, morgana, new_guest, begin, crowd):
    program = program_of(merlin)
    morgana.call("/api/me/bot")
    games = {one: win(one, begin(one), 3) for one in (program, morgana)}
    assert read(program, games[program]) == {"everyone": None}
    for client in (new_guest(), new_guest()):
        win(client, begin(client))
    for client, game in games.items():
        found = read(client, game)["everyone"]
        assert (found["players"], found["distribution"]) == (10, [2, 5, 2, 0, 0, 0])
        assert found["note"] == "You did better than 1 of the 10 others, and as well as 2."


def test_it_waits_for_ten_and_shows_no_rare_or_sensitive_opener(merlin, morgana, begin, crowd):
    ninth = lose(morgana, begin(morgana))
    assert read(morgana, ninth) == {"everyone": None}
    assert "once 10 players" in morgana.get(f"/review/{ninth['id']}/").text
    tenth = win(merlin, begin(merlin), 3)
    assert read(merlin, tenth)["everyone"] == {
        "players": 10,
        "win_percent": 80,
        "mean_row": 2.38,
        "distribution": [0, 5, 3, 0, 0, 0],
        "missed": 2,
        "you": {"row": 3, "ahead_of": 2, "level_with": 2},
        "openers": [{"word": "bikes", "players": 5}],
        "note": "You did better than 2 of the 9 others, and as well as 2.",
    }
    for path in (f"/review/{ninth['id']}/", f"/games/{ninth['id']}/"):
        assert "It got away from 1 of the 9 others too." in morgana.get(path).text


def test_it_is_for_those_who_have_finished_that_daily(merlin, morgana, guest, begin, crowd):
    finished = [win(client, begin(client), 2) for client in (morgana, guest)]
    game = begin(merlin)
    assert read(merlin, game)["code"] == "not_allowed"
    assert "others" not in merlin.get(f"/games/{game['id']}/").text
    assert read(merlin, finished[0])["code"] == "not_found"
    assert read(merlin, win(merlin, solo(merlin)))["code"] == "not_found"


def test_a_large_crowd_is_counted_once_for_all(merlin, morgana, guest, begin, crowd, monkeypatch):
    monkeypatch.setattr(everyone, "_CACHED_FROM_PLAYERS", 10)
    counts = [
        read(client, win(client, begin(client), row))["everyone"]
        for client, row in ((merlin, 2), (morgana, 2), (guest, 5))
    ]
    assert [count and count["players"] for count in counts] == [None, 10, 10]
    assert counts[2]["you"] == {"row": 5, "ahead_of": 1, "level_with": 0}
