"""Who did best in a challenge: fewer rows, then less time."""

import math
from dataclasses import dataclass, replace

from django.db.models import Q, QuerySet

from accounts.models import Player
from game.challenges.models import Challenge
from game.play.models import Game, Result
from game.rules.board import Board
from game.rules.finishes import Outcome


@dataclass(frozen=True)
class FinishedBoard:
    """A board that is over. Only a person's solve has a place, and not if they knew the word."""

    player: Player
    board: Board
    moments: tuple[float, ...]
    knew_word: bool = False
    by_token: bool = False
    place: int | None = None

    @classmethod
    def of(cls, player: Player, played: Game | Challenge, knew_word: bool = False) -> "FinishedBoard":
        board = Board(played.answer, tuple(word for word, _ in played.guesses), language=played.language)
        by_token = isinstance(played, Game) and played.by_token
        return cls(player, board, tuple(seconds for _, seconds in played.guesses), knew_word, by_token)

    @property
    def competes(self) -> bool:
        return not (self.knew_word or self.by_token or self.player.is_bot)

    @property
    def outcome(self) -> Outcome:
        return "won" if self.board.solved else "lost"

    @property
    def row(self) -> int | None:
        return len(self.moments) if self.board.solved else None

    @property
    def seconds(self) -> float | None:
        return self.moments[-1] if self.board.solved else None

    @property
    def rank(self) -> tuple[float, float]:
        """Lower is better, and all that aren't solved tie. Those who knew the word come last."""
        if self.knew_word:
            return (math.inf, 1)
        return (len(self.moments), self.moments[-1]) if self.board.solved else (math.inf, 0)


def recording_of(challenge: Challenge) -> FinishedBoard | None:
    """The sender's own board, if there is one."""
    return FinishedBoard.of(challenge.sender, challenge) if challenge.guesses else None


def ids_who_know(challenge: Challenge) -> set[int | None]:
    """The players of the round or duel that it was made from, who were all shown its word."""
    if not (challenge.has_starter and challenge.source_id):
        return set()
    rival = Result.objects.filter(game_id=challenge.source_id).values("rival_game")
    boards = Result.objects.filter(Q(game_id=challenge.source_id) | Q(game_id__in=rival))
    return set(boards.values_list("player", flat=True))


def finish_of(challenge: Challenge, game: Game) -> FinishedBoard:
    return FinishedBoard.of(game.player, game, game.player_id in ids_who_know(challenge))


def attempts_seen_by(viewer: Player, *, finished: bool) -> QuerySet[Game]:
    """Every list and count of attempts starts here, so that they agree."""
    games = Game.objects.filter(player__is_active=True).exclude(
        player__in=viewer.blocks_made.values("blocked")
    )
    return games.exclude(status=Game.Status.PLAYING) if finished else games.filter(status=Game.Status.PLAYING)


def standings(challenge: Challenge, viewer: Player) -> list[FinishedBoard]:
    """Best first, and programs last. It holds the word, so ask `services.may_see_boards` first."""
    shown = attempts_seen_by(viewer, finished=True).filter(challenge=challenge).select_related("player")
    knowing = ids_who_know(challenge)
    attempts = [
        FinishedBoard.of(game.player, game, game.player_id in knowing)
        for game in shown.order_by("started_at")
    ]
    if recording := recording_of(challenge):
        source = challenge.source_id and challenge.sender.results.filter(game_id=challenge.source_id).first()
        attempts.insert(0, replace(recording, by_token=bool(source and source.by_token)))
    ordered = sorted(attempts, key=lambda finish: (not finish.competes, finish.rank))
    places: dict[tuple[float, float], int] = {}
    return [
        replace(finish, place=places.setdefault(finish.rank, place))
        if finish.row and finish.competes
        else finish
        for place, finish in enumerate(ordered, 1)
    ]
