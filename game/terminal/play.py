"""A game from its first guess to its score."""

from rich.text import Text

from core.refusals import Refusal
from game.rules.board import Board
from game.rules.share import score, share_grid, share_words
from game.terminal.screen import Screen, can_print, clock, counted
from game.terminal.session import Session
from game.terminal.sources import Puzzle, Words
from game.terminal.tiles import keyboard, legend, small_row, tally
from game.words.shipped import shipped_definitions

_LEFT = "You left the game. The Wizordle keeps its secret."


def play(screen: Screen, puzzle: Puzzle, words: Words, *, hard: bool, name: str | None) -> None:
    session = Session(puzzle, words, hard=hard)
    try:
        if screen.takes_keys:
            from game.terminal.live import LiveGame

            LiveGame(screen, session).run()
        else:
            _play_by_lines(screen, session)
    except KeyboardInterrupt:
        if not session.board.over:
            screen.say(_LEFT)
            raise
    board = session.board
    if not board.over:
        screen.say(_LEFT)
        return

    screen.say()
    if board.solved:
        scored = ("Row {row} in {time}, for 1 point.", "Row {row} in {time}, for {count} points.")
        figures = counted(*scored, board.row_points, row=len(board.words), time=clock(session.seconds))
        screen.say(Text.assemble(("VICTORY!", "accent"), " ", figures))
    else:
        screen.say("DEFEAT.", "warning")
    reveal(screen, board, words)
    share = share_grid if screen.unicode else share_words
    title = f"Wizordle {puzzle.name} ({words.description})"
    screen.say(f"\n{share(board, title)}\n")
    if board.solved:
        from game.terminal.scores import record_win

        record_win(screen, board, session.seconds, name)
    sign_off(screen, board)


def reveal(screen: Screen, board: Board, words: Words) -> None:
    answer, spelling = board.language.upper(board.answer), words.spellings.get(board.answer)
    definition = shipped_definitions(board.language).get(board.answer)
    written = f" ({spelling})" if spelling else ""
    meaning = f": {definition.rstrip('.')}" if definition and can_print(definition) else ""
    screen.say(Text.assemble("The Wizordle was ", (answer, "accent"), written, meaning, "."))


def sign_off(screen: Screen, board: Board) -> None:
    screen.say(Text.assemble("Final score: ", (score(board), "accent")))


def _play_by_lines(screen: Screen, session: Session) -> None:
    coloured, language = screen.coloured, session.words.language
    screen.say(session.heading(coloured=coloured))
    screen.say(Text("; ").join(legend(coloured=coloured)))
    screen.say("Type a guess, then Enter. ? for help.", "muted")
    while session.running and (line := screen.ask(f"{session.status()} > ")) is not None:
        if not line.strip():
            continue
        try:
            wants_help = session.enter(line)
        except Refusal as refusal:
            screen.say(refusal.message, "warning")
            continue
        if wants_help:
            screen.say(Text("\n").join(session.help(coloured=coloured)))
        elif not session.left:
            screen.say()
            for row in session.board.rows:
                screen.say(Text("  ").join([small_row(*row, language, coloured=coloured), tally(row)]))
            keys = keyboard(session.board.rows, language, coloured=coloured)
            screen.say(Text("\n").join([Text(), *keys, Text()]))
