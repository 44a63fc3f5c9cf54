"""Compares what a release said with what is said today."""

import re
from operator import itemgetter

from game.languages import ENGLISH
from game.words.shipped import shipped_definitions

# What rightly differs after a restart: the time, a clock that waited meanwhile, and who has come back so far.
CHANGING = re.compile(r"\.(now|version|connected|can_start|ready_deadline)$|friends\[\d+\]\.status$")
# What background jobs fill in, in a player's download.
FILLED_IN_LATER = re.compile(r"/profile/data/ \.results\[\d+\]\.(counted|appraisal)$")


def differences(released, today, path=""):
    """Where today's JSON differs from the release's. It may have more fields."""
    if CHANGING.search(path) or (FILLED_IN_LATER.search(path) and not released):
        return
    if path.endswith(".changes"):  # A round's changes of rating come in no stated order.
        released, today = (sorted(each, key=itemgetter("id")) for each in (released, today))
    if isinstance(released, dict) and isinstance(today, dict):
        for key, value in released.items():
            yield from differences(value, today.get(key, "<missing>"), f"{path}.{key}")
    elif isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        for index, pair in enumerate(zip(released, today, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif path.endswith(".definition") and released and today in shipped_definitions(ENGLISH).values():
        return  # An upgrade may reword a shipped definition.
    elif re.search(r"observations\[\d+\]\.text$", path) and _figures(released) == _figures(today):
        return  # The coach's job may have summed the player up again, in today's words.
    elif re.search(r" room.*\.(id|host)$", path) and isinstance(today, int) and today >= 2**32:
        return  # A party gives its players ids of its own for each other.
    elif released != today:
        yield f"{path}: was {released!r}, is {today!r}"


def _figures(text):
    return re.findall(r"\d+|[A-Z]{4,}", text)
