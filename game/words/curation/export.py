"""Words as a file."""

import csv
import io

from django.db.models import QuerySet

from core.text import as_cell
from game.words.models import Word


def as_text(words: QuerySet[Word]) -> str:
    # Sorted here, since a database's collation may not put the letters in A to Z order.
    return "".join(f"{text}\n" for text in sorted(words.values_list("text", flat=True)))


def as_csv(words: QuerySet[Word]) -> str:
    # The byte-order mark tells Excel that the file is UTF-8.
    file = io.StringIO("\ufeff")
    file.seek(1)
    table = csv.writer(file)
    table.writerow(["word", "list", "definition"])
    rows = words.values_list("text", "on_list", "curated_definition", "shipped_definition")
    for text, on_list, curated, shipped in sorted(rows):
        table.writerow([text, on_list, as_cell(curated or shipped)])
    return file.getvalue()
