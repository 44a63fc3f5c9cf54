"""What is wrong with a whole file. Only curators and the terminal meet these, so they stay in English."""

from pathlib import Path

from core.sentences import Sentence, together
from game.languages import LANGUAGES
from game.words.files.entries import Findings, WordFileError
from game.words.files.reasons import Reason

_MAY_BE_GARBLED = (Reason.GARBLED, Reason.NOT_LETTERS, Reason.FOREIGN_LETTER, Reason.TWO_ALPHABETS)
_CHECK_THE_ENCODING = Sentence("If those letters look wrong, so is the encoding: save the words as UTF-8.")


def no_file_at(path: Path) -> WordFileError:
    if path.is_dir():
        return WordFileError(Sentence("{path} is a folder, not a file.", path=path))
    return WordFileError(Sentence("There is no such file: {path}", path=path))


def wrong_alphabet(found: Findings) -> Sentence:
    language = found.wanted.language
    foreign = [skip for skip in found.skipped if skip.reason is Reason.FOREIGN_LETTER][:100]
    line, entry, _ = foreign[0]
    wrong = Sentence(
        "This doesn't look like {language}, which has no “{letter}”, as in “{entry}” on line {line}.",
        language=language.english_name,
        letter=next((c for c in language.fold(entry) if c.isalpha() and not language.spells(c)), entry),
        entry=entry,
        line=line,
    )
    written = "".join(skip.entry for skip in foreign)
    fitting = [other for other in LANGUAGES.values() if other.spells(other.fold(written))]
    if len(fitting) != 1:
        return together(wrong, _CHECK_THE_ENCODING)
    return together(wrong, Sentence("Its letters are those of {language}.", language=fitting[0].english_name))


def no_words(found: Findings) -> WordFileError:
    if 2 * found.skip_counts[Reason.FOREIGN_LETTER] > found.skip_counts.total():
        return WordFileError(wrong_alphabet(found))
    lengths, skipped = found.wanted.lengths, found.skipped[:3]
    why = (
        [
            Sentence(
                "Skipped line {line}: “{entry}” ({reason}).",
                line=line,
                entry=entry,
                reason=found.wanted.explain(reason),
            )
            for line, entry, reason in skipped
        ]
        or found.notes[:3]
        or [Sentence("The list is empty.")]
    )
    if any(skip.reason in _MAY_BE_GARBLED and max(skip.entry, default="") > "\x7f" for skip in skipped):
        why.append(_CHECK_THE_ENCODING)
    fault = Sentence(
        "There is no usable word of {fewest} to {most} letters in {language}.",
        fewest=lengths[0],
        most=lengths[-1],
        language=found.wanted.language.english_name,
    )
    return WordFileError(together(fault, *why))
