"""Emoji from players who aren't guessing. They are passed on, and never stored."""

from dataclasses import replace

from core.refusals import Code, Refusal
from rooms.rules.policy import is_in_charge
from rooms.rules.state import Room

EMOJI = ("👏", "🎉", "😮", "😂", "🤔", "💜")


def check(room: Room, player_id: int, emoji: str) -> None:
    if emoji not in EMOJI:
        raise Refusal(Code.INVALID, "A reaction is one of {emoji}.", emoji=" ".join(EMOJI))
    if not room.reactions:
        raise Refusal(Code.NOT_ALLOWED, "The host has turned reactions off.")
    if room.is_guessing(player_id):
        raise Refusal(Code.NOT_ALLOWED, "You can react once your board is finished.")


def allow(room: Room, player_id: int, allowed: bool) -> Room:
    if not is_in_charge(room, player_id):
        raise Refusal(Code.NOT_ALLOWED, "Only the host of a custom room or a party can do that.")
    return replace(room, reactions=allowed)
