"""Brings ratings up to date with the log.

A board's figures are worked out from its player's board before it, never added to a total. Each stretch of
the log is one transaction under one lock, which also moves the request for it along. So the job may be
repeated, doubled or killed at any point, and a new round, a strike and a rebuild are all the same work.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from math import inf
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db.models import Exists, F, Func, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Least
from django.utils import timezone

from core.pacing import paced
from leaderboard.models import JobLock
from leaderboard.periods import Period, day_of
from leaderboard.ratings import log
from leaderboard.ratings.models import IS_RATED, LoggedBoard, Rating, Replay
from leaderboard.ratings.rules import RIVALS_TO_BE_LISTED, Rater, Skill
from leaderboard.standings import id_list

BOARDS_AT_ONCE = 400

_JUST_ENDED = timedelta(minutes=2)
_FIGURES = ("verdict", "change", "mu", "sigma", "rounds")
_SUMMARY = ("value", "rounds", "last_rated_at", "has_solved")

Verdict = LoggedBoard.Verdict


def catch_up(seconds: float = inf) -> None:
    """Work until nothing is waiting, or for about so long. With nothing to do, it writes nothing."""
    # Rounds that have just ended don't wait behind a long replay, which corrects them when it gets there.
    fresh = Replay.objects.filter(since__gte=timezone.now() - _JUST_ENDED)
    for requests in (fresh, Replay.objects.all()):
        for _ in paced(iter(requests.exists, False), seconds):
            _replay_a_stretch(requests)


def rebuild() -> None:
    """Rate the whole log again, trusting no stored figure. Ratings stay up meanwhile."""
    log.copy_strikes()
    log.ask_for_replay(LoggedBoard.objects.all())
    catch_up()


def _replay_a_stretch(requests: QuerySet[Replay]) -> None:
    """From the earliest of these requests."""
    with JobLock.held(JobLock.RATINGS):
        # Read before the log, and deleted by id: a request committed after this must stay.
        waiting = list(requests.order_by("since")[:BOARDS_AT_ONCE])
        if not waiting:
            return
        since = waiting[0].since
        stretch = LoggedBoard.objects.filter(ended_at__gte=since).order_by("ended_at", "pk")
        # A stretch ends between two moments, so it never splits a round.
        until = stretch.values_list("ended_at", flat=True)[BOARDS_AT_ONCE:].first()
        if until:
            stretch = stretch.filter(ended_at__lte=until)
        _rate(
            list(
                stretch.annotate(player_struck=F("rating__struck"), earlier_rules=F("round__earlier_rules"))
            ),
            since,
        )
        done = [request.pk for request in waiting if not until or request.since <= until]
        Replay.objects.filter(pk__in=id_list(done)).delete()
        if until:
            log.ask_for_replay(LoggedBoard.objects.filter(ended_at__gt=until))


def _rate(boards: list[Any], since: datetime) -> None:
    rating_ids = {board.rating_id for board in boards}
    rater = _rater_at(since, rating_ids)
    only_new = all(board.verdict == Verdict.WAITING for board in boards)
    figures = attrgetter(*_FIGURES)
    stored = {board.pk: figures(board) for board in boards}
    for round_boards in _by_round((board.round_id, board) for board in boards):
        _rate_round(rater, round_boards)
    changed = [board for board in boards if figures(board) != stored[board.pk]]
    _update(LoggedBoard, changed, _FIGURES)
    solvers_changed = _summarise(rating_ids)
    # Counting rivals reads a player's whole history, so it waits for the stretch that has their last board.
    later = LoggedBoard.objects.filter(
        rating=OuterRef("pk"), ended_at__gt=boards[-1].ended_at if boards else since
    )
    ended = (
        Rating.objects.filter(pk__in=id_list(rating_ids)).exclude(Exists(later)).values_list("pk", flat=True)
    )
    met = LoggedBoard.objects.filter(round__boards__rating__in=solvers_changed).values_list(
        "rating", flat=True
    )
    ratings = Rating.objects.filter(pk__in=id_list({*ended, *met}))
    # New rounds take no rival away.
    _count_rivals(ratings.filter(rivals__lt=RIVALS_TO_BE_LISTED) if only_new else ratings)


def _rater_at(moment: datetime, rating_ids: Collection[int]) -> Rater:
    """As it stood for these players just before that moment."""
    earlier = LoggedBoard.objects.filter(IS_RATED, ended_at__lt=moment)
    rater = Rater({rating_id: skill for rating_id, (skill, _) in _latest(earlier, rating_ids).items()})
    day = day_of(moment)
    that_day = earlier.filter(rating__in=id_list(rating_ids), ended_at__gte=Period.DAY.around(day).begins_at)
    for players in _by_round(that_day.values_list("round", "rating")):
        rater.note_meeting(day, players)
    return rater


def _rate_round(rater: Rater, boards: list[Any]) -> None:
    ranks = {board.rating_id: board.rank for board in boards if not (board.struck or board.player_struck)}
    may_gain = {board.rating_id for board in boards if board.solved or board.earlier_rules}
    before = {rating_id: rater.skills[rating_id] for rating_id in ranks}
    if len(ranks) < 2:
        verdict = Verdict.NO_RIVAL
    elif rater.rate(day_of(boards[0].ended_at), ranks, may_gain):
        verdict = Verdict.RATED
    else:
        verdict = Verdict.MET_TOO_OFTEN
    for board in boards:
        board.verdict = verdict if board.rating_id in ranks else Verdict.STRUCK
        board.change = board.mu = board.sigma = board.rounds = None
        if board.verdict == Verdict.RATED:
            skill = rater.skills[board.rating_id]
            board.change = skill.value - before[board.rating_id].value
            board.mu, board.sigma, board.rounds = skill.mu, skill.sigma, skill.rounds


def _summarise(rating_ids: Collection[int]) -> list[int]:
    """From the whole log, so that a replay shows nobody an old rating. Returns whose `has_solved` changed."""
    rated = LoggedBoard.objects.filter(IS_RATED)
    latest = _latest(rated, rating_ids)
    ratings = Rating.objects.filter(pk__in=id_list(rating_ids))
    changed, solvers_changed = [], []
    for rating in ratings.annotate(solves=Exists(rated.filter(rating=OuterRef("pk"), solved=True))):
        skill, rated_at = latest.get(rating.pk, (Skill(), None))
        summary = (skill.value, skill.rounds, rated_at, rating.solves)
        if summary != attrgetter(*_SUMMARY)(rating):
            changed.append(Rating(pk=rating.pk, **dict(zip(_SUMMARY, summary, strict=True))))
        if rating.has_solved != rating.solves:
            solvers_changed.append(rating.pk)
    _update(Rating, changed, _SUMMARY)
    return solvers_changed


def _count_rivals(ratings: QuerySet[Rating]) -> None:
    """Those met in a rated round who have solved in one. Accounts that only ever leave are no rivals."""
    # Not by IS_RATED: with stale statistics, PostgreSQL would read its whole index for each player.
    met = LoggedBoard.objects.filter(
        Q(rating__has_solved=True) | Q(round__earlier_rules=True),
        verdict=Verdict.RATED,
        round__boards__rating=OuterRef("pk"),
        round__boards__verdict=Verdict.RATED,
    ).exclude(rating=OuterRef("pk"))
    count = Subquery(met.values_list(Func("rating", template="COUNT(DISTINCT %(expressions)s)")))
    ratings.update(rivals=Least(count, RIVALS_TO_BE_LISTED))


def _latest(boards: QuerySet[LoggedBoard], rating_ids: Collection[int]) -> dict[int, tuple[Skill, datetime]]:
    """For each rating, the skill after the last of these boards, and when that ended."""
    last = boards.filter(rating=OuterRef("pk")).order_by("-ended_at", "-pk").values("pk")[:1]
    # Two queries: with stale statistics, PostgreSQL would join them by reading the whole log.
    ids = Rating.objects.filter(pk__in=id_list(rating_ids)).values_list(Subquery(last), flat=True)
    found = LoggedBoard.objects.filter(pk__in=id_list(filter(None, ids)))
    rows: Iterable[Any] = found.values_list("rating", "ended_at", "mu", "sigma", "rounds")
    return {rating_id: (Skill(*figures), ended_at) for rating_id, ended_at, *figures in rows}


def _by_round(pairs: Iterable[tuple[UUID, Any]]) -> Iterable[list[Any]]:
    rounds = defaultdict[UUID, list[Any]](list)
    for round_id, item in pairs:
        rounds[round_id].append(item)
    return rounds.values()


def _update(model: Any, rows: list[Any], fields: Collection[str]) -> None:
    # The rows all exist. Django's `bulk_update` would spend far longer building its CASE expressions.
    model.objects.bulk_create(rows, update_conflicts=True, unique_fields=["id"], update_fields=fields)
