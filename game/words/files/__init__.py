"""Reads a list of words from a text file or a workbook, however it was saved. Imports no Django."""

from game.words.files.entries import Limits, Skipped, WordFile, WordFileError
from game.words.files.reader import MAX_BYTES, read_words
from game.words.files.reasons import Reason, explain

__all__ = ["MAX_BYTES", "Limits", "Reason", "Skipped", "WordFile", "WordFileError", "explain", "read_words"]
