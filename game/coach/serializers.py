"""A player's progress as the API, their download and the Stats page give it."""

from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import Any

from accounts.models import Player
from core.sentences import Sentence
from game.coach.models import Progress
from game.coach.progress import FEWEST_GAMES
from game.languages import ENGLISH, language_of


def serialize_progress(player: Player) -> dict[str, Any]:
    fields = ("games", "skill", "luck", "trend", "observations")
    stored = Progress.objects.filter(player=player).values(*fields).first()
    if stored is None:
        return {"games": 0, "skill": None, "luck": None, "trend": [], "observations": []}
    said = [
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
        point
        | {"across": round(100 * number / gaps, 1)}
        | {name: datetime.fromisoformat(point[name]) for name in ("start", "end")}
        for number, point in enumerate(progress["trend"])
    ]
    habits = {
        language_of(code): list(said)
        for code, said in groupby(progress["observations"], itemgetter("language"))
    }
    return progress | {"trend": trend, "fewest_games": FEWEST_GAMES, "habits": habits}
