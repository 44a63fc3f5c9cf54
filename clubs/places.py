"""Making places in a club, changing who holds them, and ending them. The caller holds the club's lock."""

from collections.abc import Iterable
from datetime import date

from django.db.models import Exists, Min, OuterRef, Q
from django.utils import timezone

from accounts.models import Player
from accounts.notices import services as notices
from clubs import champions, names, news
from clubs.claims import waiting
from clubs.homework import attempts
from clubs.models import Club, Holder, Member
from clubs.roster import deleting
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from rooms.rules.seating import expel
from rooms.services import change as change_room

MOST_MEMBERS = 200
MOST_CLUBS = 20


def check_room_in(club: Club) -> None:
    if club.members.count() >= MOST_MEMBERS:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "This club is full: it can have {count} member.",
                "This club is full: it can have {count} members.",
                count=MOST_MEMBERS,
            ),
        )


def has_room_for_club(player: Player) -> bool:
    """A bot has room for none: a club is a table of people."""
    return not player.is_bot and player.holds.count() < MOST_CLUBS


def check_room_for_club(player: Player) -> None:
    if player.is_bot:
        raise Refusal(Code.NOT_ALLOWED, "A bot can't be in a club.")
    if not has_room_for_club(player):
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "You can be in {count} club. Leave one first.",
                "You can be in {count} clubs. Leave one first.",
                count=MOST_CLUBS,
            ),
        )


def current_date(club: Club, player: Player) -> date:
    """The club's date, or an earlier one whose daily the player has begun and which isn't over for them.

    So on Auckland's Monday, someone who joins on Los Angeles's Sunday still brings that week along.
    """
    dailies = player.games.filter(daily_date__isnull=False, from_archive=False)
    own = dailies.filter(streak_deadline__gt=timezone.now()).aggregate(day=Min("daily_date"))["day"]
    return min(club.today(), own or date.max)


def first_counted_date(club: Club, player: Player) -> date:
    return club.season_of(current_date(club, player)).first


def admit(
    club: Club, player: Player, name: str | None, *, is_owner: bool = False, vouched: bool = False
) -> Holder:
    """A new place. Without a name, it takes the player's nickname."""
    member = Member(club=club, is_owner=is_owner)
    name = player.nickname if name is None else name
    names.store_as(member, names.free_name(member, name, vouched=vouched or is_owner, newcomer=player))
    waiting.take_back(club, player)
    # Titles from an earlier stay.
    club.champions.filter(player=player, member=None).update(member=member, name=member.name)
    return add_holder(member, player, first_counted_date(club, player))


def add_holder(member: Member, player: Player, counts_from: date) -> Holder:
    notices.withdraw(key=news.key(member.club, "farewell"), player=player)
    attempts.bring_along(player, member)
    return member.holders.create(
        club=member.club, player=player, counts_from=counts_from, uses_nickname=member.name == player.nickname
    )


def move_holder(holder: Holder, member: Member) -> None:
    """To another place, with their games. The place that they had ends, unless others hold it."""
    had = holder.member
    shared = len(had.player_ids) > 1
    if shared:
        let_go(holder)
    else:
        holder.delete()
        absorb(member, had)
    moved = add_holder(member, holder.player, holder.counts_from)
    moved.former_name = had.name
    moved.save(update_fields=["former_name"])


def absorb(member: Member, other: Member) -> None:
    """Two places were one person's. `other` ends, and leaves its standing and titles to `member`."""
    member.joined_at = min(member.joined_at, other.joined_at)
    member.save(update_fields=["joined_at"])
    if other.is_owner:
        make_owner(member)
    for title in other.titles.all():
        champions.give(title, member)
    attempts.absorb(member, other)
    other.delete()


def let_go(holder: Holder) -> None:
    """One player stops holding a place. It stays with its other holders, or else it ends."""
    member = holder.member
    heir = member.holders.exclude(pk=holder.pk).first()
    if heir is None:
        dismiss(member)
        return
    champions.settle(member.club)
    news.withdraw(member.club, player=holder.player_id)
    member.titles.filter(player=holder.player_id).update(player=heir.player_id)
    holder.delete()
    attempts.leave_to(heir)


def dismiss(member: Member) -> None:
    """Take a member out, with all who hold the place. A club with none left but pupils is deleted."""
    club = member.club
    # A title that is already theirs must not depend on whether the job has run.
    champions.settle(club)
    news.withdraw(club, player__in=member.player_ids)
    successor = successor_of(member)
    if member.is_pupil:
        deleting.delete_after_commit(club.pk)
    member.delete()
    if successor is None:
        news.withdraw(club)
        club.delete()
    elif member.is_owner:
        if not inherits_pupils(successor):
            _dismiss_pupils(club)
        appoint(successor)
    else:
        waiting.review(club)


def _dismiss_pupils(club: Club) -> None:
    pupils = club.members.filter(pk__in=club.holders.pupils().values("member"))
    news.withdraw(club, player__in=club.holders.filter(member__in=pupils).values("player"))
    if pupils.delete()[0]:
        deleting.delete_after_commit(club.pk)


def successor_of(member: Member) -> Member | None:
    """The longest-standing of the others, with an account if any has one. Suspended players come last.

    It is never a pupil, and one who was comes after their equals.
    """
    active = Holder.objects.filter(member=OuterRef("pk"), player__is_active=True)
    pupils = member.club.holders.pupils().values("member")
    others = member.club.members.exclude(pk=member.pk).exclude(pk__in=pupils).alias(was_pupil=~Q(batch=""))
    ranked = others.alias(active=Exists(active), account=Exists(active.filter(player__is_guest=False)))
    return ranked.order_by("-active", "-account", "was_pupil", "joined_at", "pk").first()


def inherits_pupils(successor: Member) -> bool:
    """An owner holds every card. One whom nobody chose must not be a classmate, as far as can be told."""
    return not successor.batch and successor.players.filter(is_guest=False, is_active=True).exists()


def fate_of_pupils(member: Member) -> Sentence | None:
    """If this member's place ended now."""
    club = member.club
    if not member.is_owner or not (count := club.holders.pupils().count()):
        return None
    if (successor := successor_of(member)) and inherits_pupils(successor):
        return Plural(
            "“{club}” has {count} pupil. {name} becomes the owner, and gets their card.",
            "“{club}” has {count} pupils. {name} becomes the owner, and gets all their cards.",
            count=count,
            club=club.name,
            name=successor.name,
        )
    return loss_of_pupils(club)


def loss_of_pupils(club: Club) -> Sentence | None:
    if not (count := club.holders.with_cards().count()):
        return None
    return Plural(
        "“{club}” has {count} pupil, who will be deleted for good, with their games and homework.",
        "“{club}” has {count} pupils, who will be deleted for good, with their games and homework.",
        count=count,
        club=club.name,
    )


def make_owner(member: Member) -> None:
    member.club.members.filter(is_owner=True).update(is_owner=False)
    member.is_owner = True
    member.save(update_fields=["is_owner"])


def appoint(member: Member) -> None:
    make_owner(member)
    news.tell_new_owner(member)
    waiting.review(member.club, ask_again=True)


def expel_from_party(club: Club, player_ids: Iterable[int]) -> None:
    """Call this one once the club is unlocked, since rooms are locked before clubs."""
    if club.party_id:
        for player_id in player_ids:
            change_room(club.party_id, lambda room, world, who=player_id: expel(room, who, world))  # type: ignore[misc]
