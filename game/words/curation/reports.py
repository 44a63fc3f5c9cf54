"""Players' reports of words, and what curators decide about them."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from accounts.services import lock_player
from core.limits import Limit
from core.refusals import Code, Refusal
from core.sentences import Plural
from game.languages import Language
from game.rules.board import LENGTHS
from game.words.curation import edits
from game.words.curation.models import Edit, Report, ReportedWord, reported_only_as
from game.words.curation.plans import Order, Route
from game.words.dictionary import current_lexicon, words_changed
from game.words.lists import WordList
from game.words.models import Word

Kind = ReportedWord.Kind
Reason = Report.Reason
Status = ReportedWord.Status

REPORTS_PER_PLAYER = Limit("reports", 30, 3600, "Too many reports.")
REPORTS_PER_ADDRESS = Limit("reports-by-address", 3000, 3600, "Too many reports from this address.")

# Where a word must be for a complaint to have a point. Nobody is asked to allow a slur.
_REPORTABLE_ON: dict[str, Collection[str | None]] = {
    Kind.MISSING: (None, WordList.REMOVED),
    Kind.BAD_ANSWER: (WordList.NORMAL, WordList.ADVANCED),
}


def report(
    player: Player, *, language: Language, word: str, kind: Kind, address: str, reason: Reason | None = None
) -> None:
    """A report that doesn't apply is dropped in silence: a refusal would tell which list a word is on."""
    word = language.fold(word)
    language.check_letters(word, Code.INVALID)
    if len(word) not in LENGTHS or not language.spells(word):
        # Translators: “word:” names a field of the request, and stays in English.
        fault = Plural(
            "word: a word has {fewest} to {count} letter, and nothing else.",
            "word: a word has {fewest} to {count} letters, and nothing else.",
            fewest=min(LENGTHS),
            count=max(LENGTHS),
        )
        raise Refusal(Code.INVALID, fault)
    if reason and kind != Kind.BAD_ANSWER:
        # Translators: “reason:” names a field of the request, and stays in English.
        raise Refusal(Code.INVALID, "reason: only a report of a bad answer has one.")
    REPORTS_PER_PLAYER.spend(player.pk)
    REPORTS_PER_ADDRESS.spend(address)
    if current_lexicon(language).list_of(word) not in _REPORTABLE_ON[kind]:
        return
    with transaction.atomic():
        lock_player(player)
        line, _ = ReportedWord.objects.select_for_update().get_or_create(
            language=language, word=word, kind=kind
        )
        if line.reports.update_or_create(player=player, defaults={"reason": reason} if reason else {})[1]:
            line.count += 1
            line.last_at = timezone.now()
            # A dismissed word returns to the queue only once twice as many players have reported it.
            if line.status == Status.ACCEPTED or line.count >= 2 * line.count_when_dismissed:
                line.status = Status.OPEN
            line.save()


def with_reasons(lines: QuerySet[ReportedWord]) -> QuerySet[ReportedWord]:
    """For `reasons_of` and `suggested_list`."""
    return lines.annotate(
        **{f"as_{reason}": Count("reports", filter=Q(reports__reason=reason)) for reason in Reason.values}
    )


def reasons_of(line: ReportedWord) -> dict[Reason, int]:
    """How many players gave each reason, the commonest first."""
    counts = ((reason, getattr(line, f"as_{reason}")) for reason in Reason)
    return {reason: count for reason, count in sorted(counts, key=lambda each: -each[1]) if count}


def suggested_list(line: ReportedWord, on: str | None) -> WordList:
    """For a word that is now on the list `on`. Guess suits a report that gives no reason."""
    match next(iter(reasons_of(line)), None):
        case Reason.OFFENSIVE:
            return WordList.SENSITIVE
        case Reason.TOO_HARD if on == WordList.NORMAL:
            return WordList.ADVANCED
        case Reason.WRONG_DEFINITION if on:
            return WordList(on)
    return WordList.GUESS


class Verdict(NamedTuple):
    """What a curator chose in a line's row. With no `target`, the word goes to its suggested list."""

    target: WordList | None = None
    definition: str = ""


@dataclass
class Outcome:
    accepted: int = 0
    moves: dict[Route, Any] = field(default_factory=dict)
    redefined: list[str] = field(default_factory=list)
    left_waiting: list[str] = field(default_factory=list)


@transaction.atomic
def accept(
    language: Language, lines: QuerySet[ReportedWord], curator: Player, verdicts: Mapping[int, Verdict]
) -> Outcome:
    """`verdicts` are by the lines' ids. A line whose verdict would change nothing is left waiting."""
    words_changed(language)
    author, outcome = edits.Author(curator, "Reported by players"), Outcome()
    chosen = ReportedWord.objects.filter(language=language, pk__in=lines.values("pk"))
    unaccepted = chosen.exclude(status=Status.ACCEPTED)
    by_target: dict[WordList, list[ReportedWord]] = defaultdict(list)
    for line, on in _still_applying(language, with_reasons(unaccepted)).items():
        target, definition = verdicts.get(line.pk, Verdict())
        target = target or suggested_list(line, on)
        edit = edits.define(language, line.word, definition, author) if on and definition else None
        if edit:
            outcome.redefined.append(line.word)
        if target != on:
            by_target[target].append(line)
        elif edit:
            outcome.accepted += _settle(ReportedWord.objects.filter(pk=line.pk), edit)
        else:
            outcome.left_waiting.append(line.word)
    for to, upheld in by_target.items():
        order = Order(language, [line.word for line in upheld], to, picked=True)
        outcome.moves |= edits.place(order, author).moves
        settled = ReportedWord.objects.filter(pk__in=[line.pk for line in upheld])
        outcome.accepted += _settle(settled, Edit.objects.filter(language=language).latest("pk"))
    return outcome


@transaction.atomic
def define(language: Language, word: str, definition: str, author: edits.Author) -> None:
    """Change a definition, which settles a report that asked for nothing else."""
    if edit := edits.define(language, word, definition, author):
        waiting = ReportedWord.objects.filter(language=language, word=word, status=Status.OPEN)
        _settle(waiting.filter(reported_only_as(Reason.WRONG_DEFINITION)), edit)


def reopen(undone: Edit) -> int:
    """Put back in the queue the reports that this edit had settled, and count them."""
    settled = ReportedWord.objects.filter(settled_by=undone, status=Status.ACCEPTED)
    again = _still_applying(undone.language, settled)
    lines = ReportedWord.objects.filter(pk__in=[line.pk for line in again])
    return lines.update(status=Status.OPEN, decided_by=None, settled_by=None)


def _still_applying(language: Language, lines: QuerySet[ReportedWord]) -> dict[ReportedWord, str | None]:
    """The lines whose complaint still holds, each with its word's list. A word banned since stays banned."""
    words = Word.objects.filter(language=language, text__in=[line.word for line in lines])
    lists = dict(words.values_list("text", "on_list"))
    return {line: lists.get(line.word) for line in lines if lists.get(line.word) in _REPORTABLE_ON[line.kind]}


def _settle(lines: QuerySet[ReportedWord], edit: Edit) -> int:
    return lines.update(status=Status.ACCEPTED, decided_by=edit.by_id, settled_by=edit)


def dismiss(lines: QuerySet[ReportedWord], curator: Player) -> int:
    return lines.filter(status=Status.OPEN).update(
        status=Status.DISMISSED, decided_by=curator, count_when_dismissed=F("count")
    )
