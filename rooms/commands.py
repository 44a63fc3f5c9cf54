"""The messages that a player may send on the room socket, and the rule that each one calls."""

from collections.abc import Callable
from functools import cache
from typing import Any, Literal, NamedTuple, NotRequired

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict

from accounts.moderation import clean_name, tidy_name
from accounts.private import site_is_private
from accounts.services import NOT_WITH_A_TOKEN
from core.refusals import Code, Refusal
from core.sentences import Sentence
from core.validation import validated
from rooms.rules import bots, queueing, reactions, rounds, seating
from rooms.rules.party import claims, hosting, names, roll
from rooms.rules.policy import policy_of
from rooms.rules.state import Room, World


class NoSeat(Refusal):
    def __init__(self) -> None:
        super().__init__(Code.NOT_ALLOWED, Sentence("You have no seat in this room."))


class Command(BaseModel):
    """It has the fields of every type of message. `_TYPES` says which of them each one needs."""

    model_config = ConfigDict(strict=True)

    type: str
    round: int | None = None
    row: int = 0
    word: str = ""
    player: int = 0
    name: str = ""
    team: int = 0
    claim: int = 0
    level: Literal["easy", "medium", "hard"] = "medium"
    emoji: str = ""
    allowed: bool = False
    locked: bool = False
    hidden: bool = False
    helped: bool = False

    def check_round(self, room: Room) -> None:
        if self.round is not None and self.round != room.round_number:
            raise Refusal(Code.STALE, "That was meant for another round.")

    def check(self, room: Room, player_id: int) -> None:
        if not room.seat(player_id):
            raise NoSeat
        self.check_round(room)
        if self.type in _FOR_A_PARTYS_HOST:
            hosting.check_host(room, player_id)
        if room.party and site_is_private():
            self._check_accounts_host(room, player_id)
        if self.type == "react":
            reactions.check(room, player_id, self.emoji)

    def _check_accounts_host(self, room: Room, player_id: int) -> None:
        """A guest may stand in to the end of a match. With more, a party could go on for good without one."""
        if self.type == "hand_over" and _is_guest(room, self.player):
            raise Refusal(Code.NOT_ALLOWED, "On this site, only a player with an account can be the host.")
        if self.type == "start" and roll.party_of(room).over and _is_guest(room, player_id):
            raise Refusal(Code.NOT_ALLOWED, "Only the host can start another match.")

    def apply(self, player_id: int, room: Room, world: World, *, by_token: bool = False) -> Room:
        self.check(room, player_id)
        if by_token and policy_of(room).by_queue:
            raise Refusal(Code.NOT_ALLOWED, NOT_WITH_A_TOKEN)
        if self.type in ("start", "again", "guess"):
            room = seating.note_token(room, player_id, by_token)
        return _TYPES[self.type].rule(self, room, player_id, world)


def _is_guest(room: Room, player_id: int) -> bool:
    seat = room.seat(player_id)
    return seat is not None and seat.who.guest


class _Type(NamedTuple):
    # Takes the message, the room, the sender's id and the world.
    rule: Callable[[Command, Room, int, World], Room] = lambda _, room, *__: room
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


_FOR_A_PARTYS_HOST = {
    "end_match": _Type(lambda _, room, __, world: hosting.stop_match(room, world)),
    "end_party": _Type(lambda _, room, __, world: hosting.end_party(room, world)),
    "let_back": _Type(lambda m, room, *_: hosting.let_back(room, m.player), ("player",)),
    "lock": _Type(lambda m, room, *_: room.with_party(locked=m.locked), ("locked",)),
    "hide_code": _Type(lambda m, room, *_: room.with_party(code_hidden=m.hidden), ("hidden",)),
    "rename": _Type(
        lambda m, room, *_: hosting.rename(room, m.player, tidy_name(m.name)), ("player", "name")
    ),
    "help": _Type(lambda m, room, *_: hosting.help_player(room, m.player, m.helped), ("player", "helped")),
    "team": _Type(lambda m, room, *_: hosting.move_to_team(room, m.player, m.team), ("player", "team")),
    "hand_over": _Type(lambda m, room, _, world: hosting.pass_role(room, m.player, world), ("player",)),
}
_TYPES = _FOR_A_PARTYS_HOST | {
    "ping": _Type(),
    "sync": _Type(),
    "react": _Type(required=("emoji",)),
    "start": _Type(lambda _, room, who, world: rounds.start(room, who, world)),
    "end_round": _Type(lambda _, room, who, world: policy_of(room).stop_round(room, who, world)),
    "again": _Type(lambda _, room, who, world: rounds.play_again(room, who, world)),
    "leave": _Type(lambda _, room, who, world: seating.leave(room, who, world)),
    "here": _Type(lambda _, room, who, world: rounds.still_here(room, who, world)),
    "step_aside": _Type(lambda _, room, who, __: queueing.step_aside(room, who)),
    "come": _Type(lambda _, room, who, world: queueing.come(room, who, world)),
    "decline": _Type(lambda _, room, who, world: queueing.decline(room, who, world)),
    "guess": _Type(
        lambda m, room, who, world: rounds.guess(room, who, m.row, m.word, world), ("row", "word")
    ),
    "name": _Type(
        lambda m, room, who, _: names.give_own(room, who, clean_name(m.name, room.options.language)),
        ("name",),
    ),
    # A service does this one, since it may change another room too.
    "approve": _Type(required=("claim",)),
    "refuse": _Type(lambda m, room, who, world: claims.refuse(room, who, m.claim, world), ("claim",)),
    "refuse_all": _Type(lambda _, room, who, world: claims.refuse_all(room, who, world)),
    "kick": _Type(lambda m, room, who, world: seating.kick(room, who, m.player, world), ("player",)),
    "add_bot": _Type(lambda m, room, who, world: bots.add(room, who, m.level, world), optional=("level",)),
    "allow_reactions": _Type(lambda m, room, who, _: reactions.allow(room, who, m.allowed), ("allowed",)),
}


def parse(message: dict[str, Any]) -> Command:
    command = validated(Command, message)
    if command.type not in _TYPES:
        raise Refusal(Code.INVALID, "A message's type is one of these: {types}.", types=", ".join(_TYPES))
    if missing := [name for name in _TYPES[command.type].required if name not in message]:
        raise Refusal(Code.INVALID, "{field}: Field required.", field=missing[0])
    return command


def shapes(*kinds: str) -> list[Any]:
    """For the API's document: a shape for each of these types of message, or for all."""
    return [_shape(kind) for kind in kinds or _TYPES]


@cache
def _shape(kind: str) -> Any:
    typed: dict[str, Any] = {name: field.annotation for name, field in Command.model_fields.items()}
    fields = {"type": Literal[kind]} | {name: typed[name] for name in _TYPES[kind].required}
    fields |= {name: NotRequired[typed[name]] for name in (*_TYPES[kind].optional, "round")}
    name = f"{kind.title().replace('_', '')}Command"
    return TypedDict(name, fields | {"id": NotRequired[str | float]})  # type: ignore[operator]
