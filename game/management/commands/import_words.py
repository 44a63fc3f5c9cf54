import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from core.refusals import Refusal
from game.management.arguments import add_list_and_language, open_language
from game.words.curation import edits, remarks
from game.words.curation.plans import Order, Plan, check_replaceable, counted
from game.words.files import WordFile, explain, read_words
from game.words.lists import WordList

_WORDS_SHOWN = 10
_SKIPS_SHOWN = 200


class Command(BaseCommand):
    help = "Put the words of a text, CSV, JSON or spreadsheet file on a list."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the file, or - for standard input")
        add_list_and_language(parser)
        parser.add_argument(
            "--replace", action="store_true", help="also clear the list's other words of the file's lengths"
        )
        parser.add_argument(
            "--force", action="store_true", help="let words leave sensitive or banned for a milder list"
        )
        parser.add_argument("--dry-run", action="store_true", help="say what would change, and store nothing")

    def handle(
        self, *args: Any, file: str, replace: bool, force: bool, dry_run: bool, **options: Any
    ) -> None:
        language, target = open_language(options["language"]), WordList(options["list"])
        try:
            if replace:
                check_replaceable(target)
            found = read_words(sys.stdin.buffer if file == "-" else Path(file), language=language)
            unusable = remarks.count_unusable(found.skip_counts)
            if replace and (warning := remarks.replace_warning(len(found.words), unusable)):
                self.stdout.write(f"Warning: {warning} The admin's History can undo an import.")
            order = Order(language, remarks.as_written(found), target, replace, force)
            author = edits.Author(None, f"Imported from {ascii(Path(file).name)[1:-1][:150]}")
            plan = edits.preview(order) if dry_run else edits.place(order, author)
        except Refusal as fault:
            raise CommandError(str(fault)) from None
        self._describe_file(found)
        self._describe_plan(plan)
        if warning := remarks.warning_about_dailies(language, plan.moves):
            self.stdout.write(f"Warning: {warning}")
        if dry_run:
            self.stdout.write("This was a dry run: nothing was stored.")

    def _describe_file(self, found: WordFile) -> None:
        for note in remarks.notes_on(found):
            self.stdout.write(note)
        for line, entry, reason in found.unusable[:_SKIPS_SHOWN]:
            self.stdout.write(f"Skipped line {line}: “{entry}” ({explain(reason, language=found.language)})")
        for reason, count in found.skip_counts.items():
            self.stdout.write(f"{count:,} skipped: {explain(reason, language=found.language)}")

    def _describe_plan(self, plan: Plan) -> None:
        groups = {str(route): words for route, words in plan.moves.items()}
        for hold, words in plan.held.items():
            groups[f"skipped, {hold}{' (--force moves them)' * hold.yields_to_force}"] = words
        if plan.already_there:
            groups["already on the list"] = plan.already_there
        if plan.respelled:
            groups["respelled"] = [change.new for change in plan.respelled]
        if plan.still_accented:
            groups["still spelled with accents that the import lacks"] = plan.still_accented
        for heading, words in groups.items():
            more = " …" * (len(words) > _WORDS_SHOWN)
            self.stdout.write(f"{counted(len(words))} {heading}: {' '.join(words[:_WORDS_SHOWN])}{more}")
