from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from game.rules.board import LENGTHS
from game.words.curation import export
from game.words.lists import WordList
from game.words.models import Word


class Command(BaseCommand):
    help = "Print the words on exactly one list, one a line, sorted."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--list", required=True, type=str.lower, choices=[on.value for on in WordList])
        parser.add_argument("--length", type=int, choices=LENGTHS)
        parser.add_argument("--csv", action="store_true", help="as CSV, with each word's list and definition")

    def handle(self, *args: Any, length: int | None, csv: bool, **options: Any) -> None:
        words = Word.objects.filter(on_list=options["list"], length__in=[length] if length else LENGTHS)
        self.stdout.write((export.as_csv if csv else export.as_text)(words), ending="")
