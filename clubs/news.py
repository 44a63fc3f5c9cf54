"""The notices that a club sends."""

from collections.abc import Iterable

from django.urls import reverse

from accounts.models import Notice
from accounts.notices import services as notices
from clubs.models import Club, Member
from core.sentences import Sentence


def key(club: Club, subject: str) -> str:
    return f"club-{subject}:{club.pk}"


# Those that quote the club's name and lead into it, so they end with either.
_FOR_MEMBERS = ("party", "owner", "claims", "answer", "holder", "homework")


def withdraw(club: Club, **fields: object) -> None:
    notices.withdraw(key__in=[key(club, subject) for subject in _FOR_MEMBERS], **fields)


def say_farewell(club: Club, player_ids: Iterable[int], why: Sentence) -> None:
    notices.send(player_ids, why, key=key(club, "farewell"), path=reverse("clubs"), button=Notice.Button.SEE)


def tell_new_owner(member: Member) -> None:
    club = member.club
    notices.withdraw(key=key(club, "owner"))
    if not club.taken_down:
        sentence = Sentence("You are now the owner of “{club}”.", club=club.name)
        notices.send(member.player_ids, sentence, key=key(club, "owner"), path=club.get_absolute_url())
