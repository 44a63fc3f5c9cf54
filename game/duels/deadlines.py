"""A board's five minutes, a waiting board's week, and the site's downtime.

Each is worked out from what is stored. Every read and guess applies them, and so does a sweep.
Locks are taken in one order: a player, an open game, its duel, finished games and results, then notices.
"""

import logging
from collections.abc import Callable, Iterable
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from core.database.threads import is_lock_timeout
from core.features import Feature
from core.pacing import paced
from core.realtime.heartbeat import outages_after
from game.duels import endings, rules
from game.duels.models import UNDECIDED, Duel
from game.play.models import Game, Result
from game.play.services import finish
from game.rules.finishes import Finish

logger = logging.getLogger(__name__)

_AT_ONCE = 50


def open_boards() -> QuerySet[Game]:
    return Game.objects.filter(mode=Result.Mode.DUEL, status=Game.Status.PLAYING)


def running_board(player: Player) -> Game | None:
    """The player's, while it has time left."""
    if not Feature.DUELS.is_on:
        return None
    return open_boards().filter(player=player, started_at__gt=timezone.now() - rules.TIME_LIMIT).first()


def apply_to_locked(game: Game) -> None:
    if due := _due(game):
        finish(game, due)


def apply_to_duels(duels: QuerySet[Duel]) -> None:
    """With nothing due, it takes no lock."""
    undecided = list(duels.filter(UNDECIDED))
    boards = open_boards().filter(pk__in=[game_id for duel in undecided for game_id in duel.game_ids])
    for game in filter(_due, boards):
        _end_board(game.pk)
    for duel in _unwanted().filter(pk__in=[duel.pk for duel in undecided]):
        _lapse(duel.pk)


def apply_for(player: Player) -> None:
    apply_to_duels(Duel.objects.of_player(player))


def sweep() -> None:
    """For the duels that nobody is looking at. With nothing due, it is two queries."""
    end_overdue_boards()
    _each(_unwanted().order_by("waiting_since").values_list("pk", flat=True)[:_AT_ONCE], _lapse)


def end_overdue_boards() -> None:
    overdue = open_boards()
    if Feature.DUELS.is_on:
        overdue = overdue.filter(started_at__lte=timezone.now() - rules.TIME_LIMIT)
    _each(overdue.values_list("pk", flat=True)[:_AT_ONCE], _end_board)


def _each(ids: Iterable[UUID], end: Callable[[UUID], None]) -> None:
    """One that is locked, or broken, mustn't keep the rest from their deadlines."""
    for one in paced(list(ids)):
        try:
            end(one)
        except DatabaseError as fault:
            if not is_lock_timeout(fault):
                raise
        except Exception:
            logger.exception("The deadline of duel board %s can't be applied", one)


def _due(game: Game) -> Finish | None:
    if not game.playing:
        return None
    # A restart that turns duels off interrupts every board, however quick it is.
    if not Feature.DUELS.is_on or rules.is_interrupted(game.started_at, outages_after(game.started_at)):
        return Finish.VOID
    if timezone.now() >= game.started_at + rules.TIME_LIMIT:
        return Finish.MISSED if game.has_own_guess else Finish.IDLE
    return None


def _unwanted() -> QuerySet[Duel]:
    before = timezone.now() - rules.LONGEST_WAIT
    return Duel.objects.filter(state=Duel.State.WAITING, waiting_since__lte=before)


@transaction.atomic
def _end_board(game_id: UUID) -> None:
    if game := open_boards().select_for_update().filter(pk=game_id).first():
        apply_to_locked(game)


@transaction.atomic
def _lapse(duel_id: UUID) -> None:
    if duel := _unwanted().select_for_update().filter(pk=duel_id).first():
        endings.make_void(duel, Duel.State.LAPSED)
