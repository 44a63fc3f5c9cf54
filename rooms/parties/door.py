"""A party's door: giving a name, or saying “That's me” and waiting for the host."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest

from accounts.models import Player
from accounts.nicknames import needs_nickname
from accounts.services import known_as
from accounts.sessions import player_at_a_party
from core.refusals import Code, Refusal
from core.sentences import Sentence
from rooms import seats, store
from rooms.codes import tidy_code
from rooms.parties import claims
from rooms.rules.party import names
from rooms.rules.party.claims import can_be_answered, has_host, is_put_off, made_by
from rooms.rules.party.roll import party_of
from rooms.rules.state import ClaimStatus, Room

_OUTCOMES = {
    ClaimStatus.REFUSED: Sentence("The host didn't agree. If it really is you, tell them."),
    ClaimStatus.EXPIRED: Sentence("The host didn't answer in time. You can ask again."),
    ClaimStatus.LAPSED: Sentence("That name can no longer be handed to you."),
}
_IS_IT_YOU = Sentence("That name is in use. If it is you, tap “That's me”. If not, add an initial.")


def answer(request: HttpRequest, room: Room, player: Player | None, door: dict[str, Any]) -> str | None:
    """The code of the room whose page to open next, if any. It adds to `door` what the page shows."""
    if player and "take_back" in request.POST:
        claims.take_back(player, room.code)
        return room.code
    # With made-up names, the door's only field is for a claim.
    fixed = None if party_of(room).options.made_up_names else seats.fixed_name(room, player)
    door["name_is_fixed"] = bool(fixed)
    door["may_claim"] = not fixed and has_host(room) and any(who != room.host_id for who in room.scores)
    door["name"] = fixed or request.POST.get("name", _likely_name(room, player))
    if player and request.method == "POST" and claims.take_own(player, room.code, request.POST.get("name")):
        return room.code
    if "claim" in request.POST:
        return _claim(request, room, player, door)
    claim = made_by(room, player.pk) if player and request.method != "POST" else None
    if claim and claim.status is ClaimStatus.WAITING:
        door["claim"] = {
            "id": claim.id,
            "name": names.held(room)[claim.holder],
            "put_off": is_put_off(room, claim),
            "host_is_here": can_be_answered(room, claim),
        }
        return None
    door["outcome"] = claim and _OUTCOMES.get(claim.status)
    name = None if fixed else request.POST.get("name") or None
    try:
        # First, so that a name that is refused makes no guest.
        seats.check_join(room, player, name)
        if request.method == "POST":
            with player_at_a_party(request) as joining:
                return seats.join(joining, room.code, name=name)
    except Refusal as refusal:
        if refusal.code is not Code.INVALID:
            raise
        door["clash"] = claims.can_be_made(room, player, name or "")
        door["name_problem"] = _IS_IT_YOU if door["clash"] else refusal.message
    return None


def closed_on(player: Player, typed_code: str) -> bool:
    """Whether the party ended while the player waited at its door."""
    with suppress(Refusal):
        stored = store.read(tidy_code(typed_code))
        claim = made_by(stored.room, player.pk) if stored and stored.room.closed else None
        return claim is not None and claim.status is ClaimStatus.LAPSED
    return False


def _claim(request: HttpRequest, room: Room, player: Player | None, door: dict[str, Any]) -> str | None:
    name = request.POST.get("name", "")
    try:
        claims.check(room, player, name)
        with player_at_a_party(request) as claimant:
            claims.ask(claimant, room.code, name)
    except Refusal as refusal:
        door["name_problem"] = refusal.message
        # The page also says whether there is another way in.
        seats.check_join(room, player)
        return None
    return room.code


def _likely_name(room: Room, player: Player | None) -> str:
    if player is None:
        return ""
    claim, held = made_by(room, player.pk), names.held(room)
    # Not the name that they were refused.
    asked = held.get(claim.holder) if claim and claim.status is ClaimStatus.EXPIRED else None
    nameless = (needs_nickname(player) and not player.is_pupil) or party_of(room).options.made_up_names
    own = next(
        (held[who] for who in (player.pk, *claims.same_member(player, room.code)) if who in held), None
    )
    return asked or own or ("" if nameless else known_as(player))
