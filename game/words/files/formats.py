"""A file's bytes: how many, what kind of file they make, and the text they spell."""

import codecs
import io
import re
from pathlib import Path
from typing import IO

from game.words.files.entries import WordFileError

MAX_BYTES = 20 * 1024 * 1024
SAVE_AS = "Save the words as plain text, CSV or xlsx."

_SIGNATURES = {
    rb"%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc) or a workbook with a password",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|avif)|II\*\x00|MM\x00\*": "an image",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a": "a compressed archive",
}
_MARKUP = {
    r"\{\\rtf": "rich text (RTF)",
    r"<(?:\?xml|!doctype|html|table|meta)": "a web page or XML",
    r'[\[{][\s\[{]*"': "JSON",
}
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_SNIFFED = 8192
# Old Mac and DOS files keep é, è and å where Windows has these, and "cafŽ" must not become "cafz".
_OTHER_CODE_PAGE = re.compile("(?<=[a-z])[ŠŒŽŸ]|[ŠŒŽŸ](?=[a-z])")


def load(source: Path | IO[bytes]) -> bytes:
    try:
        if isinstance(source, Path):
            with source.open("rb") as file:
                content = file.read(MAX_BYTES + 1)
        else:
            content = source.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise WordFileError(f"There is no such file: {source}") from None
    except OSError as error:
        if isinstance(source, Path) and source.is_dir():
            raise WordFileError(f"{source} is a folder, not a file.") from None
        raise WordFileError(f"The file can't be read: {error.strerror or error}.") from None
    if len(content) > MAX_BYTES:
        raise WordFileError(f"The file is too large: the limit is {MAX_BYTES // 1024**2} MB.")
    return content


def not_a_word_file(kind: str) -> WordFileError:
    return WordFileError(f"This is not a word file: it looks like {kind}. {SAVE_AS}")


def is_zip(content: bytes) -> bool:
    return content.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def decode(content: bytes) -> str:
    for signature, kind in _SIGNATURES.items():
        if re.match(signature, content, re.DOTALL):
            raise not_a_word_file(kind)
    encoding = _wide_encoding(content)
    text = content.decode(encoding, "replace") if encoding else _decode_narrow(content)
    # DOS ends a file with Ctrl-Z, and some programs pad one with zeros.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    start = text[:_SNIFFED]
    if len(_CONTROL.findall(start)) > max(2, len(start) // 50):
        raise not_a_word_file("binary data")
    for opening, kind in _MARKUP.items():
        if re.match(opening, start.lstrip(), re.IGNORECASE):
            raise not_a_word_file(kind)
    return text


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero that it puts beside every Latin letter.
    even, odd = content[0:_SNIFFED:2], content[1:_SNIFFED:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return encoding
    return None


def _decode_narrow(content: bytes) -> str:
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        pass
    # Line by line, because a list pasted together from two files can hold both encodings.
    text = io.StringIO(newline="")
    for line in io.BytesIO(content):
        try:
            text.write(line.decode("utf-8"))
        except UnicodeDecodeError:
            legacy = line.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
            text.write(_OTHER_CODE_PAGE.sub("\ufffd", legacy))
    return text.getvalue()
