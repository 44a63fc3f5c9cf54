"""The terminal's part of the `wizordle` command.

Each mode imports what it needs when it runs, so that the game never waits for NumPy.
"""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from game.languages import ENGLISH, LANGUAGES, Language
from game.rules.board import LENGTHS

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Length = Annotated[
    int | None,
    Option(min=min(LENGTHS), max=max(LENGTHS), metavar="N", help="Letters in a word; 5 if not given."),
]
LanguageCode = Annotated[
    str | None, Option(metavar="CODE", help=f"Of the words: {', '.join(LANGUAGES)}. {ENGLISH} if not given.")
]
Advanced = Annotated[bool, Option("--advanced", help="Add the harder words to the answers.")]
Hard = Annotated[bool, Option("--hard", help="Every guess must use what the marks have shown.")]
Plain = Annotated[bool, Option("--plain", help="Print line by line, as for a screen reader.")]
StrategyName = Annotated[
    str | None, Option(metavar="NAME", help="How the solver chooses: search (the default) or coverage.")
]


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context,
    random: Annotated[bool, Option("--random", help="Play a random word instead of today's.")] = False,
    seed: Annotated[int | None, Option(metavar="N", help="Play word N, the same on every machine.")] = None,
    language: LanguageCode = None,
    length: Length = None,
    advanced: Advanced = False,
    hard: Hard = False,
    words: Annotated[Path | None, Option(metavar="FILE", help="Take answers from text, CSV or xlsx.")] = None,
    name: Annotated[str | None, Option("--name", metavar="NAME", help="Your name in the top five.")] = None,
    plain: Plain = False,
    scores: Annotated[bool, Option("--scores", help="Show the five quickest wins.")] = False,
    solve: Annotated[bool, Option("--solve", help="Watch the solver play the word.")] = False,
    helper: Annotated[bool, Option("--helper", help="Get advice on a game played elsewhere.")] = False,
    strategy: StrategyName = None,
) -> None:
    """Find the Wizordle in six guesses. With no command, play today's word in the terminal."""
    given = [f"--{key}" for key, value in context.params.items() if value is not None and value is not False]
    if context.invoked_subcommand is not None and not given:
        return
    from game.terminal.screen import Screen, check_encoding, fail

    if problem := _clash(given, context.invoked_subcommand):
        fail(problem)
    chosen, screen = _language_named(language), Screen(plain=plain)
    if scores:
        from game.terminal.scores import show_top_five

        show_top_five(screen, chosen)
        return

    from game.terminal.sources import choose_puzzle, load_words

    check_encoding(chosen)
    lists = load_words(chosen, answers_file=words, length=length, advanced=advanced)
    if helper:
        from game.terminal.helper import Helper
        from game.terminal.solving import strategy_named

        Helper(screen, lists, hard=hard, strategy=strategy_named(strategy)).run()
    elif solve:
        from game.terminal.solving import strategy_named, watch_solver

        puzzle = choose_puzzle(lists, seed=seed, at_random=random)
        watch_solver(screen, puzzle, lists, hard=hard, strategy=strategy_named(strategy))
    else:
        from game.terminal.play import play

        play(screen, choose_puzzle(lists, seed=seed, at_random=random), lists, hard=hard, name=name)


def _language_named(code: str | None) -> Language:
    from game.terminal.screen import fail

    language = ENGLISH if code is None else LANGUAGES.get(code.lower())
    if language is None:
        known = ", ".join(f"{each} ({each.english_name})" for each in LANGUAGES.values())
        fail(f"There is no language {code!r}. Choose one of {known}.")
    return language


def _clash(given: list[str], command: str | None) -> str | None:
    """Why these options can't all take effect, if they can't."""
    if command is not None:
        return f"{given[0]} before “{command}” has no effect. Put that command's options after its name."
    for rivals in (
        ("--solve", "--helper", "--scores"),
        ("--random", "--seed", "--helper"),
        ("--words", "--advanced"),
    ):
        if len(both := [option for option in rivals if option in given]) > 1:
            return f"Choose either {both[0]} or {both[1]}, not both."
    if "--strategy" in given and "--solve" not in given and "--helper" not in given:
        return "--strategy is for the solver: add --solve or --helper."
    return None


@app.command()
def join(
    link: Annotated[list[str], Argument(metavar="LINK", help="The room's link, or a message that holds it.")],
    name: Annotated[str | None, Option("--name", metavar="NAME", help="What the others see.")] = None,
    claim: Annotated[bool, Option("--claim", help="Ask a party's host for your earlier place.")] = False,
    watch: Annotated[bool, Option("--watch", help="Follow the room without a seat.")] = False,
    plain: Plain = False,
) -> None:
    """Play in a site's custom room or party: as a guest, or as the account of WIZORDLE_TOKEN."""
    from game.terminal.online.join import join as join_room
    from game.terminal.screen import Screen, fail

    if watch and (claim or name is not None):
        fail(f"Choose either --watch or {'--claim' if claim else '--name'}, not both.")
    if claim and name is None:
        fail("--claim needs the name that you had: add --name.")
    join_room(Screen(plain=plain), " ".join(link), name=name, claim=claim, watch=watch)


@app.command()
def evaluate(
    answers: Annotated[Path | None, Option(metavar="FILE", help="The answers, instead of ours.")] = None,
    guesses: Annotated[Path | None, Option(metavar="FILE", help="The dictionary, instead of ours.")] = None,
    opener: Annotated[str | None, Option(metavar="WORD", help="The first guess; else the solver's.")] = None,
    language: LanguageCode = None,
    length: Length = None,
    advanced: Advanced = False,
    hard: Hard = False,
    strategy: StrategyName = None,
    as_json: Annotated[bool, Option("--json", help="Print only the figures, as JSON.")] = False,
) -> None:
    """Have the solver play every answer, and show how it did."""
    from game.terminal.screen import check_encoding, fail
    from game.terminal.solving import report_evaluation, strategy_named
    from game.terminal.sources import load_words

    if answers and advanced:
        fail("Choose either --answers or --advanced, not both.")
    chosen = _language_named(language)
    if not as_json:
        check_encoding(chosen)
    lists = load_words(chosen, answers_file=answers, guesses_file=guesses, length=length, advanced=advanced)
    report_evaluation(lists, opener=opener, hard=hard, strategy=strategy_named(strategy), as_json=as_json)
