"""What the commands for words share."""

from django.core.management.base import CommandError, CommandParser

from core.refusals import Refusal
from game.languages import Language
from game.words.lists import WordList
from game.words.loading import store_language
from game.words.offered import find_language


def add_list_and_language(parser: CommandParser) -> None:
    parser.add_argument("--list", required=True, type=str.lower, choices=[on.value for on in WordList])
    parser.add_argument(
        "--language",
        type=str.lower,
        metavar="CODE",
        help="such as es; without it, English if the site has it",
    )


def open_language(code: str | None) -> Language:
    try:
        language = find_language(code)
    except Refusal as refusal:
        raise CommandError(str(refusal)) from None
    store_language(language)
    return language
