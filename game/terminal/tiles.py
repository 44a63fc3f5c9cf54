"""Letters drawn with their marks: in colour where there is any, and by brackets where there is none."""

from collections.abc import Iterable
from itertools import zip_longest

from rich.text import Text

from game.languages import OTHER, Language
from game.rules.marks import GREY, VIOLET, YELLOW, Row, key_marks

_FILLS = {VIOLET: "color(92)", YELLOW: "color(221)", GREY: "color(240)"}
_INKS = {VIOLET: "color(231)", YELLOW: "color(16)", GREY: "color(253)"}


def tile(letter: str, mark: str, language: Language = OTHER, *, coloured: bool, padding: int = 1) -> Text:
    capital = language.upper(letter)
    if coloured:
        return Text.assemble((capital.center(1 + 2 * padding), f"bold {_INKS[mark]} on {_FILLS[mark]}"))
    return Text({VIOLET: f"[{capital}]", YELLOW: f"({capital})", GREY: f" {letter} "}[mark])


def small_row(letters: str, marks: str, language: Language, *, coloured: bool) -> Text:
    """One line. Letters beyond the marks are still being typed, and a space is an empty tile."""
    return Text(" ").join(
        tile(letter, mark, language, coloured=coloured)
        if mark
        else Text.assemble((" _ ", "muted") if letter == " " else (f" {language.upper(letter)} ", "bold"))
        for letter, mark in zip_longest(letters, marks)
    )


def narrow_row(letters: str, marks: str, language: Language, *, coloured: bool) -> Text:
    """The same, for a long word or a narrow screen. Brackets can't shrink, so they lose their gaps."""
    width = 1 if coloured else 3
    return Text(" " * coloured).join(
        tile(letter, mark, language, coloured=coloured, padding=0)
        if mark
        else Text(
            language.upper(letter).replace(" ", "_").center(width), "muted" if letter == " " else "bold"
        )
        for letter, mark in zip_longest(letters, marks)
    )


def blank_tile(mark: str, *, coloured: bool) -> Text:
    """A mark without its letter, one column wide."""
    return Text("■", _FILLS[mark]) if coloured else Text({VIOLET: "#", YELLOW: "+", GREY: "-"}[mark])


def large_row(letters: str, marks: str, language: Language, *, active: bool) -> list[Text]:
    """The same in colour and three lines tall."""
    tiles = []
    for letter, mark in zip_longest(letters, marks):
        if mark:
            middle = tile(letter, mark, language, coloured=True, padding=2)
            tiles.append((Text("▄▄▄▄▄", _FILLS[mark]), middle, Text("▀▀▀▀▀", _FILLS[mark])))
        else:
            edge = "color(135)" if active else "color(242)"
            middle = Text.assemble(("│ ", edge), (language.upper(letter), "bold"), (" │", edge))
            tiles.append((Text("╭───╮", edge), middle, Text("╰───╯", edge)))
    return [Text(" ").join(line) for line in zip(*tiles, strict=True)]


def tally(row: Row) -> Text:
    placed, misplaced = row.marks.count(VIOLET), row.marks.count(YELLOW)
    return Text.assemble((f"{placed} placed, {misplaced} misplaced", "muted"))


def keyboard(rows: Iterable[Row], language: Language, *, coloured: bool, width: int = 0) -> list[Text]:
    """Its rows are centred in `width`, or on the longest."""
    marks = key_marks(rows)

    def key(letter: str) -> Text:
        if letter not in marks:
            return Text(f" {language.upper(letter)} ")
        if marks[letter] == GREY:
            return Text(" . " if not coloured else f" {letter} ", "color(242) dim")
        return tile(letter, marks[letter], language, coloured=coloured)

    lines = [Text().join(map(key, keys)) for keys in language.keyboard]
    width = max(width, *map(len, lines))
    return [Text(" " * ((width - len(line)) // 2)) + line for line in lines]


def legend(*, coloured: bool) -> list[Text]:
    meanings = {
        VIOLET: "is in the right place",
        YELLOW: "is in the word, elsewhere",
        GREY: "is not in the word",
    }
    return [
        Text.assemble(tile(letter, mark, coloured=coloured), f" {meaning}")
        for letter, (mark, meaning) in zip("wiz", meanings.items(), strict=True)
    ]


def banner(*details: str, coloured: bool) -> Text:
    logo = Text("Wizordle", "bold")
    if coloured:
        logo = Text().join(
            tile(letter, YELLOW if letter == "z" else VIOLET, coloured=True) for letter in "wizordle"
        )
    return Text.assemble(logo, "  ", (", ".join(filter(None, details)), "muted"))
