"""Loads the shipped words into the database, leaving every curator's choice as it is."""

from collections.abc import Mapping

from django.conf import settings
from django.db import connection, transaction

from game.words.dictionary import words_changed
from game.words.lists import WordList
from game.words.models import Word, WordsVersion
from game.words.shipped import shipped_definitions, shipped_digest, shipped_lists

# In SQL because building 41,000 model instances would double the time of a first start.
# A word that stops being an answer keeps its definition, for old games and for curators who kept it.
_UPSERT = f"""
    INSERT INTO {Word._meta.db_table}
        (text, shipped_list, shipped_definition, curated_list, curated_definition, displaced)
    VALUES (%s, %s, %s, '', '', false)
    ON CONFLICT (text) DO UPDATE
    SET shipped_list = excluded.shipped_list, shipped_definition =
        COALESCE(NULLIF(excluded.shipped_definition, ''), {Word._meta.db_table}.shipped_definition)
"""


def load_shipped_words() -> None:
    digest = shipped_digest()
    if settings.LOAD_SHIPPED_WORDS and not WordsVersion.objects.filter(shipped_digest=digest).exists():
        apply_shipment(shipped_lists(), shipped_definitions(), digest)


@transaction.atomic
def apply_shipment(lists: Mapping[str, WordList], definitions: Mapping[str, str], digest: str) -> None:
    words_changed()
    stored = set(
        Word.objects.exclude(shipped_list="").values_list("text", "shipped_list", "shipped_definition")
    )
    wanted = {(text, on.value, definitions.get(text, "")) for text, on in lists.items()}
    withdrawn = {(text, WordList.REMOVED.value, "") for text, _, _ in stored if text not in lists}
    with connection.cursor() as cursor:
        cursor.executemany(_UPSERT, sorted((wanted | withdrawn) - stored))
    WordsVersion.objects.update(shipped_digest=digest)
