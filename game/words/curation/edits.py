"""Every change to the words comes through here, so that each is checked, recorded and announced.

An edit is of one language, whose rows `store_language` has made.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from django.db import connection, transaction
from django.db.models import Count, QuerySet

from accounts.models import Player
from core.refusals import Code, Refusal
from game.languages import Language
from game.words.curation import batches, spellings
from game.words.curation.models import Edit, Part, WordBatch
from game.words.curation.plans import (
    NO_LIST,
    Moves,
    Order,
    Plan,
    Respelling,
    Route,
    counted,
    make_plan,
    summarise,
)
from game.words.dictionary import words_changed
from game.words.lists import WordList
from game.words.models import SPELLING, Word, WordsVersion

_TRIES = 5

T = TypeVar("T")


@dataclass(frozen=True)
class Author:
    """Who edits (nobody: the command line), and by what means."""

    player: Player | None
    source: str


@dataclass(frozen=True)
class _Decision(Generic[T]):
    """What an edit will store, and what it returns."""

    outcome: T
    moves: Moves
    # Words that stay where they are, by list. Only whether a curator chose that list changes.
    staying: Mapping[str, Sequence[str]] = field(default_factory=dict)
    as_shipped: bool = False
    respelled: Sequence[Respelling] = ()


def preview(order: Order) -> Plan:
    """What `place` would do now, or its refusal."""
    words = Word.objects.filter(language=order.language)
    if not order.replace and len(order.words) <= batches.WORDS_A_QUERY:
        words = words.filter(text__in=[order.language.fold(word) for word in order.words])
    by_name = {on.value: on for on in WordList}
    lists = {text: by_name[on] for text, on in words.values_list("text", "on_list").iterator()}
    struck_out = words.filter(curated_list=WordList.REMOVED, displaced=False).values_list("text", flat=True)
    plan = make_plan(order, lists, set(struck_out), _spelled(words))
    _check_answers_remain(order.language, plan.moves)
    return plan


def place(order: Order, author: Author, *, as_previewed: str | None = None) -> Plan:
    """Put words on a list. With a plan's fingerprint, refuse to do anything but what that plan showed."""

    def decide() -> _Decision[Plan]:
        plan = preview(order)
        if as_previewed not in (None, plan.fingerprint):
            raise Refusal(
                Code.STALE,
                "The lists have changed since that preview, so nothing was stored. Here is a fresh one.",
            )
        # Words that are already there become a curator's choice too, which no upgrade may undo.
        return _Decision(plan, plan.moves, {order.target: plan.already_there}, respelled=plan.respelled)

    return _edit(order.language, decide, author)


def restore_shipped(language: Language, words: QuerySet[Word], author: Author) -> Moves:
    """Forget the curators' choice of list, for those of the words that ship with the site."""

    def decide() -> _Decision[Moves]:
        chosen = (
            words.filter(language=language).exclude(shipped_list="").exclude(curated_list="").order_by("text")
        )
        moves: dict[Route, list[str]] = defaultdict(list)
        staying: dict[str, list[str]] = defaultdict(list)
        for text, old, shipped in chosen.values_list("text", "on_list", "shipped_list"):
            (staying[old] if old == shipped else moves[Route(old, shipped)]).append(text)
        _check_answers_remain(language, moves)
        return _Decision(moves, moves, staying, as_shipped=True)

    return _edit(language, decide, author)


def define(language: Language, text: str, definition: str, author: Author) -> Edit | None:
    """An empty definition brings back the shipped one. None if that changes nothing."""
    with transaction.atomic():
        words_changed(language)
        word = Word.objects.get(language=language, text=text)
        old = word.definition
        word.curated_definition = " ".join(definition.split())
        word.save(update_fields=["curated_definition"])
        if word.definition != old:
            edit = _record(language, author, f"definition of {text} changed")
            edit.changes.create(word=text, part=Part.DEFINITION, old=old, new=word.definition)
            return edit
    return None


def respell(language: Language, text: str, spelling: str, author: Author) -> None:
    """An empty spelling brings back the shipped one."""

    def decide() -> _Decision[None]:
        word = Word.objects.get(language=language, text=text)
        new = spellings.checked(spelling, text, language) or word.shipped_spelling or text
        return _Decision(None, {}, respelled=[Respelling(word.spelling, new)] if new != word.spelling else [])

    _edit(language, decide, author)


def undo(edit: Edit, author: Author) -> int:
    """Put back the words that are still as the edit left them, and count them. New words go to Removed."""
    language, redefined = edit.language, 0
    words = Word.objects.filter(language=language)
    for change in edit.changes.filter(part=Part.DEFINITION):
        with transaction.atomic():
            words_changed(language)
            word = words.get(text=change.word)
            if word.definition == change.new:
                define(
                    language, word.text, "" if change.old == word.shipped_definition else change.old, author
                )
                redefined += 1

    def decide() -> _Decision[int]:
        moves: dict[Route, list[str]] = defaultdict(list)
        for route, moved in moves_of(edit).items():
            still_there = set(words.filter(on_list=route.new).values_list("text", flat=True))
            back = Route(route.new, route.old or WordList.REMOVED, displaced=route.old == NO_LIST)
            if back.old != back.new and (returning := [word for word in moved if word in still_there]):
                moves[back] += returning
        _check_answers_remain(language, moves)
        changes = respellings_of(edit)
        now = _spelled(words) if changes else {}
        respelled = {w: Respelling(new, old) for w, (old, new) in changes.items() if now.get(w, w) == new}
        return _Decision(len(set(respelled).union(*moves.values())), moves, respelled=[*respelled.values()])

    return redefined + _edit(language, decide, author)


def moves_of(edit: Edit) -> Moves:
    changes = edit.changes.filter(part=Part.LIST).order_by("pk")
    moves: dict[Route, list[str]] = defaultdict(list)
    for word, old, new in changes.values_list("word", "old", "new").iterator():
        moves[Route(old, new)].append(word)
    return dict(moves)


def respellings_of(edit: Edit) -> dict[str, Respelling]:
    changes = edit.changes.filter(part=Part.SPELLING).order_by("pk")
    return {word: Respelling(old, new) for word, old, new in changes.values_list("word", "old", "new")}


def _spelled(words: QuerySet[Word]) -> dict[str, str]:
    return dict(words.exclude(curated_spelling="", shipped_spelling="").values_list("text", SPELLING))


def _edit(language: Language, decide: Callable[[], _Decision[T]], author: Author) -> T:
    """Deciding can take seconds, so it holds no lock. If another edit came in between, it is done again."""
    may_queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    token = WordsVersion.objects.filter(language=language).values_list("token", flat=True)
    for _ in range(_TRIES):
        decided_on = token.first()
        batches.finish(language)
        decision = decide()
        with transaction.atomic():
            if token.select_for_update().first() != decided_on:
                continue
            words_changed(language)
            batches.write_or_queue(list(_batches_of(language, decision, author)), may_queue=may_queue)
        if may_queue:
            batches.finish(language)
        return decision.outcome
    raise Refusal(Code.STALE, "Other edits kept changing the lists, so nothing was stored. Try again.")


def _batches_of(language: Language, decision: _Decision[T], author: Author) -> Iterator[WordBatch]:
    """Also records the edit in the history."""
    summary = summarise(decision.moves, decision.respelled)
    for on, words in decision.staying.items():
        yield from batches.of_moves(
            language, words, Route(on, on), NO_LIST if decision.as_shipped else on, None
        )
        if words and not (summary or decision.as_shipped):
            _record(language, author, f"{counted(len(words))} confirmed on {on.capitalize()}")
    if summary:
        edit = _record(language, author, summary)
        for route, words in decision.moves.items():
            yield from batches.of_moves(
                language, words, route, NO_LIST if decision.as_shipped else route.new, edit
            )
        yield from batches.of_spellings([new for _, new in decision.respelled], edit)


def _check_answers_remain(language: Language, moves: Moves) -> None:
    lost: Counter[int] = Counter()
    for route, words in moves.items():
        if route.old == WordList.NORMAL:
            lost.update(map(len, words))
        elif route.new == WordList.NORMAL:
            lost.subtract(map(len, words))
    normal = Word.objects.filter(language=language, on_list=WordList.NORMAL)
    answers = normal.values_list("length").annotate(Count("pk"))
    if emptied := sorted(length for length, count in answers if lost[length] >= count):
        lengths = " or ".join(map(str, emptied))
        raise Refusal(
            Code.NOT_ALLOWED,
            "That would leave no Normal answer of {lengths} letters, so nothing was changed.",
            lengths=lengths,
        )


def _record(language: Language, author: Author, summary: str) -> Edit:
    return Edit.objects.create(
        language=language,
        by=author.player,
        by_command=author.player is None,
        source=author.source,
        summary=summary,
    )
