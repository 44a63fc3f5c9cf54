"""A solver for any list of 4- to 6-letter words, in any alphabet. It needs NumPy, and no Django."""

from game.solver.solver import WordleSolver
from game.solver.suggestions import Strategy, Suggestion

__all__ = ["Strategy", "Suggestion", "WordleSolver"]
