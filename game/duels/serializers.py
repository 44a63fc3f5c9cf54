"""All that a player may see of a duel. Until it is decided, that is nothing of the rival but their pace."""

from collections.abc import Iterable, Mapping
from typing import Annotated
from uuid import UUID

from typing_extensions import TypedDict

from accounts.models import Player
from core.sentences import Plural, Sentence
from core.shapes import Among, Moment
from core.times import iso
from game.duels import deadlines, endings, rules
from game.duels.models import UNDECIDED, Duel
from game.play.models import Game, Result
from game.play.recordings import serialize_recording
from game.play.serializers import serialize_game
from game.play.shapes import DuelVerdictJson, GameDuelJson, GameJson
from game.rules.board import ROWS
from game.rules.finishes import Finish, Why

LATEST_LISTED = 10


class PlayedDuelJson(TypedDict):
    """A duel in which the player's own board is over."""

    id: str
    """Of their own game."""
    language: str
    length: int
    finish: Annotated[str, Among(Finish)]
    row: int | None
    seconds: float | None
    lapses_at: Moment | None
    """While it waits."""
    ended_at: Moment | None
    verdict: DuelVerdictJson | None


class DuelsJson(TypedDict):
    playing: GameJson | None
    waiting: list[PlayedDuelJson]
    """Oldest first. A board stays here while it is being raced."""
    latest: list[PlayedDuelJson]
    """The last ten that were decided or became void, newest first."""


def serialize_duel(game: Game) -> GameDuelJson:
    duel = Duel.objects.of_game(game.pk).get()
    results = _results_of([duel])
    # Another request may have ended the board since `game` was read.
    own = None if game.playing else results[game.pk]
    setters = None if game.pk == duel.pk else results[duel.pk]
    return {
        "recording": serialize_recording(setters.answer, setters.guesses) if setters else None,
        "rival_timed_out": setters is not None and _timed_out(setters),
        "verdict": _verdict(duel, own, results) if own else None,
        "ends_at": iso(game.started_at + rules.TIME_LIMIT),
        "finish": own.finish if own else None,
        "lapses_at": iso(duel.lapses_at) if own and not duel.ended_at else None,
    }


def serialize_duels(player: Player) -> DuelsJson:
    deadlines.apply_for(player)
    playing = deadlines.open_boards().filter(player=player).first()
    waiting = Duel.objects.filter(UNDECIDED, setter=player, waiting_since__isnull=False)
    ended = Duel.objects.of_player(player).exclude(UNDECIDED)
    return {
        "playing": serialize_game(playing) if playing else None,
        "waiting": serialize_played(player, waiting.order_by("waiting_since")),
        "latest": serialize_played(player, ended.order_by("-ended_at")[:LATEST_LISTED]),
    }


def serialize_played(player: Player, duels: Iterable[Duel]) -> list[PlayedDuelJson]:
    """Passes over one in which their board is still open."""
    listed = list(duels)
    results = _results_of(listed)
    return [
        {
            "id": str(own.game_id),
            "language": duel.language.code,
            "length": duel.length,
            "finish": own.finish,
            "row": own.row,
            "seconds": own.seconds,
            "lapses_at": None if duel.ended_at else iso(duel.lapses_at),
            "ended_at": iso(duel.ended_at),
            "verdict": _verdict(duel, own, results),
        }
        for duel in listed
        for own in map(results.get, duel.game_ids)
        if own and own.player_id == player.pk
    ]


def _timed_out(result: Result) -> bool:
    return result.finish in (Finish.MISSED, Finish.IDLE) and len(result.guesses) < ROWS


def _results_of(duels: Iterable[Duel]) -> dict[UUID, Result]:
    results = Result.objects.filter(game_id__in=[game_id for duel in duels for game_id in duel.game_ids])
    return {result.game_id: result for result in results.select_related("player")}


def _verdict(duel: Duel, own: Result, results: Mapping[UUID, Result]) -> DuelVerdictJson | None:
    if duel.ended_at is None:
        return None
    if own.rival_game is None:
        return {
            "outcome": "void",
            "why": Why.LAPSED if duel.state == Duel.State.LAPSED else Why.OUTAGE,
            "text": str(endings.VOID_BECAUSE[duel.state]),
            "rival": None,
            "gap": None,
        }
    rivals = results[own.rival_game]
    outcome, why = rules.judge(endings.run_of(own), endings.run_of(rivals))
    gap, on_the_clocks = None, 0
    if own.seconds is not None and rivals.seconds is not None:
        gap = round(abs(own.seconds - rivals.seconds), 3)
        # The sentence stands beside two clocks that show whole seconds, and must agree with them.
        on_the_clocks = abs(int(own.seconds) - int(rivals.seconds)) if gap >= 1 else 0
    return {
        "outcome": outcome,
        "why": why,
        "text": str(_explain(outcome == "won", why, rivals.name, on_the_clocks)),
        "rival": {
            "id": rivals.player_id,
            "nickname": rivals.name,
            "finish": rivals.finish,
            "row": rivals.row,
            "seconds": rivals.seconds,
        },
        "gap": gap,
    }


def _explain(won: bool, why: Why, name: str, gap: int) -> Sentence:
    """Each begins with the name, which may be “A former player”."""
    match why, won:
        case Why.SOONER, True if gap < 1:
            said = Sentence("{name} was slower than you, by less than a second.", name=name)
        case Why.SOONER, False if gap < 1:
            said = Sentence("{name} was quicker than you, by less than a second.", name=name)
        case Why.SOONER, True:
            said = Plural(
                "{name} was {count} second slower than you.",
                "{name} was {count} seconds slower than you.",
                name=name,
                count=gap,
            )
        case Why.SOONER, False:
            said = Plural(
                "{name} was {count} second quicker than you.",
                "{name} was {count} seconds quicker than you.",
                name=name,
                count=gap,
            )
        case Why.SOLVED, True:
            said = Sentence("{name} didn't solve it, and you did.", name=name)
        case Why.SOLVED, False:
            said = Sentence("{name} solved it, and you didn't.", name=name)
        case Why.GUESSED, True:
            said = Sentence("{name} left or made no guess. Your rating rises only with a solve.", name=name)
        case Why.GUESSED, False:
            said = Sentence("{name} didn't solve it either, but guessed and stayed to the end.", name=name)
        case Why.SAME_TIME, _:
            said = Sentence("{name} took exactly as long as you.", name=name)
        case _:
            said = Sentence("{name} didn't solve it either.", name=name)
    return said
