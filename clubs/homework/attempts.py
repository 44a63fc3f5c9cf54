"""Keeps homework with its place as players come, go and merge. The caller holds the club's lock.

A board is locked before its attempt is written, as it is by the guess that finishes it.
"""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from accounts.models import Player
from clubs.homework.models import Attempt
from clubs.models import Holder, Member
from game.models import Game, Result


def open_boards() -> QuerySet[Game]:
    return Game.objects.filter(mode=Result.Mode.HOMEWORK, status=Game.Status.PLAYING)


def outcome_of(result: Result) -> dict[str, Any]:
    """The fields that an attempt copies."""
    return {"row": result.row, "finished_at": result.finished_at, "by_token": result.by_token}


def leave_to(heir: Holder) -> None:
    """Another holder has gone. A board that they had open stays with the place."""
    own = Holder.objects.filter(member=heir.member_id).values("player")
    begun = Attempt.objects.filter(member=heir.member_id, finished_at=None).values("game")
    open_boards().filter(pk__in=begun).exclude(player__in=own).update(player=heir.player_id)


def take_out(holder: Holder) -> None:
    """They never were this member. Their boards go with them, and the place has those words to play again."""
    _lock_boards(holder.member)
    holder.member.attempts.filter(game__player=holder.player_id).delete()
    # Another holder's board may have given way to one of those.
    for other in holder.member.holders.exclude(pk=holder.pk):
        bring_along(other.player, holder.member)


def absorb(member: Member, other: Member) -> None:
    """Two places were one person's, and `other` is about to end."""
    _lock_boards(other)
    _gather(member, other.attempts.select_related("game"))


def bring_along(player: Player, member: Member) -> None:
    """The player's boards from an earlier stay in the club, so that coming back gives no second go."""
    homework = member.club.homework.all()
    loose = player.games.filter(mode=Result.Mode.HOMEWORK, pack_id__in=homework.values("pk")).exclude(
        pk__in=Attempt.objects.filter(homework__club=member.club_id, game__isnull=False).values("game")
    )
    if not (games := list(loose.select_for_update().order_by("started_at"))):
        return
    positions = {
        (each.pk, word): position
        for each in homework.filter(pk__in={game.pack_id for game in games})
        for position, word in enumerate(each.pack.clues)
    }
    results = player.results.filter(game_id__in=loose.values("pk"))
    outcomes = {one.game_id: outcome_of(one) for one in results}
    brought = [
        Attempt(
            homework_id=game.pack_id,
            position=positions[game.pack_id, game.answer],
            game=game,
            **outcomes.get(game.pk, {}),
        )
        for game in games
    ]
    _gather(member, brought)


def _gather(member: Member, offered: Iterable[Attempt]) -> None:
    """Of two goes at a word, the one that is further on stands, and between equals the place's own."""
    _lock_boards(member)
    standing = {(each.homework_id, each.position): each for each in member.attempts.select_related("game")}
    for attempt in offered:
        word = attempt.homework_id, attempt.position
        if own := standing.get(word):
            if _progress(attempt) <= _progress(own):
                _drop(attempt)
                continue
            _drop(own)
        attempt.member = member
        attempt.save()
        standing[word] = attempt


def _lock_boards(member: Member) -> None:
    begun = member.attempts.filter(finished_at=None).values("game")
    list(open_boards().filter(pk__in=begun).select_for_update().values_list("pk"))


def _progress(attempt: Attempt) -> tuple[bool, int]:
    if attempt.finished_at:
        return True, 0
    return False, len(attempt.game.guesses) if attempt.game else -1


def _drop(attempt: Attempt) -> None:
    """A finished board stays in its player's history. An open one would be a second go."""
    if attempt.game_id:
        open_boards().filter(pk=attempt.game_id).delete()
    if attempt.pk:
        attempt.delete()
