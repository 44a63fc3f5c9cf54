"""What a profile shows: a player's rating, its history, and the records between players."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Max, Min, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from accounts.models import Player
from game.models import Result
from game.play import modes
from game.rules.finishes import Finish
from leaderboard.ratings.models import IS_RATED, LoggedBoard, Rating
from leaderboard.ratings.rules import ROUNDS_TO_SETTLE, Skill

MOST_POINTS = 120


@dataclass(frozen=True)
class History:
    """The rating from before the first round to now, at evenly spaced rounds."""

    values: dict[int, int]  # By the number of rounds played.
    began_at: datetime
    best: int | None  # Since it settled.

    @property
    def top(self) -> int:
        return max(self.values.values()) // 50 * 50 + 50

    @property
    def bottom(self) -> int:
        return (min(self.values.values()) - 1) // 50 * 50

    @property
    def provisional_share(self) -> int:
        """How much of the chart's width, of 100, came before the rating settled."""
        return round(100 * min(1, ROUNDS_TO_SETTLE / max(self.values)))

    @property
    def line(self) -> str:
        """The points of an SVG polyline, in a box of 100 by 100."""
        last, top, height = max(self.values), self.top, self.top - self.bottom
        return " ".join(
            f"{100 * rounds / last:.1f},{100 * (top - value) / height:.1f}"
            for rounds, value in sorted(self.values.items())
        )


def rating_of(player: Player | None) -> Rating | None:
    """None before their first rated round, and while they are struck from the boards."""
    return Rating.objects.filter(player=player, rounds__gt=0, struck=False).first() if player else None


def history_of(rating: Rating) -> History:
    step = -(-rating.rounds // MOST_POINTS)
    boards = rating.boards.filter(IS_RATED)
    ends = boards.aggregate(began_at=Min("ended_at"), best=Max("mu", filter=Q(rounds__gte=ROUNDS_TO_SETTLE)))
    # The best too, so that the line reaches the figure above it.
    sampled = boards.filter(Q(rounds__in=range(step, rating.rounds, step)) | Q(mu=ends["best"]))
    values = {0: Skill().value, rating.rounds: rating.value} | {
        rounds: round(mu) for rounds, mu in sampled.values_list("rounds", "mu") if rounds and mu is not None
    }
    return History(values, ends["began_at"], ends["best"] and round(ends["best"]))


@dataclass
class HeadToHead:
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def rounds(self) -> int:
        return self.won + self.lost + self.drawn


def head_to_heads(player: Player | None, rival_ids: Collection[int]) -> defaultdict[int, HeadToHead]:
    """The player's record against each rival, over the VS and custom rounds and the duels that have ended."""
    records = defaultdict[int, HeadToHead](HeadToHead)
    if player is None:
        return records
    boards = Result.objects.filter(mode__in=modes.names(race=True)).exclude(finish=Finish.VOID)
    own = boards.filter(player=player).exclude(answer="")
    own_rank = own.filter(game_id=Coalesce(OuterRef("rival_game"), OuterRef("game_id"))).values_list(
        Result.RANK
    )
    raced = own.values_list(Coalesce("rival_game", "game_id"))
    theirs = boards.filter(player__in=set(rival_ids) - {player.pk}, game_id__in=raced)
    leads = theirs.annotate(lead=Result.RANK - Subquery(own_rank)).values_list("player", "lead")
    for rival_id, lead, count in leads.annotate(count=Count("*")):
        record = records[rival_id]
        record.won += count * (lead > 0)
        record.lost += count * (lead < 0)
        record.drawn += count * (lead == 0)
    return records


def changes_in(player: Player, game_ids: Collection[str]) -> dict[str, int | None]:
    """What each of these boards did to the player's rating. One that is unrated, so far, is left out."""
    games = dict(player.results.filter(game_id__in=game_ids).values_list("pk", "game_id"))
    rated = LoggedBoard.objects.filter(IS_RATED, rating__player=player, result_id__in=games)
    return {str(games[result]): change for result, change in rated.values_list("result_id", "change")}
