"""What a pack may hold. Words from a request, a table, a paste or a file all pass through here."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from typing import IO, NamedTuple

from accounts.moderation import holds_slur, tidy
from core.refusals import Code, Refusal
from core.sentences import Sentence, together
from game.rules.board import LONGEST_WORD
from game.words.files import Limits, Reason, explain
from game.words.files.cells import shown
from game.words.files.cells import word_in as spelling
from game.words.files.entries import Wanted
from game.words.files.reader import find_words
from game.words.lists import Lexicon
from game.words.packs.models import LONGEST_NAME

PACK_LENGTHS = range(3, LONGEST_WORD + 1)
MOST_WORDS = 500
LONGEST_CLUE = 140
MOST_BYTES = 512 * 1024
# Any guest may upload, so reading a file must fit in 128 MB, with room to spare in the web process.
LIMITS = Limits(file=MOST_BYTES, unpacked=12 * 2**20, memory=100 * 2**20, seconds=20)

_SKIPS_NAMED = 20
_SKIPS_SHOWN = 300
_LONGEST_SHOWN = 400
_HEADING = "read as a heading"
_REPEATED = "already in the pack"


class LeftOut(NamedTuple):
    entry: str
    reason: str
    clue: str = ""

    def __str__(self) -> str:
        return f"“{self.entry}” ({self.reason})"


@dataclass(frozen=True)
class Contents:
    """Each word with its clue or an empty string, and what was left out or passed over."""

    clues: dict[str, str]
    skipped: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()


def vet_name(name: str) -> str:
    name = tidy(name)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refusal(Code.INVALID, "A pack's name has 1 to {most} characters.", most=LONGEST_NAME)
    if holds_slur(name):
        raise Refusal(Code.INVALID, "That name could offend. Choose another.")
    return name


def vet_entries(entries: Iterable[tuple[str, str]], lexicon: Lexicon) -> Contents:
    """An entry that can't be played is left out. Going past a limit refuses them all."""
    clues: dict[str, str] = {}
    skipped = []
    for entry, written in entries:
        word, clue = spelling(entry), tidy(written)
        if len(clue) > LONGEST_CLUE:
            raise Refusal(
                Code.INVALID,
                "The clue for “{entry}” has {count} characters, and the limit is {most}.",
                entry=shown(entry),
                count=len(clue),
                most=LONGEST_CLUE,
            )
        if fault := fault_of(entry, clue, clues, lexicon):
            skipped.append(LeftOut(shown(entry), fault))
        else:
            clues[word] = clue
        _check_count(len(clues))
    if not clues:
        needed = Sentence(
            "A pack needs at least one word of {fewest} to {most} letters.",
            fewest=PACK_LENGTHS[0],
            most=PACK_LENGTHS[-1],
        )
        raise Refusal(Code.INVALID, together(needed, _left_out(skipped)) if skipped else needed)
    return Contents(clues, tuple(skipped))


def read_contents(file: IO[bytes], lexicon: Lexicon) -> Contents:
    """What a list holds, to be shown to its maker. It may have no word yet: each entry can be mended."""
    found = find_words(file, Wanted(lexicon.language, PACK_LENGTHS, clues=True, limits=LIMITS))
    _check_count(len(found.words))
    clues: dict[str, str] = {}
    skipped = []
    for word in found.words:
        clue = tidy(found.clues.get(word, "")[:_LONGEST_SHOWN])
        if fault := fault_of(word, clue, (), lexicon):
            skipped.append(LeftOut(word, fault, clue))
        else:
            clues[word] = clue
    for entry, clue, reason in found.left_out[:_SKIPS_SHOWN]:
        why = (
            _REPEATED if reason is Reason.DUPLICATE else explain(reason, PACK_LENGTHS) if reason else _HEADING
        )
        skipped.append(LeftOut(tidy(entry[:_LONGEST_SHOWN]), why, tidy(clue[:_LONGEST_SHOWN])))
    headings = {shown(entry) for entry, _, reason in found.left_out if not reason}
    notes = [note for note in found.notes if note.values.get("text") not in headings][:3]
    if len(found.left_out) > _SKIPS_SHOWN:
        notes.append(
            Sentence("Only the first {count} entries that were left out are shown.", count=_SKIPS_SHOWN)
        )
    return Contents(clues, tuple(skipped), tuple(map(str, notes)))


def fault_of(entry: str, clue: str, earlier: Container[str], lexicon: Lexicon) -> str | None:
    """Why an entry can't follow the `earlier` words of a pack."""
    word = spelling(entry)
    if not word:
        return (Reason.NOT_LETTERS if entry else Reason.NO_WORD).value
    if word in earlier:
        return _REPEATED
    if len(word) not in PACK_LENGTHS:
        return explain(Reason.TOO_SHORT if len(word) < min(PACK_LENGTHS) else Reason.TOO_LONG, PACK_LENGTHS)
    if lexicon.is_slur(word):
        return "it could offend"
    if len(clue) > LONGEST_CLUE:
        return str(Sentence("its clue has more than {most} characters", most=LONGEST_CLUE))
    return "its clue could offend" if holds_slur(clue) else None


def _check_count(count: int) -> None:
    if count > MOST_WORDS:
        raise Refusal(
            Code.INVALID, "A pack holds up to {most} words. Split these into several packs.", most=MOST_WORDS
        )


def _left_out(skipped: Sequence[LeftOut]) -> Sentence:
    entries, more = "; ".join(map(str, skipped[:_SKIPS_NAMED])), len(skipped) - _SKIPS_NAMED
    if more > 0:
        return Sentence("Left out: {entries}; and {count} more.", entries=entries, count=more)
    return Sentence("Left out: {entries}.", entries=entries)


def as_text(clues: dict[str, str]) -> str:
    return "\n".join(f"{word}: {clue}" if clue else word for word, clue in clues.items())
