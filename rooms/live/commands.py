"""The messages that a player may send on the room socket, and the rule that each one calls."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from core.refusals import Code, Refusal
from core.validation import invalid
from rooms.rules import bots, rounds, seating
from rooms.rules.state import Room, World


class Command(BaseModel):
    model_config = ConfigDict(strict=True)

    round: int | None = None

    def apply(self, player_id: int, room: Room, world: World) -> Room:
        if not room.seat(player_id):
            raise Refusal(Code.NOT_ALLOWED, "You have no seat in this room.")
        self.check_round(room)
        return self.rule(room, player_id, world)

    def check_round(self, room: Room) -> None:
        if self.round is not None and self.round != room.round_number:
            raise Refusal(Code.STALE, "That was meant for another round.")

    def rule(self, room: Room, player_id: int, world: World) -> Room:
        return room


class Ping(Command):
    type: Literal["ping"]


class Sync(Command):
    type: Literal["sync"]


class Start(Command):
    type: Literal["start"]

    def rule(self, room: Room, player_id: int, world: World) -> Room:
        return rounds.start(room, player_id, world)


class Guess(Command):
    type: Literal["guess"]
    row: int
    word: str

    def rule(self, room: Room, player_id: int, world: World) -> Room:
        return rounds.guess(room, player_id, self.row, self.word, world)


class Again(Command):
    type: Literal["again"]

    def rule(self, room: Room, player_id: int, world: World) -> Room:
        return rounds.play_again(room, player_id, world)


class Leave(Command):
    type: Literal["leave"]

    def rule(self, room: Room, player_id: int, world: World) -> Room:
        return seating.leave(room, player_id, world)


class Here(Command):
    type: Literal["here"]

    def rule(self, room: Room, player_id: int, world: World) -> Room:
        return rounds.still_here(room, player_id, world)


class Kick(Command):
    type: Literal["kick"]
    player: int

    def rule(self, room: Room, player_id: int, world: World) -> Room:
        return seating.kick(room, player_id, self.player, world)


class AddBot(Command):
    type: Literal["add_bot"]
    level: Literal["easy", "medium", "hard"] = "medium"

    def rule(self, room: Room, player_id: int, world: World) -> Room:
        return bots.add(room, player_id, self.level, world)


_ANY_COMMAND: TypeAdapter[Command] = TypeAdapter(
    Annotated[Ping | Sync | Start | Guess | Again | Leave | Here | Kick | AddBot, Field(discriminator="type")]
)


def parse(message: dict[str, Any]) -> Command:
    try:
        return _ANY_COMMAND.validate_python(message)
    except ValidationError as fault:
        raise invalid(fault.errors()) from None
