"""Reads a list of words from a text file or a workbook, however it was saved. Imports no Django."""

from game.words.files.entries import Limits, Reason, Skipped, WordFile, WordFileError, explain
from game.words.files.reader import MAX_BYTES, read_words

__all__ = ["MAX_BYTES", "Limits", "Reason", "Skipped", "WordFile", "WordFileError", "explain", "read_words"]
