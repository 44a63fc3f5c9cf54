"""A player's progress as the API, their download and the Stats page give it."""

from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import Any, Literal

from typing_extensions import TypedDict

from accounts.models import Player
from core.sentences import Sentence
from core.shapes import Moment
from game.coach.models import Progress
from game.coach.progress import FEWEST_GAMES
from game.languages import ENGLISH, language_of


class TrendPointJson(TypedDict):
    start: Moment
    end: Moment
    games: int
    skill: int
    luck: int


class ObservationJson(TypedDict):
    topic: Literal["openers", "clues", "pace"]
    language: str
    text: str


class ProgressJson(TypedDict):
    """Until there are figures, `games` is 0 and the means are null."""

    games: int
    skill: int | None
    luck: int | None
    trend: list[TrendPointJson]
    observations: list[ObservationJson]


def serialize_progress(player: Player) -> ProgressJson:
    stored = (
        Progress.objects.filter(player=player)
        .values("games", "skill", "luck", "trend", "observations")
        .first()
    )
    if stored is None:
        return {"games": 0, "skill": None, "luck": None, "trend": [], "observations": []}
    said: list[ObservationJson] = [
        {
            "topic": each["topic"],
            # What an earlier version stored names none.
            "language": each.get("language", ENGLISH.code),
            "text": str(Sentence.restored(each)),
        }
        for each in stored["observations"]
    ]
    return {**stored, "observations": said}


def progress_chart(player: Player) -> dict[str, Any]:
    """Each point of the trend gains its dates, and its place across the chart in per cent."""
    progress = serialize_progress(player)
    gaps = len(progress["trend"]) - 1
    trend = [
        {
            **point,
            "across": round(100 * number / gaps, 1),
            "start": datetime.fromisoformat(point["start"]),
            "end": datetime.fromisoformat(point["end"]),
        }
        for number, point in enumerate(progress["trend"])
    ]
    habits = {
        language_of(code): list(said)
        for code, said in groupby(progress["observations"], itemgetter("language"))
    }
    return {**progress, "trend": trend, "fewest_games": FEWEST_GAMES, "habits": habits}
