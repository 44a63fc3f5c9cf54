"""Writes an edit's words, a few thousand at a time.

On SQLite one transaction for a whole dictionary would hold up every guess. So a big edit first commits as a
few `WordBatch` rows, all or none, and players' words follow those at once. Then each batch is written and
deleted in a transaction of its own. If that is cut short, the next edit or the periodic job finishes it.
"""

from collections.abc import Iterator, Sequence

from django.db import connection, transaction
from django.db.models import Q

from core.pacing import paced
from core.refusals import Code, Refusal
from game.words.curation.models import Edit, Report, ReportedWord, WordBatch, WordChange, reported_only_as
from game.words.curation.plans import Route
from game.words.lists import ANSWER_LISTS, GUESSABLE, Difficulty, WordList
from game.words.models import Word

WORDS_A_BATCH = 4500
WORDS_A_QUERY = 900  # Under the number of parameters that any SQLite takes.

# In SQL because 300,000 model instances, twice over, would take most of an import's time.
_CHOOSE = f"""
    INSERT INTO {Word._meta.db_table}
        (language, text, shipped_list, shipped_definition, shipped_spelling,
        curated_definition, curated_spelling, curated_list, displaced)
    SELECT 'en', column1, '', '', '', '', '', %s, %s FROM (VALUES {{}}) AS batch WHERE true
    ON CONFLICT (language, text) DO UPDATE
    SET curated_list = excluded.curated_list, displaced = excluded.displaced
"""
_RECORD = f"""
    INSERT INTO {WordChange._meta.db_table} (word, of_definition, edit_id, "old", "new")
    SELECT column1, false, %s, %s, %s FROM (VALUES {{}}) AS batch
"""


def split(words: Sequence[str], route: Route, curated_list: str, edit: Edit | None) -> Iterator[WordBatch]:
    for start in range(0, len(words), WORDS_A_BATCH):
        yield WordBatch(
            edit=edit,
            words=" ".join(words[start : start + WORDS_A_BATCH]),
            old=str(route.old),
            new=str(route.new),
            curated_list=str(curated_list),
            displaced=route.displaced,
        )


def write_or_queue(batches: Sequence[WordBatch], *, may_queue: bool) -> None:
    """Call this in the edit's transaction, and `finish` after it."""
    if may_queue and sum(batch.words.count(" ") + 1 for batch in batches) > WORDS_A_BATCH:
        WordBatch.objects.bulk_create(batches)
    elif batches:
        for batch in batches:
            _write(batch)
        _close_settled_reports(batches[-1].edit)


def finish() -> None:
    """Write the batches that wait. With none, it only reads."""
    for _ in paced(iter(WordBatch.objects.exists, False)):
        if connection.in_atomic_block:
            raise Refusal(Code.UNAVAILABLE, "A big import is still being stored. Try again in a minute.")
        with transaction.atomic():
            if batch := WordBatch.objects.select_for_update().order_by("pk").first():
                _write(batch)
                batch.delete()
                if not WordBatch.objects.exists():
                    _close_settled_reports(batch.edit)


def _write(batch: WordBatch) -> None:
    words = batch.words.split()
    with connection.cursor() as cursor:
        for start in range(0, len(words), WORDS_A_QUERY):
            some = words[start : start + WORDS_A_QUERY]
            places = ",".join(["(%s)"] * len(some))
            cursor.execute(_CHOOSE.format(places), [batch.curated_list, batch.displaced, *some])
            if batch.edit_id:
                cursor.execute(_RECORD.format(places), [batch.edit_id, batch.old, batch.new, *some])


def _close_settled_reports(edit: Edit | None) -> None:
    """Accept the waiting reports that this edit answers, even if it was made for another reason."""
    if edit is None:
        return
    waiting = ReportedWord.objects.filter(status=ReportedWord.Status.OPEN)
    words = Word.objects.filter(text__in=waiting.values("word")).values("text")
    answers = words.filter(on_list__in=ANSWER_LISTS[Difficulty.ADVANCED])
    made_advanced = edit.changes.filter(word__in=waiting.values("word"), new=WordList.ADVANCED).values("word")
    waiting.filter(
        Q(kind=ReportedWord.Kind.MISSING, word__in=words.filter(on_list__in=GUESSABLE))
        | (Q(kind=ReportedWord.Kind.BAD_ANSWER) & ~Q(word__in=answers))
        | (Q(word__in=made_advanced) & reported_only_as(Report.Reason.TOO_HARD))
    ).update(status=ReportedWord.Status.ACCEPTED, decided_by=edit.by_id, settled_by=edit)
