"""How far a place is with its homework, and what still waits for it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Max, QuerySet
from django.utils import timezone

from accounts.models import Player
from clubs.homework.models import Attempt, Homework
from clubs.models import Club, Holder, Member
from game.models import Game, Result
from game.words.packs.models import Entry


@dataclass(frozen=True)
class Progress:
    """`begun` counts the words that have been dealt, and `done` those that are finished."""

    homework: Homework
    member: Member
    begun: int = 0
    done: int = 0
    solved: int = 0
    last_finished_at: datetime | None = None

    @property
    def ended(self) -> bool:
        return self.done == self.homework.count

    @property
    def asked(self) -> bool:
        return self.homework.is_asked_of(self.member)

    @property
    def late(self) -> bool:
        """It was finished after the due date, or isn't finished and can no longer be on time."""
        moment = self.last_finished_at if self.ended and self.last_finished_at else timezone.now()
        return self.asked and moment >= self.homework.deadline

    @property
    def waits(self) -> bool:
        return self.asked and not self.ended

    @property
    def may_see_list(self) -> bool:
        return self.homework.shows_list and not self.begun

    @property
    def name(self) -> str:
        return self.homework.name if self.member.is_owner or self.ended else self.homework.name_for_members

    @property
    def urgency(self) -> tuple[object, ...]:
        """First what can still be on time, by its due date."""
        return self.late, self.homework.due, self.homework.set_at

    def missed(self) -> list[Entry]:
        misses = _finished(self.member.attempts.filter(homework=self.homework)).filter(row=None)
        entries = self.homework.pack.entries
        return [entries[position] for position in sorted(misses.values_list("position", flat=True))]


def progress_of(member: Member, homework: Homework) -> Progress:
    return next(progress_in([homework], [member]))


def progress_in(homework: Collection[Homework], members: Collection[Member]) -> Iterator[Progress]:
    """Of each member with each homework of their own club, in the order of `members` and then `homework`."""
    attempts = Attempt.objects.filter(homework__in=homework, member__in=members)
    counts = attempts.values_list("homework", "member").annotate(
        Count("pk"), Count("finished_at"), Count("row"), Max("finished_at")
    )
    figures = {(homework_id, member_id): rest for homework_id, member_id, *rest in counts}
    by_club: dict[str, list[Homework]] = {}
    for each in homework:
        by_club.setdefault(each.club_id, []).append(each)
    for member in members:
        for each in by_club.get(member.club_id, ()):
            yield Progress(each, member, *figures.get((each.pk, member.pk), ()))


def listed(homework: QuerySet[Homework]) -> list[Homework]:
    """Latest due first, and without their words."""
    return list(homework.select_related("club").defer("words").order_by("-due", "-set_at"))


def waiting_for(player_ids: Iterable[int], **club: object) -> list[tuple[int, Progress]]:
    """Each player's id with each homework that waits for them, most urgent first. At most three queries."""
    holds = Holder.objects.filter(player__in=player_ids, club__taken_down=False, **club)
    if not (homework := listed(Homework.objects.recent().filter(club__in=holds.values("club")))):
        return []
    holders: dict[Member, list[int]] = {}
    for holder in holds.filter(club__in={each.club_id for each in homework}).select_related("member"):
        holders.setdefault(holder.member, []).append(holder.player_id)
    waiting = sorted(
        (one for one in progress_in(homework, holders) if one.waits), key=lambda one: one.urgency
    )
    return [(player_id, one) for one in waiting for player_id in holders[one.member]]


def practice_of(player: Player, homework: Homework) -> QuerySet[Game]:
    return player.games.filter(mode=Result.Mode.PRACTICE, pack_id=homework.pk)


def still_to_practise(player: Player, progress: Progress) -> list[str]:
    """The missed words that the player has yet to solve in practice."""
    won = practice_of(player, progress.homework).filter(status=Game.Status.WON)
    learnt = set(won.values_list("answer", flat=True))
    return [entry.word for entry in progress.missed() if entry.word not in learnt]


def _finished(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    return attempts.filter(finished_at__isnull=False)


@dataclass(frozen=True)
class Tally:
    """For the owner's list: how many of those who were asked have finished."""

    homework: Homework
    done: int
    asked: int


def tallies(club: Club, homework: list[Homework]) -> list[Tally]:
    if not homework:
        return []
    members = list(club.members.all())
    finished = _finished(Attempt.objects.filter(homework__in=homework))
    counts = {
        (one, who): n for one, who, n in finished.values_list("homework", "member").annotate(Count("pk"))
    }
    found = []
    for each in homework:
        asked = [member.pk for member in members if each.is_asked_of(member)]
        found.append(Tally(each, sum(counts.get((each.pk, who)) == each.count for who in asked), len(asked)))
    return found


def tallies_at_hand(club_ids: Collection[str]) -> dict[str, Tally]:
    """By club, for its recent homework that is due nearest today."""
    recent = listed(Homework.objects.recent().filter(club__in=club_ids))
    nearest = {each.club_id: each for each in sorted(recent, key=lambda each: -abs(each.days_left))}
    return {club_id: tallies(each.club, [each])[0] for club_id, each in nearest.items()}
