"""The database's order of a challenge's boards, held to `FinishedBoard`'s own."""

from random import Random
from unittest.mock import patch

import pytest

from accounts.models import Player
from game.challenges import standings
from game.challenges.models import Challenge
from game.challenges.standings import FinishedBoard, Standings, recording_of
from game.models import Game
from tests.support.challenges import make

pytestmark = pytest.mark.usefixtures("words")


def guesses(row, seconds):
    """With no row, it is missed."""
    return [["bikes", 0.5]] * (row - 1) + [["crane", seconds]] if row else [["bikes", seconds]] * 6


@pytest.fixture
def challenge(merlin):
    """Sixty have played it, with many ties."""
    challenge, chance = Challenge.objects.get(pk=make(merlin, word="crane")), Random(0)
    for player in Player.objects.bulk_create(Player(username=f"Player{n}", is_bot=n < 4) for n in range(60)):
        row = chance.choice([0, 1, 3, 3, 6])
        Game.objects.create(
            player=player,
            challenge=challenge,
            mode="challenge",
            length=5,
            answer="crane",
            guesses=guesses(row, chance.choice([9, 10.25, 100])),
            status="won" if row else "lost",
            by_token=chance.random() < 0.1,
        )
    return challenge


@pytest.mark.parametrize("recorded", [[], guesses(1, 1), guesses(3, 10.25), guesses(0, 5)])
def test_every_slice_has_the_right_boards_and_places(challenge, merlin, recorded):
    challenge.guesses, games = recorded, list(challenge.attempts.order_by("started_at", "pk"))
    knowing = {None, games[7].player_id, games[8].player_id}
    boards = [FinishedBoard.of(game.player, game, game.player_id in knowing) for game in games]
    boards = [recording_of(challenge)] * bool(recorded) + boards
    boards.sort(key=lambda board: (not board.competes, board.rank))
    ranks = [board.rank for board in boards]
    expected = [
        (one.player, ranks.index(one.rank) + 1 if one.row and one.competes else None) for one in boards
    ]
    with patch.object(standings, "ids_who_know", return_value=knowing):
        found = Standings(challenge, merlin.player)
    assert len(found) == len(expected)
    assert [found.board_of(player).place for player, _ in expected] == [place for _, place in expected]
    own = next((at for at, board in enumerate(boards) if board.player == merlin.player), 5)
    edges = {0, max(own - 1, 0), own, own + 1, own + 2, len(boards)}
    for wanted in [slice(None), *(slice(start, stop) for start in edges for stop in edges if start <= stop)]:
        assert [(board.player, board.place) for board in found[wanted]] == expected[wanted], wanted


def test_a_page_reads_only_its_own_boards(challenge, merlin):
    with patch.object(Game, "from_db", wraps=Game.from_db) as read:
        page = merlin.get(challenge.get_absolute_url(), {"page": 2}).text
    assert (read.call_count, page.count('<div class="board">')) == (24, 24)


def test_a_player_sees_their_own_board_once_on_every_page(challenge, morgana):
    fields = {"mode": "challenge", "length": 5, "answer": "crane", "status": "won"}
    Game.objects.create(player=morgana.player, challenge=challenge, guesses=guesses(5, 1), **fields)
    pages = [morgana.get(challenge.get_absolute_url(), {"page": page}).text for page in (1, 2, 3)]
    assert [page.count('<li class="you">') for page in pages] == [1, 1, 1]
    assert sum(page.count('<div class="board">') for page in pages) == 61 + 2
