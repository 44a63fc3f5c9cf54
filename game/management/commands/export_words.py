from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from game.management.arguments import add_list_and_language, open_language
from game.rules.board import LENGTHS
from game.words.curation import export
from game.words.models import Word


class Command(BaseCommand):
    help = "Print the words on exactly one list, one a line, sorted."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_list_and_language(parser)
        parser.add_argument("--length", type=int, choices=LENGTHS)
        parser.add_argument("--csv", action="store_true", help="as CSV: spelled, with lists and definitions")

    def handle(self, *args: Any, length: int | None, csv: bool, **options: Any) -> None:
        language, lengths = open_language(options["language"]), [length] if length else LENGTHS
        words = Word.objects.filter(language=language, on_list=options["list"], length__in=lengths)
        self.stdout.write((export.as_csv if csv else export.as_text)(words, language), ending="")
