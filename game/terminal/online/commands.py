"""The commands that become a message on the room's socket, and to whom each is offered."""

from collections.abc import Callable
from typing import NamedTuple

from core.text import name_key
from game.terminal.online.room import Room
from game.terminal.online.site import Json

_LEVELS = ("easy", "medium", "hard")
_EMOJI = {"clap": "👏", "party": "🎉", "wow": "😮", "laugh": "😂", "hmm": "🤔", "heart": "💜"}


class Mistake(Exception):
    """In what was typed. Its text is for the player."""


class Order(NamedTuple):
    message: Json
    # What can't be taken back is asked about first.
    question: str = ""


class Command(NamedTuple):
    usage: str
    does: str
    offered: Callable[[Room], object]
    # Takes what was typed after the command's name.
    order: Callable[[Room, str], Order]


def _order(kind: str, question: str = "", **fields: object) -> Order:
    return Order({"type": kind, **fields}, question)


def _one_of(typed: str, choices: tuple[str, ...]) -> str:
    if typed.lower() not in choices:
        raise Mistake(f"Choose one of these: {', '.join(choices)}.")
    return typed.lower()


def _number(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > 9:
        raise Mistake("That command needs a number. ? shows how.")
    return int(typed)


def _named(room: Room, typed: str, *presences: str) -> Json:
    """By their whole name, or by a beginning that nobody else's has."""
    key = name_key(typed.strip())
    look = "/players NAME searches." if room.is_crowd else "/players lists the names."
    if not key:
        raise Mistake(f"Say whom. {look}")
    known = room.find(typed.strip())["players"] if room.is_crowd else _in_snapshot(room)
    among = [one for one in known if one["presence"] in presences]
    fitting = [one for one in among if name_key(one["nickname"]).startswith(key)]
    fitting = [one for one in fitting if name_key(one["nickname"]) == key] or fitting
    if len(fitting) != 1:
        raise Mistake("Several names begin so." if fitting else f"Nobody has that name. {look}")
    return fitting[0]


def _in_snapshot(room: Room) -> list[Json]:
    """In the shape that `Room.find` gives."""
    helped = room.snapshot.get("helped", ())
    seated = [
        one | {"presence": "connected" if one["connected"] else "away", "helped": one["id"] in helped}
        for one in room.seated
    ]
    return seated + [
        one | {"presence": gone} for gone in ("left", "removed") for one in room.snapshot.get(gone, ())
    ]


def _seated(room: Room, typed: str) -> Json:
    return _named(room, typed, "connected", "away")


def _anyone(room: Room, typed: str) -> Json:
    return _named(room, typed, "connected", "away", "left")


def _remove(room: Room, typed: str) -> Order:
    who = _anyone(room, typed)
    cost = "Their name and points go." if room.party else "They can't join this room again."
    return _order("kick", f"Remove {who['nickname']}? {cost}" if who["id"] > 0 else "", player=who["id"])


def _end(room: Room, typed: str) -> Order:
    what = _one_of(typed or "round", ("round", "match", "party") if _hosts_party(room) else ("round",))
    questions = {
        "match": "End the match? The standings so far decide it.",
        "party": "End the party? Everyone loses their seat.",
    }
    return _order(f"end_{what}", questions.get(what, ""))


def _rename(room: Room, typed: str) -> Order:
    old, equals, new = typed.partition("=")
    if not equals:
        raise Mistake("Type /rename NAME = NEW NAME.")
    return _order("rename", player=_anyone(room, old)["id"], name=new.strip())


def _hint(room: Room, typed: str) -> Order:
    who = _seated(room, typed)
    return _order("help", player=who["id"], helped=not who["helped"])


def _team(room: Room, typed: str) -> Order:
    name, _, team = typed.rpartition(" ")
    return _order("team", team=_number(team), player=_seated(room, name)["id"])


def _hand_over(room: Room, typed: str) -> Order:
    who = _seated(room, typed)
    return _order("hand_over", f"Let {who['nickname']} run the party from now on?", player=who["id"])


def _refuse(_: Room, typed: str) -> Order:
    return _order("refuse_all") if typed.lower() == "all" else _order("refuse", claim=_number(typed))


def _hosts_party(room: Room) -> bool:
    return room.is_host and bool(room.party)


_COMMANDS = (
    Command("/start", "starts a round", lambda room: room.snapshot["can_start"], lambda *_: _order("start")),
    Command(
        "/again", "makes you ready to play again", lambda room: room.can_get_ready, lambda *_: _order("again")
    ),
    Command(
        "/react WORD",
        f"sends {', '.join(_EMOJI)}",
        lambda room: (
            room.you and room.snapshot["reactions"] and not (room.running and room.status == "playing")
        ),
        lambda _, typed: _order("react", emoji=_EMOJI[_one_of(typed, tuple(_EMOJI))]),
    ),
    Command(
        "/bot [LEVEL]",
        "adds an easy, medium or hard bot",
        lambda room: room.is_host and not room.party and room.head_count < room.options["seats"],
        lambda _, typed: _order("add_bot", level=_one_of(typed or "medium", _LEVELS)),
    ),
    Command("/end", "ends the round", lambda room: room.can_end_round and not _hosts_party(room), _end),
    Command("/end [match|party]", "ends the round, the match or the party", _hosts_party, _end),
    Command("/remove NAME", "removes a player", lambda room: room.is_host, _remove),
    Command(
        "/back NAME",
        "lets a removed player join again",
        lambda room: room.snapshot.get("removed"),
        lambda room, typed: _order("let_back", player=_named(room, typed, "removed")["id"]),
    ),
    Command("/rename NAME = NEW", "renames a player", _hosts_party, _rename),
    Command("/hint NAME", "shows them first letters, or stops", _hosts_party, _hint),
    Command("/team NAME N", "moves a player", lambda room: room.is_host and room.match.get("teams"), _team),
    Command("/host NAME", "hands the party over", _hosts_party, _hand_over),
    Command(
        "/lock",
        "lets nobody else in",
        lambda room: _hosts_party(room) and not room.party["locked"],
        lambda *_: _order("lock", locked=True),
    ),
    Command(
        "/unlock",
        "opens the door",
        lambda room: _hosts_party(room) and room.party["locked"],
        lambda *_: _order("lock", locked=False),
    ),
    Command(
        "/reactions on|off",
        "allows reactions, or not",
        lambda room: room.is_host,
        lambda _, typed: _order("allow_reactions", allowed=_one_of(typed, ("on", "off")) == "on"),
    ),
    Command(
        "/agree N",
        "gives No. N the name that they claim",
        lambda room: room.claims,
        lambda _, typed: _order("approve", claim=_number(typed)),
    ),
    Command("/refuse N|all", "refuses a claim, or all", lambda room: room.claims, _refuse),
)


def offered(room: Room) -> list[Command]:
    return [command for command in _COMMANDS if command.offered(room)]


def order_for(room: Room, name: str, typed: str) -> Order:
    named = [command for command in _COMMANDS if command.usage.split()[0] == f"/{name}"]
    for command in named:
        if command.offered(room):
            return command.order(room, typed)
    raise Mistake(
        f"You can't use /{name} now. ? lists what you can."
        if named
        else "There is no such command. ? lists them."
    )
