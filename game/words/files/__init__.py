"""Reads a list of words from a text, CSV or xlsx file, however it was saved. Imports no Django."""

from game.words.files.entries import Reason, Skipped, WordFile, WordFileError
from game.words.files.formats import MAX_BYTES
from game.words.files.reader import read_words

__all__ = ["MAX_BYTES", "Reason", "Skipped", "WordFile", "WordFileError", "read_words"]
