from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from leaderboard.ratings.models import LoggedBoard, LoggedRound, Rating
from leaderboard.ratings.replay import catch_up, rebuild
from tests.support.migrating import released_database, upgrade


@pytest.mark.drill
def test_logged_rounds_keep_their_rules_and_the_upgrade_logs_the_rest(db, tmp_path):
    with released_database(tmp_path) as old:
        players = old("accounts.Player").objects
        farmer, spare, first, second = (players.create(username=f"Player{n}") for n in range(4))
        guest, began = players.create(username="Guest1234", is_guest=True), timezone.now() - timedelta(days=1)
        won, missed = {"outcome": "won", "place": 1, "row": 3}, {"outcome": "lost"}
        left = missed | {"left": True}

        def store(minute, *boards, answer="crane"):
            shared = {"game_id": uuid4(), "mode": "vs", "length": 5, "answer": answer, "ranked": True}
            shared |= {"guesses": [["slate", 1]] * 3, "finished_at": began + timedelta(minutes=minute)}
            return [old("game.Result").objects.create(player=who, **shared, **end) for who, end in boards]

        stayed, walked, _ = store(0, (farmer, missed), (spare, left), (guest, missed))
        logged = old("leaderboard.LoggedRound").objects.create(pk=stayed.game_id)
        for result, finish in ((stayed, 100), (walked, 101)):
            rating = old("leaderboard.Rating").objects.create(player=result.player)
            logged.boards.create(rating=rating, result_id=result.pk, ended_at=began, finish=finish)
        old("leaderboard.Replay").objects.create(since=began)
        store(1, (first, won), (second, missed))
        with_guest = store(2, (first, won), (second, missed), (guest, missed))[0].game_id
        store(3, (first, won), (second, missed), (None, missed | {"bot_name": "Owl Bot"}))
        store(4, (first, missed), (second, left))
        running = store(5, (first, left), answer="")[0].game_id
        upgrade()

        for bring_up_to_date in (catch_up, rebuild):
            bring_up_to_date()
            ratings = Rating.objects.order_by("player").values_list("value", "rounds", "rivals")
            assert list(ratings)[:3] == [(1579, 1, 1), (1421, 1, 1), (1579, 2, 0)]
        assert LoggedBoard.objects.count() == 6
        assert LoggedRound.objects.get(pk=with_guest).had_guest
        assert not LoggedRound.objects.filter(pk=running).exists()
