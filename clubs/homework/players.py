from collections.abc import Collection, Iterable
from datetime import date
from typing import Any

from django.db.models import Exists, OuterRef
from django.urls import reverse

from accounts.models import Player
from accounts.notices import services as notices
from accounts.player_data import PlayerData, Unplayed
from clubs import news, parties
from clubs.homework import attempts, services
from clubs.homework.models import Attempt, Homework
from clubs.homework.progress import Progress, waiting_for
from clubs.models import Club, Holder
from core.refusals import Refusal
from core.sentences import Sentence


class HomeworkData(PlayerData):
    """Its rows are a place's, so none points at a player."""

    def depart(self, player: Player, account: Player | None) -> None:
        """A merge keeps one of two boards on a word, so one that is open first goes to another holder."""
        if account is None:
            return
        for one, other in ((player, account), (account, player)):
            twin = other.games.filter(pack_id=OuterRef("pack_id"), answer=OuterRef("answer"))
            at_risk = attempts.open_boards().filter(Exists(twin), player=one)
            for attempt in Attempt.objects.filter(game__in=at_risk).select_related("member"):
                Club.lock(attempt.member.club_id)
                if heir := attempt.member.holders.exclude(player__in=(one, other)).first():
                    at_risk.filter(attempt=attempt).update(player=heir.player_id)

    def merge(self, guest: Player, account: Player) -> None:
        """The boards are the account's by now, and their clubs are locked."""
        holds = Holder.objects.select_related("member__club")
        own = holds.filter(player=account)
        for holder in (*own, *holds.filter(player=guest).exclude(club__in=own.values("club"))):
            attempts.bring_along(account, holder.member)

    def landing(self, guest: Player) -> str | None:
        """A card leads straight to the next word, or to the list if that may be read first."""
        waiting = waiting_for([guest.pk]) if guest.is_pupil else []
        if not waiting:
            return None
        _, progress = waiting[0]
        # It would only cover the page that it leads to.
        notices.withdraw(key=news.key(progress.homework.club, "homework"), player=guest)
        # In a lesson they have come for the party, and the class's page offers both.
        if parties.owner_is_present(progress.homework.club):
            return None
        if progress.may_see_list:
            return progress.homework.get_absolute_url()
        try:
            return reverse("game", args=[services.play(guest, progress.homework.pk).pk])
        except Refusal:
            return None

    def unplayed(self, player_ids: Collection[int], today: date) -> Iterable[Unplayed]:
        return [
            Unplayed(player_id, *_reminder(progress), progress.homework.get_absolute_url())
            for player_id, progress in waiting_for(player_ids)
        ]

    def export(self, player: Player) -> dict[str, Any]:
        """Only finished words, since the others are still secret."""
        finished = Attempt.objects.filter(member__players=player, finished_at__isnull=False)
        words = {
            each.pk: (each, each.pack.entries)
            for each in Homework.objects.filter(pk__in=finished.values("homework"))
        }
        played = []
        for attempt in finished.order_by("finished_at"):
            homework, entries = words[attempt.homework_id]
            played.append(
                {"club": homework.club_id, "homework": homework.pk, "due": homework.due}
                | {"word": entries[attempt.position].spelling}
                | {"row": attempt.row, "finished_at": attempt.finished_at}
            )
        owned = Homework.objects.filter(club__in=player.holds.owning().values("club")).order_by("set_at")
        return {
            "homework_played": played,
            "homework_set": [
                {"club": each.club_id, "id": each.pk, "name": each.name, "due": each.due}
                | {"language": each.language.code, "words": [one._asdict() for one in each.pack.entries]}
                for each in owned
            ],
        }


def _reminder(progress: Progress) -> tuple[Unplayed.Weight, Sentence]:
    club, days = progress.homework.club.name, progress.homework.days_left
    if days == 0:
        return Unplayed.Weight.HOMEWORK_DUE, Sentence("Your homework for “{club}” is due today.", club=club)
    if days == 1:
        return Unplayed.Weight.HOMEWORK_DUE, Sentence(
            "Your homework for “{club}” is due tomorrow.", club=club
        )
    return Unplayed.Weight.HOMEWORK, Sentence("Your homework for “{club}” is waiting.", club=club)
