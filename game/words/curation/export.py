"""Words as a file."""

import csv
import io

from django.db.models import QuerySet

from core.text import as_cell
from game.languages import Language
from game.words.models import SPELLING, Word


def as_text(words: QuerySet[Word], language: Language) -> str:
    """Their tiles."""
    # Sorted here, since a database's collation may not put the letters in the alphabet's order.
    texts = sorted(words.values_list("text", flat=True), key=language.sort_key)
    return "".join(f"{text}\n" for text in texts)


def as_csv(words: QuerySet[Word], language: Language) -> str:
    """Each as it is spelled, which an import keeps."""
    # The byte-order mark tells Excel that the file is UTF-8.
    file = io.StringIO("\ufeff")
    file.seek(1)
    table = csv.writer(file)
    table.writerow(["word", "list", "definition"])
    rows = words.values_list("text", SPELLING, "on_list", "curated_definition", "shipped_definition")
    for _, spelling, on_list, curated, shipped in sorted(rows, key=lambda row: language.sort_key(row[0])):
        table.writerow([spelling, on_list, as_cell(curated or shipped)])
    return file.getvalue()
