"""Storing finished boards."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Count
from django.utils import timezone

from accounts.models import Player
from game import hooks
from game.models import Result

RANKED_GAMES_A_DAY = 200


def record(results: Sequence[Result]) -> None:
    """Store the results of one game or round. Call this in the transaction that ends their boards."""
    tired = _past_the_daily_cap([result for result in results if result.ranked])
    for result in results:
        result.ranked = (
            result.ranked and result.outcome != Result.Outcome.VOID and result.player_id not in tired
        )
        result.place_ranked = result.place_ranked and result.ranked
    Result.objects.bulk_create(results)
    hooks.results_recorded.send(None, results=results)


def reveal_answer(round_id: UUID, answer: str) -> None:
    """Give the answer to those who left the round before its end."""
    Result.objects.filter(game_id=round_id, answer="").update(answer=answer)


def hand_over(*, guest: Player, account: Player) -> None:
    """A guest's games go to the account, unranked. Where both have the same one, the account's stands."""
    own_dailies = set(account.games.exclude(daily_date=None).values_list("daily_date", "length"))
    has_open_solo = account.games.open_solo().exists()
    clashes = [
        game.pk
        for game in guest.games.all()
        if (
            (game.daily_date, game.length) in own_dailies
            if game.daily_date
            else game.playing and has_open_solo
        )
    ]
    guest.games.exclude(pk__in=clashes).update(player=account, ranked=False)
    guest.results.exclude(game_id__in=clashes).exclude(game_id__in=account.results.values("game_id")).update(
        player=account, ranked=False, place_ranked=False
    )


def _past_the_daily_cap(results: Sequence[Result]) -> set[int]:
    if not results:
        return set()
    midnight = timezone.localtime(results[0].finished_at).replace(hour=0, minute=0, second=0, microsecond=0)
    todays = Result.objects.filter(
        player__in=[result.player_id for result in results], finished_at__gte=midnight
    )
    counts = todays.exclude(outcome=Result.Outcome.VOID).values_list("player").annotate(games=Count("*"))
    return {player_id for player_id, games in counts if games >= RANKED_GAMES_A_DAY}
