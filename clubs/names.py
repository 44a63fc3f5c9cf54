"""What a club and its members are called."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import Player
from accounts.moderation import clean_name, is_offensive, tidy, tidy_name
from accounts.nicknames import needs_nickname
from accounts.renaming import check_not_barred
from clubs.models import LONGEST_CLUB_NAME, Club, Member
from core.lookalikes import TakenNames
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from core.text import name_key
from game.languages import Language

IN_THE_CLUB = Sentence(
    "Someone in this club already has that name, or one that looks like it. Add an initial, perhaps."
)


def clean_club_name(text: str, language: Language, by: Player | None = None) -> str:
    name = tidy(text)
    if not 1 <= len(name) <= LONGEST_CLUB_NAME:
        raise Refusal(
            Code.INVALID,
            Plural(
                "A club's name has 1 to {count} character.",
                "A club's name has 1 to {count} characters.",
                count=LONGEST_CLUB_NAME,
            ),
        )
    if is_offensive(name, language):
        raise Refusal(Code.INVALID, "Our word filter stopped that name for a club. Choose another.")
    if by:
        check_not_barred(by, name)
    return name


def free_name(member: Member, text: str, *, vouched: bool = False, newcomer: Player | None = None) -> str:
    """The name as this member may have it in their club. One that isn't stored yet is for a `newcomer`.

    A name is `vouched` for if the owner gives it. That overrules the filter, but not a moderator.
    """
    if text and text == member.name and member.pk:
        return text
    players = [newcomer] if newcomer else list(member.players.all())
    nicknames = [player.nickname for player in players]
    if text in nicknames:
        name = text
    else:
        name = tidy_name(text) if vouched else clean_name(text, member.club.language)
    for player in players:
        if name != player.nickname:
            check_not_barred(player, name)
    check_unused(member.club.members.exclude(pk=member.pk), name)
    return name


def or_nickname(typed: str, player: Player | None) -> str:
    """A field that is left blank means their nickname, unless that is only a number."""
    return typed.strip() or (player.nickname if player and not needs_nickname(player) else "")


def chosen_by(player: Player) -> str | None:
    """The latest name that they have in a club, other than their nickname."""
    return player.holds.filter(uses_nickname=False).values_list("member__name", flat=True).last()


def is_used(members: QuerySet[Member], name: str) -> bool:
    return name in TakenNames(members.values_list("name", flat=True))


def check_unused(others: QuerySet[Member], name: str) -> None:
    if is_used(others, name):
        raise Refusal(Code.INVALID, IN_THE_CLUB)


def save_as(member: Member, text: str, *, vouched: bool = False) -> None:
    store_as(member, free_name(member, text, vouched=vouched))


def store_as(member: Member, name: str) -> None:
    """Store the member under a free name, which their titles take too. The caller holds the club's lock."""
    member.name, member.name_key = name, name_key(name)
    member.save()
    member.holders.update(uses_nickname=Exists(Player.objects.filter(pk=OuterRef("player"), username=name)))
    member.titles.update(name=name)


def news_of_club(club: Club) -> Sentence:
    """For its owner. It is worded here, since nothing in the admin's files is translated."""
    return Sentence("A moderator has renamed your club “{club}”.", club=club.name)


def news_of_member(member: Member) -> Sentence:
    return Sentence(
        "A moderator has renamed you {name} in “{club}”.", name=member.name, club=member.club.name
    )
