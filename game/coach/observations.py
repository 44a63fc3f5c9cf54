"""Plain remarks on a player's habits. Each gives its figures, and is left out if there are too few."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean, median
from typing import Any

from core.sentences import Plural, Sentence, together
from game.coach.clues import Slip
from game.coach.judging import given_rows
from game.languages import Language
from game.play.models import Result

_FEWEST_TIMES = 3
_FEWEST_GUESSES = 5
# A row is slow if it takes this many times as long as the others, and this many seconds more.
_SLOW_RATIO, _SLOW_SECONDS = 1.5, 5


def observe(games: Sequence[Result]) -> list[dict[str, Any]]:
    """`games` have all been appraised. Each remark is a stored `Sentence`, with its topic and language.

    Habits differ between languages, so each is observed alone, starting with the one played most.
    """
    by_language: defaultdict[Language, list[Result]] = defaultdict(list)
    for game in games:
        by_language[game.language].append(game)
    return [
        {"topic": topic, "language": language.code} | said.stored()
        for language, own in sorted(by_language.items(), key=lambda group: -len(group[1]))
        for topic, remark_on in (("openers", _on_openers), ("clues", _on_clues), ("pace", _on_pace))
        if (said := remark_on(own))
    ]


def _on_openers(games: Sequence[Result]) -> Sentence | None:
    """Openers of different lengths aren't compared."""
    opened = [game for game in games if not given_rows(game, None)]
    if len(opened) < _FEWEST_TIMES:
        return None
    openers = Counter(game.guesses[0][0] for game in opened)
    [(favourite, times)] = openers.most_common(1)
    if times < _FEWEST_TIMES:
        return together(
            Plural(
                "You vary your opener: {count} different word.",
                "You vary your opener: {count} different words.",
                count=len(openers),
            ),
            _record(opened),
        )
    own = [game for game in opened if game.guesses[0][0] == favourite]
    others = [game for game in opened if game.length == len(favourite) and game.guesses[0][0] != favourite]
    said = [Sentence("Your favourite opener is {word}.", word=own[0].language.upper(favourite)), _record(own)]
    if len(others) >= _FEWEST_TIMES:
        said += [
            Plural(
                "You also played other {count}-letter openers.",
                "You also played other {count}-letter openers.",
                count=len(favourite),
            ),
            _record(others),
        ]
    return together(*said)


def _record(games: Sequence[Result]) -> Sentence:
    if rows := [game.row for game in games if game.row]:
        return Plural(
            "You solved {solved} of those {count} games, on row {row:.1f} on average.",
            "You solved {solved} of those {count} games, on row {row:.1f} on average.",
            solved=len(rows),
            count=len(games),
            row=mean(rows),
        )
    return Plural(
        "You solved none of those {count} games.", "You solved none of those {count} games.", count=len(games)
    )


def _on_clues(games: Sequence[Result]) -> Sentence | None:
    guesses = sum(len(game.guesses) - 1 for game in games)
    if guesses < _FEWEST_GUESSES:
        return None
    wasted = [slips for game in games if game.appraisal for slips in game.appraisal["wasted"]]
    if not wasted:
        return Plural(
            "You made {count} guess after row 1, and wasted no clue in it.",
            "You made {count} guesses after row 1, and wasted no clue in any of them.",
            count=guesses,
        )
    said = Plural(
        "You wasted a clue in {some} of your {count} guess after row 1.",
        "You wasted a clue in {some} of your {count} guesses after row 1.",
        some=len(wasted),
        count=guesses,
    )
    [(slip, times)] = Counter(slip for slips in wasted for slip in slips).most_common(1)
    return together(said, _habit(Slip(slip), times)) if times >= _FEWEST_TIMES else said


def _habit(slip: Slip, times: int) -> Sentence:
    match slip:
        case Slip.MOVED_VIOLET:
            # Translators: “Those” are guesses that wasted a clue.
            return Plural(
                "In {count} of those, you didn't keep a violet letter in its place.",
                "In {count} of those, you didn't keep a violet letter in its place.",
                count=times,
            )
        case Slip.DROPPED_YELLOW:
            # Translators: “Those” are guesses that wasted a clue.
            return Plural(
                "In {count} of those, you left out a yellow letter.",
                "In {count} of those, you left out a yellow letter.",
                count=times,
            )
        case Slip.SAME_PLACE:
            # Translators: “Those” are guesses that wasted a clue.
            return Plural(
                "In {count} of those, you tried a yellow letter in the same place again.",
                "In {count} of those, you tried a yellow letter in the same place again.",
                count=times,
            )
        case Slip.REUSED_GREY:
            # Translators: “Those” are guesses that wasted a clue.
            return Plural(
                "In {count} of those, you used a grey letter again.",
                "In {count} of those, you used a grey letter again.",
                count=times,
            )


def _on_pace(games: Sequence[Result]) -> Sentence | None:
    """By medians, since a board may lie open for hours. Row 1 is left out: it takes no thought."""
    taken: defaultdict[int, list[float]] = defaultdict(list)
    for game in games:
        for row, ((_, before), (_, after)) in enumerate(pairwise(game.guesses), 2):
            taken[row].append(after - before)
    usual = {row: median(seconds) for row, seconds in taken.items() if len(seconds) >= _FEWEST_GUESSES}
    if len(usual) < 2:
        return None
    slowest = max(usual, key=usual.__getitem__)
    rest = median(seconds for row in taken.keys() - {slowest} for seconds in taken[row])
    if usual[slowest] >= max(rest * _SLOW_RATIO, rest + _SLOW_SECONDS):
        # Translators: `slow` and `usual` are durations: “under a second”, “9 seconds”, “3 minutes”.
        return Sentence(
            "Row {row} is where you lose time. It usually takes you {slow}, and your other rows {usual}.",
            row=slowest,
            slow=_duration(usual[slowest]),
            usual=_duration(rest),
        )
    overall = median(seconds for times in taken.values() for seconds in times)
    # Translators: `usual` is a duration: “under a second”, “9 seconds”, “3 minutes”.
    return Sentence("No one row holds you up. A guess usually takes you {usual}.", usual=_duration(overall))


def _duration(seconds: float) -> Sentence:
    if seconds < 1:
        return Sentence("under a second")
    if seconds < 120:
        return Plural("1 second", "{count} seconds", count=round(seconds))
    return Plural("1 minute", "{count} minutes", count=round(seconds / 60))
