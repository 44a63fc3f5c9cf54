"""Stores the shipped words in the database, leaving every curator's choice as it is.

Players need only the files. A language gets rows when it is the site's default, or when curators open it.
"""

from collections.abc import Mapping

from django.conf import settings
from django.db import connection, transaction

from core.pacing import paced
from game.languages import Language
from game.words.dictionary import words_changed
from game.words.lists import WordList
from game.words.models import Word, WordsVersion
from game.words.offered import site_language
from game.words.shipped import shipped_definitions, shipped_digest, shipped_lists, shipped_spellings

_ROWS_A_BATCH = 4000

# In SQL because building 41,000 model instances would double the time of a first start.
# A word that stops being an answer keeps its definition and spelling, for old games and for curators.
_UPSERT = f"""
    INSERT INTO {Word._meta.db_table} AS old (
        language, text, shipped_list, shipped_definition, shipped_spelling,
        curated_list, curated_definition, curated_spelling, displaced
    )
    VALUES (%s, %s, %s, %s, %s, '', '', '', false)
    ON CONFLICT (language, text) DO UPDATE SET
        shipped_list = excluded.shipped_list,
        shipped_definition = CASE
            WHEN excluded.shipped_list IN ('normal', 'advanced') OR excluded.shipped_definition <> ''
            THEN excluded.shipped_definition ELSE old.shipped_definition END,
        shipped_spelling = CASE WHEN excluded.shipped_list IN ('normal', 'advanced')
            THEN excluded.shipped_spelling ELSE old.shipped_spelling END
"""


def load_shipped_words() -> None:
    """At a start: brings the languages that have rows up to this version."""
    for language in {site_language(), *WordsVersion.objects.values_list("language", flat=True)}:
        if settings.LOAD_SHIPPED_WORDS and _stored_digest(language) != shipped_digest(language):
            _store_files(language, in_batches=False)


def store_language(language: Language) -> None:
    """Call this before reading or editing a language's rows, and outside any transaction.

    Once they are stored it only reads, so an old process can't undo the upgrade of a newer one.
    """
    if settings.LOAD_SHIPPED_WORDS and not _stored_digest(language):
        _store_files(language, in_batches=True)


def _stored_digest(language: Language) -> str | None:
    return WordsVersion.objects.filter(language=language).values_list("shipped_digest", flat=True).first()


def _store_files(language: Language, *, in_batches: bool) -> None:
    files = shipped_lists(language), shipped_definitions(language), shipped_spellings(language)
    apply_shipment(language, shipped_digest(language), *files, in_batches=in_batches)


def apply_shipment(
    language: Language,
    digest: str,
    lists: Mapping[str, WordList],
    definitions: Mapping[str, str],
    spellings: Mapping[str, str] | None = None,
    *,
    in_batches: bool = False,
) -> None:
    """Batches let guesses in between. The digest is stored last, so a store that is cut short goes on."""
    shipped = Word.objects.filter(language=language).exclude(shipped_list="")
    stored = set(shipped.values_list("text", "shipped_list", "shipped_definition", "shipped_spelling"))
    spellings = spellings or {}
    wanted = {(w, on.value, definitions.get(w, ""), spellings.get(w, "")) for w, on in lists.items()}
    withdrawn = {(w, WordList.REMOVED.value, "", "") for w, *_ in stored if w not in lists}
    rows = [(language.code, *row) for row in sorted((wanted | withdrawn) - stored)]
    size = _ROWS_A_BATCH if in_batches else len(rows) + 1
    version = WordsVersion.objects.filter(language=language)
    WordsVersion.objects.get_or_create(language=language)
    for start in paced(range(0, len(rows) + 1, size)):
        with transaction.atomic(), connection.cursor() as cursor:
            # Two who store at once take turns, and the slower one stops when the other has finished.
            if version.select_for_update().get().shipped_digest == digest and in_batches:
                return
            cursor.executemany(_UPSERT, rows[start : start + size])
            if start + size > len(rows):
                words_changed(language)
                version.update(shipped_digest=digest)
