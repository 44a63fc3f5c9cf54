"""A finished board as text that gives no letter away."""

from game.languages import ENGLISH, OTHER
from game.rules.board import ROWS, Board
from game.rules.marks import GREY, VIOLET, YELLOW

_SQUARES = str.maketrans({VIOLET: "🟪", YELLOW: "🟨", GREY: "⬛"})


def score(board: Board) -> str:
    return f"{len(board.words) if board.solved else 'X'}/{ROWS}"


def share_grid(board: Board, title: str) -> str:
    heading = f"{title} {score(board)}{'*' if board.hard else ''}"
    return "\n".join([heading, "", *(row.marks.translate(_SQUARES) for row in board.rows)])


def share_words(board: Board, title: str) -> str:
    """The grid in plain words, for screen readers."""
    outcome = f"solved on row {len(board.words)} of {ROWS}" if board.solved else "not solved"
    lines = [f"{title}: {outcome}{', in hard mode' if board.hard else ''}."]
    for number, row in enumerate(board.rows, start=1):
        placed, misplaced = row.marks.count(VIOLET), row.marks.count(YELLOW)
        lines.append(f"Row {number}: {placed} in place, {misplaced} elsewhere.")
    return "\n".join(lines)


def share_texts(board: Board, site_name: str, occasion: object) -> dict[str, str]:
    """`occasion` is a daily's date, "solo" or "race". `path` leads to the same language."""
    title, link = f"{site_name} {occasion}, {len(board.answer)} letters", {}
    if board.language not in (ENGLISH, OTHER):
        title, link = f"{title}, {board.language.name}", {"path": f"/?language={board.language}"}
    return {"grid": share_grid(board, title), "words": share_words(board, title), **link}
