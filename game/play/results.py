"""Storing finished boards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.db.models import Exists, F, OuterRef

from accounts.models import Player
from core.zones import sites_midnight_before
from game.play import signals
from game.play.models import Match, PlayedRound, Result
from game.rules.finishes import Finish

RANKED_GAMES_A_DAY = 200
RANKED_CUSTOM_ROUNDS_A_DAY = 15
LEAST_SECONDS_A_ROW = 1

_RESULTS_A_PAGE = 1000


def record(results: Sequence[Result]) -> None:
    """Store different players' results of one moment. Call this in the transaction that ends their boards."""
    past_a_limit = _past_a_limit([result for result in results if result.ranked])
    for result in results:
        if result.ranked and result.player_id in past_a_limit:
            result.ranked, result.unranked_because = False, past_a_limit[result.player_id]
        result.ranked = result.ranked and result.finish != Finish.VOID
        result.place_ranked = result.place_ranked and result.ranked
        result.time_ranked = result.time_ranked and _has_plausible_time(result)
    Result.objects.bulk_create(results)
    signals.results_recorded.send(None, results=results)


def complete_early_results(played: PlayedRound, *, rival_stayed: bool) -> None:
    """Give those who went before a round's end what only its end decides."""
    early = Result.objects.filter(game_id=played.pk, answer="")
    signals.results_recorded.send(None, results=list(early))
    place_ranked = F("ranked") if rival_stayed else False
    early.update(answer=played.answer, spelling=played.spelling, place_ranked=place_ranked)


def delete_unshared(player: Player) -> None:
    """Before a player is deleted. Only their boards in rounds that another player can look back on stay."""
    own = player.results.all()
    shared = Result.objects.filter(game_id=OuterRef("game_id"), player__isnull=False).exclude(player=player)
    # A leaver's round may still be running, with its other results yet to come.
    unshared = own.exclude(Exists(shared)).exclude(answer="").values("game_id")
    rounds = PlayedRound.objects.filter(pk__in=unshared)
    matches = set(rounds.values_list("match", flat=True))
    rounds.delete()
    Match.objects.filter(pk__in=matches, rounds=None).delete()
    Result.objects.filter(game_id__in=unshared).delete()


def _has_plausible_time(result: Result) -> bool:
    """Not if it is faster than anyone types, or if the server's clock went back between two guesses."""
    if result.seconds is None or result.row is None:
        return True
    moments = [seconds for _, seconds in result.guesses]
    return result.seconds >= (result.row - 1) * LEAST_SECONDS_A_ROW and moments == sorted(moments)


def _past_a_limit(results: Sequence[Result]) -> dict[int | None, Result.Unranked]:
    """Those of the players who have had their fill of ranked games today."""
    if not results:
        return {}
    midnight = sites_midnight_before(results[0].finished_at)
    todays = Result.objects.filter(
        player__in=[result.player_id for result in results], finished_at__gte=midnight, ranked=True
    )
    # Counted here: a day's rows are few, and the ORM takes longer to build a count than to fetch them.
    played = list(todays.values_list("player", "mode"))
    games = Counter[int | None](player_id for player_id, _ in played)
    custom = Counter[int | None](who for who, mode in played if mode == Result.Mode.CUSTOM.value)
    past = {}
    for result in results:
        if games[result.player_id] >= RANKED_GAMES_A_DAY:
            past[result.player_id] = Result.Unranked.TOO_MANY_GAMES
        elif result.mode == Result.Mode.CUSTOM and custom[result.player_id] >= RANKED_CUSTOM_ROUNDS_A_DAY:
            past[result.player_id] = Result.Unranked.TOO_MANY_CUSTOM
    return past


def for_download(player: Player) -> Iterator[Mapping[str, Any]]:
    """All their results, oldest first. Read in pages, since a pooler may forbid a server-side cursor."""
    rest = rows = player.results.order_by("finished_at", "pk").values()
    while page := list(rest[:_RESULTS_A_PAGE]):
        for row in page:
            finish = Finish(row["finish"])
            yield row | {
                "language": row["language"].code,
                "spelling": row["spelling"] or row["answer"],
                "outcome": finish.outcome,
                "left": finish is Finish.LEFT or row["removed"],
            }
        moment, last_id = page[-1]["finished_at"], page[-1]["id"]
        rest = rows.filter(finished_at__gte=moment).exclude(finished_at=moment, pk__lte=last_id)
