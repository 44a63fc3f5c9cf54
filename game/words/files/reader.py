"""From a file to its words."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import IO

from core.sentences import Sentence, too_large
from game.languages import ENGLISH, LANGUAGES, OTHER, Language
from game.languages.writing import script_of
from game.rules.board import LENGTHS
from game.words.files.cells import tiles_of
from game.words.files.clues import anki_cards
from game.words.files.complaints import no_file_at, no_words, wrong_alphabet
from game.words.files.entries import Findings, Limits, Wanted, WordFile, WordFileError, wrong_format
from game.words.files.literals import read_literal
from game.words.files.reasons import Reason
from game.words.files.table import take_words
from game.words.files.text import split_text
from game.words.files.typed import read_typed
from game.words.files.workbook import SIGNATURES, read_workbook

_FOR_A_DICTIONARY = Limits()
MAX_BYTES = _FOR_A_DICTIONARY.file

_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be"
# A word in any code page.
_RUN = re.compile(rb"[\w\x80-\xff]{3,30}")
_RUNS_TRIED = 200
# The ¿ that opens a question, which is a letter in another code page.
_QUESTION = re.compile(rb"(?<![\w\x80-\xff])\xbf(?=[^?\r\n]{0,140}\?)")
_KINDS = {
    # Translators: a word file is a file that holds a list of words. It isn't Microsoft Word's.
    "pdf": Sentence("This is not a word file: it looks like a PDF."),
    "image": Sentence("This is not a word file: it looks like an image."),
    "zip|xz|7z|rar": Sentence("This is not a word file: it looks like a compressed archive."),
}
_BINARY = Sentence("This looks like binary data, or text with control characters or in an unknown encoding.")
_MARKUP = {
    r"\{\\rtf": Sentence("This is not a word file: it looks like rich text (RTF)."),
    r"<(?:\?xml|!doctype|html|table|meta)": Sentence(
        "This is not a word file: it looks like a web page or XML."
    ),
}


def read_words(
    source: Path | IO[bytes],
    *,
    language: Language = ENGLISH,
    lengths: Collection[int] = LENGTHS,
    clues: bool = False,
    limits: Limits = _FOR_A_DICTIONARY,
) -> WordFile:
    """The file's words: folded to the language's tiles, once each, in the file's order.

    Words from the shortest of `lengths` to the longest are taken. With `clues`, so is each one's clue.
    """
    found = find_words(source, Wanted(language, range(min(lengths), max(lengths) + 1), clues, limits=limits))
    if not found.words:
        raise no_words(found)
    if found.skip_counts[Reason.FOREIGN_LETTER] > len(found.words) / 10:
        found.notes.append(wrong_alphabet(found))
    return found.result()


def find_words(source: Path | IO[bytes], wanted: Wanted, *, likely: Language | None = None) -> Findings:
    """All that was taken and skipped, even if no word was usable.

    `likely` helps to decode a file whose language is yet to be decided.
    """
    content = _load(source, wanted.limits.file)
    if content.startswith(SIGNATURES):
        return read_workbook(content, wanted)
    text, encoding = _decode(content, _code_pages(wanted.language, likely))
    in_doubt = not wanted.language.alphabet and encoding not in _UNICODE.split()
    if in_doubt:
        text = content.decode(_mending_code_page(content, encoding) or encoding, "replace")
    found = _read_text(text, wanted)
    if in_doubt:
        doubt = Sentence(
            "This file doesn't say how its letters are encoded. "
            "If some look wrong, choose its language or save it as UTF-8, and read it again."
        )
        found.notes.insert(0, doubt)
    return found


def _read_text(text: str, wanted: Wanted) -> Findings:
    for opening, kind in _MARKUP.items():
        if re.match(rf"\s*{opening}", text, re.IGNORECASE):
            raise wrong_format(kind)
    if wanted.clues and (cards := anki_cards(text)):
        return take_words(cards, wanted)
    return (
        read_literal(text, wanted)
        or (wanted.clues and read_typed(enumerate(text.splitlines(), 1), wanted))
        or take_words(split_text(text, phrases=wanted.phrases), wanted)
    )


def _load(source: Path | IO[bytes], most: int) -> bytes:
    try:
        if isinstance(source, Path):
            with source.open("rb") as file:
                return _load(file, most)
        content = source.read(most + 1)
    except OSError as error:
        if isinstance(source, Path) and (isinstance(error, FileNotFoundError) or source.is_dir()):
            raise no_file_at(source) from None
        cause = error.strerror or str(error)
        # Translators: {cause} is the operating system's message.
        raise WordFileError(Sentence("The file can't be read: {cause}.", cause=cause)) from None
    if len(content) > most:
        raise WordFileError(too_large(most))
    return content


def _decode(content: bytes, code_pages: list[str]) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    import chardet  # Here, so that the site and the terminal game start without it.

    found = chardet.detect(
        content,
        include_encodings={*_UNICODE.split(), *code_pages},
        no_match_encoding=code_pages[0],
        compat_names=False,
        max_bytes=MAX_BYTES,
    )
    if found["encoding"] is None:
        kinds = (kind for pattern, kind in _KINDS.items() if re.search(pattern, found["mime_type"] or ""))
        raise wrong_format(next(kinds, _BINARY))
    return content.decode(found["encoding"], "replace"), found["encoding"]


def _code_pages(language: Language, likely: Language | None) -> list[str]:
    """The likeliest first. Short lists confuse two of one script, so `likely` rules its rivals out."""
    if language.alphabet:
        return [language.code_page]
    script = likely and script_of(likely.alphabet[0])
    others = (other for other in LANGUAGES.values() if script_of(other.alphabet[0]) != script)
    return [(likely or language).code_page, *(other.code_page for other in others)]


def _mending_code_page(content: bytes, encoding: str) -> str | None:
    """That of the language which makes words of the most that `encoding` garbles, such as "ksi¹¿ka"."""
    runs = [run for run in _RUN.findall(_QUESTION.sub(b" ", content)) if max(run) > 0x7F][:_RUNS_TRIED]
    garbled = [run for run in runs if isinstance(tiles_of(run.decode(encoding, "replace"), OTHER), Reason)]

    def mended(language: Language) -> int:
        def are_words(some: list[bytes]) -> int:
            words = (run.decode(language.code_page, "replace") for run in some)
            return sum(not isinstance(tiles_of(word, language), Reason) for word in words)

        return are_words(garbled) if are_words(runs) >= 0.9 * len(runs) else 0

    best = max(LANGUAGES.values(), key=mended)
    return best.code_page if 5 * mended(best) > len(runs) else None
