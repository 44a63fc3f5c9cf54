"""Who did best in a challenge: fewer rows, then less time."""

import math
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Case, FloatField, Q, QuerySet, When, Window
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce, Rank

from accounts.models import Player
from game.challenges.models import Challenge
from game.play.models import Game, Result
from game.rules.board import ROWS, Board
from game.rules.finishes import Outcome

_UNSOLVED = ROWS + 1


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


class Standings:
    """Best first, and programs last. It holds the word, so ask `services.may_see_boards` first.

    The database sorts, and a slice reads only its own boards, as `Paginator` needs.
    """

    def __init__(self, challenge: Challenge, viewer: Player) -> None:
        self._knowing = ids_who_know(challenge)
        self._attempts = attempts_seen_by(viewer, finished=True).filter(challenge=challenge)
        self._recording = recording_of(challenge)
        if self._recording and challenge.source_id:
            source = challenge.sender.results.filter(game_id=challenge.source_id).first()
            self._recording = replace(self._recording, by_token=bool(source and source.by_token))

    def __len__(self) -> int:
        return self._attempts.count() + bool(self._recording)

    def __getitem__(self, wanted: slice) -> list[FinishedBoard]:
        start, stop, recording = wanted.start or 0, wanted.stop, self._recording
        if recording is None:
            return self._read(start, stop)
        # It is no attempt, so it is put in among them, first of any that tie with it.
        ahead = self._attempts_ahead_of(recording)
        if stop is not None and stop <= ahead:
            return self._read(start, stop)
        boards = self._read(start - (ahead < start), stop and stop - 1)
        if ahead >= start:
            boards.insert(ahead - start, _placed(recording, ahead + 1))
        return boards

    def board_of(self, player: Player) -> FinishedBoard | None:
        if self._recording and self._recording.player == player:
            return _placed(self._recording, self._attempts_ahead_of(self._recording) + 1)
        if not (game := self._attempts.filter(player=player).first()):
            return None
        board = FinishedBoard.of(player, game, player.pk in self._knowing)
        return _placed(board, self._attempts_ahead_of(board) + 1 + self._loses_to_recording(board))

    def _attempts_ahead_of(self, board: FinishedBoard) -> int:
        aside, (row, seconds) = int(not board.competes), board.rank
        row = min(row, _UNSOLVED)
        better = Q(aside__lt=aside) | Q(aside=aside) & (Q(row__lt=row) | Q(row=row, time__lt=seconds))
        return self._with_order().filter(better).count()

    def _loses_to_recording(self, board: FinishedBoard) -> bool:
        return bool(self._recording and self._recording.competes and self._recording.rank < board.rank)

    def _read(self, start: int, stop: int | None) -> list[FinishedBoard]:
        order, boards = ("aside", "row", "time"), []
        games = self._with_order().annotate(place=Window(Rank(), order_by=order)).select_related("player")
        for game in games.order_by(*order, "started_at", "pk")[start:stop]:
            board = FinishedBoard.of(game.player, game, game.player_id in self._knowing)
            boards.append(_placed(board, game.place + self._loses_to_recording(board)))
        return boards

    def _with_order(self) -> QuerySet[Any]:
        """`FinishedBoard`'s `competes` and `rank`, in SQL."""
        knew, unsolved = Q(player__in=self._knowing - {None}), ~Q(status=Game.Status.WON)
        last_first = range(ROWS - 1, -1, -1)
        rows = (When(**{f"guesses__{at}__isnull": False}, then=at + 1) for at in last_first)
        seconds = Coalesce(*(Cast(KT(f"guesses__{at}__1"), FloatField()) for at in last_first))
        return self._attempts.alias(
            aside=Case(When(knew | Q(by_token=True) | Q(player__is_bot=True), then=1), default=0),
            row=Case(When(knew | unsolved, then=_UNSOLVED), *rows),
            time=Case(When(knew, then=1.0), When(unsolved, then=0.0), default=seconds),
        )


def _placed(board: FinishedBoard, place: int) -> FinishedBoard:
    return replace(board, place=place) if board.row and board.competes else board
