"""Writes an edit's words, a few thousand at a time.

On SQLite one transaction for a whole dictionary would hold up every guess. So a big edit first commits as a
few `WordBatch` rows, all or none, and players' words follow those at once. Then each batch is written and
deleted in a transaction of its own. If that is cut short, the next edit or the periodic job finishes it.
Each language has its own queue, so one's import never holds up another's edit.
"""

from collections.abc import Iterator, Sequence

from django.db import connection, transaction
from django.db.models import Q

from core.pacing import paced
from core.refusals import Code, Refusal
from game.languages import Language
from game.words.curation.models import (
    Edit,
    Part,
    Report,
    ReportedWord,
    WordBatch,
    WordChange,
    reported_only_as,
)
from game.words.curation.plans import ANSWERS, Route
from game.words.lists import GUESSABLE, WordList
from game.words.models import Word

WORDS_A_BATCH = 4500
WORDS_A_QUERY = 900  # Under the number of parameters that any SQLite takes.

# In SQL because 300,000 model instances, twice over, would take most of an import's time.
_CHOOSE = f"""
    INSERT INTO {Word._meta.db_table}
        (language, text, shipped_list, shipped_definition, shipped_spelling,
        curated_definition, curated_spelling, curated_list, displaced)
    SELECT %s, column1, '', '', '', '', '', %s, %s FROM (VALUES {{}}) AS batch WHERE true
    ON CONFLICT (language, text) DO UPDATE
    SET curated_list = excluded.curated_list, displaced = excluded.displaced
"""
_RECORD = f"""
    INSERT INTO {WordChange._meta.db_table} (word, part, edit_id, "old", "new")
    SELECT column1, '{Part.LIST}', %s, %s, %s FROM (VALUES {{}}) AS batch
"""
_RESPELL = f"UPDATE {Word._meta.db_table} SET curated_spelling = %s WHERE id = %s"


def of_moves(
    language: Language, words: Sequence[str], route: Route, curated_list: str, edit: Edit | None
) -> Iterator[WordBatch]:
    for some in _in_lots(words, WORDS_A_BATCH):
        yield WordBatch(
            language=language,
            edit=edit,
            words=" ".join(some),
            old=str(route.old),
            new=str(route.new),
            curated_list=str(curated_list),
            displaced=route.displaced,
        )


def of_spellings(spellings: Sequence[str], edit: Edit) -> Iterator[WordBatch]:
    """These go after the moves, which make the rows of new words."""
    for some in _in_lots(spellings, WORDS_A_BATCH):
        yield WordBatch(language=edit.language, edit=edit, part=Part.SPELLING, words=" ".join(some))


def write_or_queue(batches: Sequence[WordBatch], *, may_queue: bool) -> None:
    """Call this in the edit's transaction, and `finish` after it."""
    if may_queue and sum(batch.words.count(" ") + 1 for batch in batches) > WORDS_A_BATCH:
        WordBatch.objects.bulk_create(batches)
    elif batches:
        for batch in batches:
            _write(batch)
        _close_settled_reports(batches[-1].edit)


def finish(language: Language) -> None:
    """Write the language's batches that wait. With none, it only reads."""
    waiting = WordBatch.objects.filter(language=language)
    for _ in paced(iter(waiting.exists, False)):
        if connection.in_atomic_block:
            raise Refusal(Code.UNAVAILABLE, "A big import is still being stored. Try again in a minute.")
        with transaction.atomic():
            if batch := waiting.select_for_update().order_by("pk").first():
                _write(batch)
                batch.delete()
                if not waiting.exists():
                    _close_settled_reports(batch.edit)


def finish_all() -> None:
    for language in set(WordBatch.objects.values_list("language", flat=True)):
        finish(language)


def _in_lots(words: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (words[start : start + size] for start in range(0, len(words), size))


def _write(batch: WordBatch) -> None:
    write = _write_spellings if batch.part == Part.SPELLING else _write_moves
    for some in _in_lots(batch.words.split(), WORDS_A_QUERY):
        write(batch, some)


def _write_moves(batch: WordBatch, words: Sequence[str]) -> None:
    places = ",".join(["(%s)"] * len(words))
    with connection.cursor() as cursor:
        choice = (batch.language.code, batch.curated_list, batch.displaced)
        cursor.execute(_CHOOSE.format(places), [*choice, *words])
        if batch.edit_id:
            cursor.execute(_RECORD.format(places), [batch.edit_id, batch.old, batch.new, *words])


def _write_spellings(batch: WordBatch, spellings: Sequence[str]) -> None:
    """A spelling that is the shipped one is left to upgrades again."""
    assert batch.edit_id, "a new spelling is always in the history"
    new = {batch.language.fold(spelling): spelling for spelling in spellings}
    words = Word.objects.filter(language=batch.language, text__in=new).order_by("text")
    choices, changes = [], []
    for pk, text, curated, shipped in words.values_list("pk", "text", "curated_spelling", "shipped_spelling"):
        choices.append(("" if new[text] == (shipped or text) else new[text], pk))
        old = curated or shipped or text
        changes.append(
            WordChange(edit_id=batch.edit_id, word=text, part=Part.SPELLING, old=old, new=new[text])
        )
    with connection.cursor() as cursor:
        cursor.executemany(_RESPELL, choices)
    WordChange.objects.bulk_create(changes)


def _close_settled_reports(edit: Edit | None) -> None:
    """Accept the waiting reports that this edit answers, even if it was made for another reason."""
    if edit is None:
        return
    waiting = ReportedWord.objects.filter(language=edit.language, status=ReportedWord.Status.OPEN)
    words = Word.objects.filter(language=edit.language, text__in=waiting.values("word")).values("text")
    answers = words.filter(on_list__in=ANSWERS)
    moved = edit.changes.filter(part=Part.LIST, word__in=waiting.values("word"))
    made_advanced = moved.filter(new=WordList.ADVANCED).values("word")
    waiting.filter(
        Q(kind=ReportedWord.Kind.MISSING, word__in=words.filter(on_list__in=GUESSABLE))
        | (Q(kind=ReportedWord.Kind.BAD_ANSWER) & ~Q(word__in=answers))
        | (Q(word__in=made_advanced) & reported_only_as(Report.Reason.TOO_HARD))
    ).update(status=ReportedWord.Status.ACCEPTED, decided_by=edit.by_id, settled_by=edit)
