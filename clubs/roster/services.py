"""Adding pupils to a club, their cards, and the two switches that suit a class."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from django.db import transaction

from accounts.links import services as links
from accounts.links.models import PersonalLink
from accounts.models import Player
from accounts.moderation import tidy_name
from accounts.services import cancel_sign_up, create_guest, lock_for_renaming
from clubs import access, champions, places
from clubs.claims import waiting
from clubs.models import Club, Holder, Member, new_token
from clubs.names import IN_THE_CLUB
from clubs.roster.pasted import Entry, refusal_at
from core.limits import Limit
from core.locales import current_locale
from core.lookalikes import TakenNames
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence
from core.text import name_key

PUPILS_PER_OWNER = Limit("new-pupils", 2000, 3600, "Too many new pupils.")
PUPILS_PER_ADDRESS = Limit("new-pupils-by-address", 6000, 3600, "Too many new pupils.")
CARDS_PER_OWNER = Limit("replaced-cards", 600, 3600, "Too many new cards.")

_TWICE = Sentence("That name, or one that looks like it, is on the list twice. Add an initial to one.")


class Card(NamedTuple):
    pupil: Holder
    link: PersonalLink


def add_pupils(
    player: Player, club_id: str, entries: Sequence[Entry], *, key: str | None = None, address: str = ""
) -> list[Card]:
    """All or none, in the order given. The same `key` and names again give the same pupils."""
    with access.acting(player, club_id, as_owner=True) as owner:
        club, batch = owner.club, _batch(key, entries)
        if was_added(club, key, entries):
            return sorted(cards_of(club, member__batch=batch), key=lambda card: card.pupil.member_id)
        check_room(club, len(entries))
        for entry, fault in zip(entries, faults_of(club, [entry.name for entry in entries]), strict=True):
            if fault:
                raise refusal_at(entry, fault)
        PUPILS_PER_OWNER.spend(player.pk, len(entries))
        PUPILS_PER_ADDRESS.spend(address, len(entries))
        champions.settle(club)
        return _store(club, [tidy_name(entry.name) for entry in entries], batch)


def was_added(club: Club, key: str | None, entries: Sequence[Entry]) -> bool:
    return club.members.filter(batch=_batch(key, entries)).exists()


def check_room(club: Club, count: int) -> None:
    if not count:
        raise Refusal(Code.INVALID, "Give at least one name.")
    places.check_room_in(club)
    room = places.MOST_MEMBERS - club.members.count()
    if count > room:
        raise Refusal(
            Code.NOT_ALLOWED,
            Plural(
                "This club has room for {count} more member, and the list has {listed}.",
                "This club has room for {count} more members, and the list has {listed}.",
                count=room,
                listed=count,
            ),
        )


def faults_of(club: Club, names: Sequence[str]) -> list[Sentence | None]:
    """What is wrong with each, if anything. The owner knows her pupils' names, so none is filtered."""
    members, listed = TakenNames(club.members.values_list("name", flat=True)), TakenNames(())
    faults: list[Sentence | None] = []
    for text in names:
        try:
            name = tidy_name(text)
        except Refusal as refusal:
            faults.append(refusal.sentence)
        else:
            faults.append(IN_THE_CLUB if name in members else _TWICE if name in listed else None)
            listed.add(name)
    return faults


def cards_of(club: Club, **only: object) -> list[Card]:
    """By name. Show them to the owner alone."""
    pupils = club.holders.pupils().filter(**only).select_related("member", "player")
    by_name = sorted(pupils, key=lambda pupil: pupil.member.name_key)
    found = links.links_of(pupil.player_id for pupil in by_name)
    return [Card(pupil, found[pupil.player_id]) for pupil in by_name if pupil.player_id in found]


def find_pupil(owner: Holder, player_id: int) -> Holder:
    """By the id of any player who holds that place."""
    access.check_owner(owner)
    pupil = access.other_member(owner, player_id).holders.pupils().select_related("member", "player").first()
    if pupil is None:
        raise Refusal(Code.NOT_ALLOWED, "They have no card: they joined by themselves, or have signed up.")
    return pupil


@transaction.atomic
def replace_card(player: Player, club_id: str, player_id: int, *, key: str | None = None) -> Card:
    """The old card stops working, and every browser that came in by it is signed out.

    A sign-up that waits for its email is cancelled, since whoever saw the card could have begun it.
    """
    lock_for_renaming(find_pupil(access.find_holder(player, club_id), player_id).player)
    with access.acting(player, club_id, as_owner=True) as owner:
        # They may have signed up while this waited for the lock.
        pupil = find_pupil(owner, player_id)
        CARDS_PER_OWNER.spend(player.pk)
        cancel_sign_up(pupil.player)
        return Card(pupil, links.replace_and_sign_out(pupil.player, key=key))


def set_switches(
    player: Player, club_id: str, *, link_open: bool | None = None, shows_tables: bool | None = None
) -> Club:
    with access.acting(player, club_id, as_owner=True) as owner:
        club = owner.club
        club.link_open = club.link_open if link_open is None else link_open
        club.shows_tables = club.shows_tables if shows_tables is None else shows_tables
        club.save(update_fields=["link_open", "shows_tables"])
        if not club.link_open:
            waiting.end_all(club)
        return club


def _batch(key: str | None, entries: Sequence[Entry]) -> str:
    """With the names, since a browser may send an old form's key with another list."""
    return hashlib.sha256(
        ascii([key or new_token(), *(entry.name for entry in entries)]).encode()
    ).hexdigest()


def _store(club: Club, names: Sequence[str], batch: str) -> list[Card]:
    """In bulk, since on SQLite nobody can guess meanwhile. Pages are in the owner's locale, as cards are."""
    players = [create_guest(club.language.code, current_locale(), pupil_of=club.pk) for _ in names]
    members = Member.objects.bulk_create(
        Member(club=club, name=name, name_key=name_key(name), batch=batch) for name in names
    )
    counts_from = club.season_of(club.today()).first
    holders = Holder.objects.bulk_create(
        Holder(club=club, member=member, player=player, counts_from=counts_from, uses_nickname=False)
        for member, player in zip(members, players, strict=True)
    )
    issued = PersonalLink.objects.bulk_create(PersonalLink(player=player) for player in players)
    return list(map(Card, holders, issued))
