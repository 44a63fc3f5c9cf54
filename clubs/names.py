"""What a club and its members are called."""

from django.db.models import QuerySet

from accounts.moderation import clean_name, is_offensive, tidy
from clubs.models import LONGEST_CLUB_NAME, Member
from core.refusals import Code, Refusal
from core.text import name_key, one_line


def clean_club_name(text: str) -> str:
    name = tidy(text)
    if not 1 <= len(name) <= LONGEST_CLUB_NAME:
        raise Refusal(Code.INVALID, "A club's name has 1 to {most} characters.", most=LONGEST_CLUB_NAME)
    if is_offensive(name):
        raise Refusal(Code.INVALID, "That name for a club could offend. Choose another.")
    return name


def free_name(member: Member, text: str | None) -> str:
    """The name as this member may have it in their club. Without one, their nickname."""
    nickname = member.player.nickname
    name = nickname if text in (None, nickname) else clean_name(text or "")
    check_unused(member.club.members.exclude(pk=member.pk), name)
    return name


def is_used(members: QuerySet[Member], name: str) -> bool:
    return members.filter(name_key=name_key(one_line(name))).exists()


def check_unused(others: QuerySet[Member], name: str) -> None:
    if is_used(others, name):
        raise Refusal(Code.INVALID, "Someone in this club already has that name. Add an initial, perhaps.")


def save_as(member: Member, text: str | None) -> None:
    """Store the member under that name, which their titles take too. The caller holds the club's lock."""
    member.name = free_name(member, text)
    member.name_key = name_key(member.name)
    member.uses_nickname = member.name == member.player.nickname
    member.save()
    member.club.champions.filter(player=member.player).update(name=member.name)
