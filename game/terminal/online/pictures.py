"""A room's parts as lines of text: mini boards, lists and tables."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from game.rules.board import ROWS
from game.terminal.online import commands, wording
from game.terminal.online.room import MOST_RIVALS, Room
from game.terminal.online.site import Json
from game.terminal.online.table import Table
from game.terminal.screen import Screen, can_print, clock
from game.terminal.tiles import banner, blank_tile, narrow_row, small_row

Block = list[Text]

_STATE_STYLES = {"solved": "accent", "out": "color(160)", "left": "color(242) dim"}
_LEADERS = MOST_RIVALS + 1
_SHORTEST_NAME = 9


def width_of(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def fitted(text: str | Text, width: int, style: str = "") -> Text:
    line = Text(text, style) if isinstance(text, str) else text.copy()
    line.truncate(width, overflow="ellipsis" if can_print("…") else "crop", pad=True)
    return line


def side_by_side(blocks: Sequence[Block], gap: int = 2) -> Block:
    blocks = [block for block in blocks if block]
    widths = [width_of(block) for block in blocks]
    return [
        Text(" " * gap).join(fitted(line or Text(), width) for line, width in zip(lines, widths, strict=True))
        for lines in zip_longest(*blocks)
    ]


def heading(room: Room, screen: Screen) -> Text:
    kind = "party" if room.party else "room"
    return banner(f"{kind} {room.snapshot['code']}", coloured=screen.coloured)


def mini_boards(room: Room, screen: Screen, width: int) -> Block:
    """Wider than `width` only if they can't be squeezed into it."""
    if not (rivals := room.rivals):
        return []
    share = (width + 1) // len(rivals) - 1
    gap = " " if share >= 2 * room.length - 1 else ""
    column = max(room.length + len(gap) * (room.length - 1), min(14, max(share, 8)))
    return side_by_side([_mini_board(room, rival, screen, column, gap) for rival in rivals], gap=1)


def _mini_board(room: Room, rival: Json, screen: Screen, width: int, gap: str) -> Block:
    style = _STATE_STYLES.get(rival["status"], "muted")
    marks = rival.get("marks", [])
    used, unused = ("■", "·") if screen.unicode else ("=", ".")
    rows = [
        _marks(marks[row], screen, gap)
        if row < len(marks)
        else Text(gap.join(used * room.length), style)
        if row < rival["rows_used"]
        else Text(gap.join(unused * room.length), "color(242)")
        for row in range(ROWS)
    ]
    # The label matters more than the end of a name.
    name = f"bot {rival['nickname']}" if wording.is_bot(rival) else rival["nickname"]
    return [fitted(name, width, "bold"), *rows, Text(wording.rival_state(rival), style)]


def _marks(marks: str, screen: Screen, gap: str = "") -> Text:
    return Text(gap).join(blank_tile(mark, coloured=screen.coloured and screen.unicode) for mark in marks)


def rival_line(room: Room, rival: Json, screen: Screen) -> Text:
    style = _STATE_STYLES.get(rival["status"], "muted")
    line = Text.assemble(wording.name_of(rival), ": ", (wording.rival_news(rival), style))
    if rival.get("marks") and rival["status"] == "playing":
        line += Text.assemble((", last ", "muted"), _marks(rival["marks"][-1], screen))
    return line


def player_lines(room: Room) -> Block:
    lines = [(one["nickname"], wording.about_player(room, one)) for one in room.seated]
    lines += [(one["nickname"], gone) for gone in ("left", "removed") for one in room.snapshot.get(gone, ())]
    block = [
        Text.assemble((name, "bold"), (f" ({about})" if about else "", "muted")) for name, about in lines
    ]
    if more := room.head_count - len(room.seated):
        search = ": /players NAME finds them" if room.is_host else ""
        block.append(Text(f"and {more} more{search}", "muted"))
    return block


def answer(room: Room) -> Text:
    card = room.scorecard
    spelling, definition = card["spelling"], card["definition"] or room.snapshot.get("clue")
    written = f" ({spelling})" if spelling != card["answer"] and can_print(spelling) else ""
    meaning = f": {definition.rstrip('.')}" if definition and can_print(definition) else ""
    stop = "" if meaning.endswith(("?", "!")) else "."
    return Text.assemble(
        "The Wizordle was ", (room.language.upper(card["answer"]), "accent"), written, meaning, stop
    )


def headline(room: Room) -> Text:
    lost = room.result(room.you).get("outcome") == "lost" and not room.party
    return Text.assemble((wording.headline(room), "warning" if lost else "accent"), " ", wording.remark(room))


def scores(room: Room, width: int) -> Block:
    """A custom room's is in the round's order, and a party's in the match's."""
    table = [["", "Player", "Row", "Time", "Points", "Total", ""]]
    if room.party:
        near = (room.you, room.just_ahead.get("id"))
        listed = [one for at, one in enumerate(room.match["standings"]) if at < _LEADERS or one["id"] in near]
    else:
        listed = room.scorecard["results"]
    for one in listed:
        result = room.result(one["id"])
        gone = result.get("left") and ("removed" if result["left_because"] == "removed" else "left")
        figures = ["", "", ""]
        if result:
            seconds = result["seconds"]
            figures = [
                str(result["row"] or "-"),
                "-" if seconds is None else clock(seconds),
                str(result["points"]),
            ]
        total = one["points"] if room.party else room.player(one["id"]).get("total", "")
        note = wording.fate(room, one) if room.party else gone or ""
        table.append([str(one["place"] or "-"), wording.name_of(one), *figures, str(total), note])
    styles = ["muted", *("accent" if one["id"] == room.you else "" for one in listed)]
    return _columns(table, styles, width)


def _columns(table: list[list[str]], styles: list[str], width: int) -> Block:
    """The name gives way to a narrow screen, and then the time, the row and the round's points."""
    widths = {
        at: width_of([Text(cell) for cell in cells]) for at, cells in enumerate(zip(*table, strict=True))
    }
    widths = {at: cells for at, cells in widths.items() if cells}
    name = widths.pop(1)
    for spared in (3, 2, 4):
        if sum(widths.values()) + 2 * len(widths) + min(name, _SHORTEST_NAME) > width:
            del widths[spared]
    widths[1] = max(1, min(name, width - sum(widths.values()) - 2 * len(widths)))
    block = []
    for cells, style in zip(table, styles, strict=True):
        aligned = (
            fitted(cells[at].rjust(0 if at in (1, 6) else widths[at]), widths[at]) for at in sorted(widths)
        )
        block.append(Text("  ", style).join(aligned))
        block[-1].rstrip()
    return block


def finished_boards(room: Room, screen: Screen, *, narrow: bool) -> list[Block]:
    """With their letters. In a party a player is sent only their own."""
    draw = narrow_row if narrow else small_row
    boards = []
    for result in room.scorecard["results"]:
        if rows := [
            draw(r["word"], r["marks"], room.language, coloured=screen.coloured) for r in result["rows"]
        ]:
            boards.append([fitted(wording.name_of(result), max(width_of(rows), 12), "muted"), *rows])
    return boards


def command_list(table: Table) -> list[tuple[str, str]]:
    return [
        *((command.usage, command.does) for command in commands.offered(table.room)),
        *([("/name NAME", "changes your name")] if table.may_rename else []),
        ("/players [NAME]", "lists some who are here, or finds one")
        if table.room.is_crowd and table.room.is_host
        else ("/players", "lists who is here"),
        ("/quit", "gives up your seat" if table.room.you else "stops watching"),
    ]


def command_lines(table: Table) -> Block:
    listed = command_list(table)
    width = max(len(usage) for usage, _ in listed)
    return [Text.assemble((usage.ljust(width), "bold"), "  ", does) for usage, does in listed]
