"""What a pack may hold. Words from a request, a table, a paste or a file all pass through here."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import IO, NamedTuple

from accounts.moderation import tidy
from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence, together
from game.languages import OTHER, Language
from game.words.files import Reason
from game.words.files.cells import shown, spelling
from game.words.files.reader import find_words
from game.words.packs.judging import PACK_LENGTHS, Choice, Judge
from game.words.packs.models import LONGEST_NAME, Entry

MOST_WORDS = 500
LONGEST_CLUE = 140

_SKIPS_NAMED = 20
_SKIPS_SHOWN = 300
_LONGEST_SHOWN = 400
# Translators: why a word is left out. It stands alone, after a colon or in brackets.
_HEADING = Sentence("read as a heading")
# Translators: why a word is left out. It stands alone, after a colon or in brackets.
_REPEATED = Sentence("already in the pack")


class LeftOut(NamedTuple):
    entry: str
    reason: Sentence
    clue: str = ""


@dataclass(frozen=True)
class Contents:
    """The words that can be played, and what was left out or passed over."""

    language: Language
    entries: tuple[Entry, ...]
    skipped: tuple[LeftOut, ...] = ()
    notes: tuple[Sentence, ...] = ()


def vet_name(name: str, choice: Choice) -> str:
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refusal(
            Code.INVALID,
            Plural(
                "A pack's name has 1 to {count} character.",
                "A pack's name has 1 to {count} characters.",
                count=LONGEST_NAME,
            ),
        )
    if choice.judge().holds_slur(name):
        raise Refusal(Code.INVALID, "That name could offend. Choose another.")
    return name


def vet_entries(pairs: Sequence[tuple[str, str]], choice: Choice) -> Contents:
    """An entry that can't be played is left out. Going past a limit refuses them all."""
    for entry, clue in pairs:
        if len(tidy(clue)) > LONGEST_CLUE:
            raise Refusal(
                Code.INVALID,
                Plural(
                    "The clue for “{entry}” has {count} character, and the limit is {most}.",
                    "The clue for “{entry}” has {count} characters, and the limit is {most}.",
                    entry=shown(entry),
                    count=len(tidy(clue)),
                    most=LONGEST_CLUE,
                ),
            )
    judge = choice.judge(entry for entry, _ in pairs)
    entries, skipped = _sort_out(pairs, judge)
    skipped = [LeftOut(shown(each.entry), each.reason) for each in skipped]
    if not entries:
        needed = Plural(
            "A pack needs at least one word of {fewest} to {count} letter.",
            "A pack needs at least one word of {fewest} to {count} letters.",
            fewest=PACK_LENGTHS[0],
            count=PACK_LENGTHS[-1],
        )
        raise Refusal(Code.INVALID, together(needed, _left_out(skipped)) if skipped else needed)
    return Contents(judge.language, tuple(entries.values()), tuple(skipped))


def read_contents(file: IO[bytes], choice: Choice) -> Contents:
    """What a list holds, to be shown to its maker. It may have no word yet: each entry can be mended."""
    found = find_words(file, Judge(choice.chosen or OTHER, choice.own).wanted, likely=choice.own)
    _check_count(len(found.words))
    judge = choice.judge(found.words.values())
    pairs = [(written, found.clues.get(word, "")[:_LONGEST_SHOWN]) for word, written in found.words.items()]
    entries, skipped = _sort_out(pairs, judge)
    for entry, clue, reason in found.left_out[:_SKIPS_SHOWN]:
        why = found.wanted.explain(reason) if reason else _HEADING
        if reason in (Reason.DUPLICATE, Reason.FOREIGN_LETTER):
            why = fault_of(entry, "", entries, judge) or _REPEATED
        skipped.append(LeftOut(tidy(entry[:_LONGEST_SHOWN]), why, tidy(clue[:_LONGEST_SHOWN])))
    headings = {shown(entry) for entry, _, reason in found.left_out if not reason}
    notes = [note for note in found.notes if note.values.get("text") not in headings][:3]
    if len(found.left_out) > _SKIPS_SHOWN:
        notes.append(
            Plural(
                "Only the first entry that was left out is shown.",
                "Only the first {count} entries that were left out are shown.",
                count=_SKIPS_SHOWN,
            )
        )
    return Contents(judge.language, tuple(entries.values()), tuple(skipped), tuple(notes))


def fault_of(entry: str, clue: str, earlier: Mapping[str, Entry], judge: Judge) -> Sentence | None:
    """Why an entry can't follow the `earlier` words of a pack."""
    if twin := earlier.get(judge.tiles(entry)):
        if judge.language.lower(twin.spelling) == judge.language.lower(spelling(entry)):
            return _REPEATED
        # Translators: why a word is left out. It stands alone, after a colon or in brackets.
        return Sentence("it has the same tiles as “{twin}”", twin=twin.spelling)
    if fault := judge.fault(entry):
        return fault
    if len(clue) > LONGEST_CLUE:
        # Translators: why a word is left out. It stands alone, after a colon or in brackets.
        return Plural(
            "its clue has more than {count} character",
            "its clue has more than {count} characters",
            count=LONGEST_CLUE,
        )
    # Translators: why a word is left out. It stands alone, after a colon or in brackets.
    return Sentence("its clue could offend") if judge.holds_slur(clue) else None


def entry_of(entry: str, clue: str, judge: Judge) -> Entry:
    """For one that has no fault."""
    return Entry(judge.tiles(entry), clue, spelling(entry))


def _sort_out(pairs: Iterable[tuple[str, str]], judge: Judge) -> tuple[dict[str, Entry], list[LeftOut]]:
    entries: dict[str, Entry] = {}
    skipped = []
    for entry, written in pairs:
        if fault := fault_of(entry, clue := tidy(written), entries, judge):
            skipped.append(LeftOut(entry, fault, clue))
        else:
            kept = entry_of(entry, clue, judge)
            entries[kept.word] = kept
        _check_count(len(entries))
    return entries, skipped


def _check_count(count: int) -> None:
    if count > MOST_WORDS:
        raise Refusal(
            Code.INVALID,
            Plural(
                "A pack holds up to {count} word. Split these into several packs.",
                "A pack holds up to {count} words. Split these into several packs.",
                count=MOST_WORDS,
            ),
        )


def _left_out(skipped: Sequence[LeftOut]) -> Sentence:
    # Translators: an entry of a word list, and why it is left out.
    named = (Sentence("“{entry}” ({reason})", entry=one.entry, reason=one.reason) for one in skipped)
    # Translators: joins the items of a list.
    entries = reduce(
        lambda a, b: Sentence("{first}; {second}", first=a, second=b), islice(named, _SKIPS_NAMED)
    )
    if (more := len(skipped) - _SKIPS_NAMED) > 0:
        return Plural(
            "Left out: {entries}; and {count} more.",
            "Left out: {entries}; and {count} more.",
            entries=entries,
            count=more,
        )
    return Sentence("Left out: {entries}.", entries=entries)


def as_text(entries: Iterable[Entry]) -> str:
    return "\n".join(f"{one.spelling}: {one.clue}" if one.clue else one.spelling for one in entries)
