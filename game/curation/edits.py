"""Every change to the words comes through here, so that each is checked, recorded and announced."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import connection, transaction
from django.db.models import Count, Q, QuerySet

from accounts.models import Player
from core.refusals import Code, Refusal
from game.curation.plans import NO_LIST, Moves, Order, Plan, Route, counted, make_plan, summarise
from game.models import Edit, ReportedWord, Word, WordChange
from game.words.dictionary import words_changed
from game.words.lists import ANSWER_LISTS, GUESSABLE, Difficulty, WordList

_BATCH = 900  # Under the number of parameters that any SQLite takes.

# In SQL because 300,000 model instances, twice over, would take most of an import's time.
_CHOOSE = f"""
    INSERT INTO {Word._meta.db_table}
        (text, shipped_list, shipped_definition, curated_definition, curated_list, displaced)
    SELECT column1, '', '', '', %s, %s FROM (VALUES {{}}) AS batch WHERE true
    ON CONFLICT (text) DO UPDATE SET curated_list = excluded.curated_list, displaced = excluded.displaced
"""
_RECORD = f"""
    INSERT INTO {WordChange._meta.db_table} (word, edit_id, "old", "new")
    SELECT column1, %s, %s, %s FROM (VALUES {{}}) AS batch
"""


@dataclass(frozen=True)
class Author:
    """Who edits (nobody: the command line), and by what means."""

    player: Player | None
    source: str


def preview(order: Order) -> Plan:
    """What `place` would do now, or its refusal."""
    words = Word.objects.all()
    if not order.replace and len(order.words) <= _BATCH:
        words = words.filter(text__in=order.words)
    by_name = {on.value: on for on in WordList}
    lists = {text: by_name[on] for text, on in words.values_list("text", "on_list").iterator()}
    struck_out = words.filter(curated_list=WordList.REMOVED, displaced=False).values_list("text", flat=True)
    plan = make_plan(order, lists, set(struck_out))
    _check_answers_remain(plan.moves)
    return plan


def place(order: Order, author: Author, *, as_previewed: str | None = None) -> Plan:
    """Put words on a list. With a plan's fingerprint, refuse to do anything but what that plan showed."""
    with _editing():
        plan = preview(order)
        if as_previewed not in (None, plan.fingerprint):
            raise Refusal(
                Code.STALE,
                "The lists have changed since that preview, so nothing was stored. Here is a fresh one.",
            )
        # These are now a curator's choice too, which no upgrade may undo.
        _in_batches(_CHOOSE, [order.target.value, False], plan.already_there)
        if plan.moves:
            _move(plan.moves, author)
        elif plan.already_there:
            _record(author, f"{counted(len(plan.already_there))} confirmed on {order.target.capitalize()}")
    return plan


def restore_shipped(words: QuerySet[Word], author: Author) -> Moves:
    """Forget the curators' choice of list, for those of the words that ship with the site."""
    with _editing():
        chosen = words.exclude(shipped_list="").exclude(curated_list="").order_by("text")
        moves: dict[Route, list[str]] = defaultdict(list)
        forgotten = []
        for text, old, shipped in chosen.values_list("text", "on_list", "shipped_list"):
            forgotten.append(text)
            if old != shipped:
                moves[Route(old, shipped)].append(text)
        if moves:
            _check_answers_remain(moves)
            _move(moves, author)
        _in_batches(_CHOOSE, [NO_LIST, False], forgotten)
    return moves


def define(text: str, definition: str, author: Author) -> None:
    """An empty definition brings back the shipped one."""
    with _editing():
        word = Word.objects.get(text=text)
        old = word.definition
        word.curated_definition = " ".join(definition.split())
        word.save(update_fields=["curated_definition"])
        if word.definition != old:
            edit = _record(author, f"definition of {text} changed")
            edit.changes.create(word=text, of_definition=True, old=old, new=word.definition)


def undo(edit: Edit, author: Author) -> int:
    """Put back the words that are still as the edit left them, and count them. New words go to Removed."""
    with _editing():
        count = 0
        for change in edit.changes.filter(of_definition=True):
            word = Word.objects.get(text=change.word)
            if word.definition == change.new:
                define(word.text, "" if change.old == word.shipped_definition else change.old, author)
                count += 1
        moves: dict[Route, list[str]] = defaultdict(list)
        for route, words in moves_of(edit).items():
            still_there = set(Word.objects.filter(on_list=route.new).values_list("text", flat=True))
            back = Route(route.new, route.old or WordList.REMOVED, displaced=route.old == NO_LIST)
            if back.old != back.new and (returning := [word for word in words if word in still_there]):
                moves[back] += returning
        if moves:
            _check_answers_remain(moves)
            _move(moves, author)
    return count + sum(map(len, moves.values()))


def moves_of(edit: Edit) -> Moves:
    changes = edit.changes.filter(of_definition=False).order_by("pk")
    moves: dict[Route, list[str]] = defaultdict(list)
    for word, old, new in changes.values_list("word", "old", "new").iterator():
        moves[Route(old, new)].append(word)
    return dict(moves)


@contextmanager
def _editing() -> Iterator[None]:
    with transaction.atomic():
        words_changed()
        yield


def _check_answers_remain(moves: Moves) -> None:
    lost: Counter[int] = Counter()
    for route, words in moves.items():
        if route.old == WordList.NORMAL:
            lost.update(map(len, words))
        elif route.new == WordList.NORMAL:
            lost.subtract(map(len, words))
    answers = Word.objects.filter(on_list=WordList.NORMAL).values_list("length").annotate(Count("pk"))
    if emptied := sorted(length for length, count in answers if lost[length] >= count):
        lengths = " or ".join(map(str, emptied))
        raise Refusal(
            Code.NOT_ALLOWED,
            f"That would leave no Normal answer of {lengths} letters, so nothing was changed.",
        )


def _move(moves: Moves, author: Author) -> None:
    edit = _record(author, summarise(moves))
    for route, words in moves.items():
        _in_batches(_CHOOSE, [str(route.new), route.displaced], words)
        _in_batches(_RECORD, [edit.pk, str(route.old), str(route.new)], words)
    _close_settled_reports(author)


def _record(author: Author, summary: str) -> Edit:
    return Edit.objects.create(
        by=author.player, by_command=author.player is None, source=author.source, summary=summary
    )


def _in_batches(sql: str, constants: Sequence[str | int], words: Sequence[str]) -> None:
    with connection.cursor() as cursor:
        for start in range(0, len(words), _BATCH):
            batch = words[start : start + _BATCH]
            cursor.execute(sql.format(",".join(["(%s)"] * len(batch))), [*constants, *batch])


def _close_settled_reports(author: Author) -> None:
    """However a word came to move, the players who asked for that have had their way."""
    waiting = ReportedWord.objects.filter(status=ReportedWord.Status.OPEN)
    words = Word.objects.filter(text__in=waiting.values("word")).values("text")
    answers = words.filter(on_list__in=ANSWER_LISTS[Difficulty.ADVANCED])
    waiting.filter(
        Q(kind=ReportedWord.Kind.MISSING, word__in=words.filter(on_list__in=GUESSABLE))
        | (Q(kind=ReportedWord.Kind.BAD_ANSWER) & ~Q(word__in=answers))
    ).update(status=ReportedWord.Status.ACCEPTED, decided_by=author.player)
