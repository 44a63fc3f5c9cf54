"""A finished board as text that gives no letter away."""

from typing import TYPE_CHECKING

from core.sentences import Plural, Sentence
from game.languages import ENGLISH, OTHER
from game.rules.board import ROWS, Board
from game.rules.marks import GREY, VIOLET, YELLOW

if TYPE_CHECKING:
    from game.rules.shapes import ShareJson

_SQUARES = str.maketrans({VIOLET: "🟪", YELLOW: "🟨", GREY: "⬛"})


def score(board: Board) -> str:
    return f"{len(board.words) if board.solved else 'X'}/{ROWS}"


def share_grid(board: Board, title: str) -> str:
    heading = f"{title} {score(board)}{'*' if board.hard else ''}"
    return "\n".join([heading, "", *(row.marks.translate(_SQUARES) for row in board.rows)])


def share_words(board: Board, title: str) -> str:
    """The grid in plain words, for screen readers."""
    lines = [_outcome(board, title)]
    for number, row in enumerate(board.rows, start=1):
        placed, elsewhere = row.marks.count(VIOLET), row.marks.count(YELLOW)
        # Translators: How many of a row's letters are in the right place, and how many belong elsewhere.
        lines.append(
            Sentence(
                "Row {row}: {placed} in place, {elsewhere} elsewhere.",
                row=number,
                placed=placed,
                elsewhere=elsewhere,
            )
        )
    return "\n".join(map(str, lines))


def share_texts(board: Board, site_name: str, occasion: str) -> "ShareJson":
    """`occasion` is "race", a mode's name or a daily's date. `path` leads to the same language."""
    title = str(_title(site_name, occasion, len(board.answer)))
    if board.language in (ENGLISH, OTHER):
        return {"grid": share_grid(board, title), "words": share_words(board, title)}
    title, path = f"{title}, {board.language.name}", f"/?language={board.language}"
    return {"grid": share_grid(board, title), "words": share_words(board, title), "path": path}


def _outcome(board: Board, title: str) -> Sentence:
    if not board.solved:
        if board.hard:
            return Sentence("{title}: not solved, in hard mode.", title=title)
        return Sentence("{title}: not solved.", title=title)
    named = {"title": title, "row": len(board.words), "rows": ROWS}
    if board.hard:
        return Sentence("{title}: solved on row {row} of {rows}, in hard mode.", **named)
    return Sentence("{title}: solved on row {row} of {rows}.", **named)


def _title(site: str, occasion: str, count: int) -> Sentence:
    # Translators: The heading of a shared result. `game` is like “Wizordle solo”.
    return Plural(
        "{game}, {count} letter", "{game}, {count} letters", game=_game(site, occasion), count=count
    )


def _game(site: str, occasion: str) -> Sentence | str:
    match occasion:
        case "solo":
            # Translators: The site's name and the kind of game, at the head of a shared result.
            return Sentence("{site} solo", site=site)
        case "race":
            # Translators: The site's name and the kind of game, at the head of a shared result.
            return Sentence("{site} race", site=site)
        case "pack":
            # Translators: The site's name and the kind of game, at the head of a shared result.
            return Sentence("{site} pack", site=site)
        case "homework" | "practice":
            # Translators: The site's name and the kind of game, at the head of a shared result.
            return Sentence("{site} homework", site=site)
        case "party":
            # Translators: The site's name and the kind of game, at the head of a shared result.
            return Sentence("{site} party", site=site)
        case "challenge":
            # Translators: The site's name and the kind of game, at the head of a shared result.
            return Sentence("{site} challenge", site=site)
        case "duel":
            # Translators: The site's name and the kind of game, at the head of a shared result.
            return Sentence("{site} duel", site=site)
        case "retry":
            # Translators: The site's name and the kind of game, at the head of a shared result.
            return Sentence("{site} retry", site=site)
    return f"{site} {occasion}"
