"""What the coach says of one guess. It praises what was good, explains a low score, and never scolds."""

from typing import TYPE_CHECKING

from core.sentences import Plural, Sentence, together
from game.coach.judging import Verdict
from game.rules.board import ROWS
from game.rules.marks import VIOLET

if TYPE_CHECKING:
    from game.solver.review import GuessReview

# Any skill below this is given its reason.
STRONG = 90

_PRAISE = (
    (100, Sentence("The solver could do no better.")),
    (STRONG, Sentence("A strong choice.")),
    (65, Sentence("A sound choice.")),
    (0, Sentence("Worth a try.")),
)
_LUCKY, _UNLUCKY = 80, 20


def remark_on(verdict: Verdict, row: int) -> Sentence:
    guess = verdict.guess
    if set(guess.marks) == {VIOLET}:
        return _on_a_win(guess)
    if verdict.ignored and guess.before == 1:
        return Sentence(
            "It couldn't be the answer. Only one of our answers fitted by now, and they can be hard to see."
        )
    if verdict.wasted and row == ROWS:
        return Sentence("On the last row, only a word that fits every clue can win.")
    said = [_on_the_choice(verdict)]
    if guess.skill < STRONG:
        said.append(_reason(guess))
    if row > 1 and not verdict.ignored and guess.word not in verdict.before.possible:
        said.append(
            Sentence(
                "It fitted every clue, so it is judged like an answer, though it isn't on this game's list."
            )
        )
    if not _UNLUCKY < guess.luck < _LUCKY:
        said.append(
            Sentence("The marks were kind.") if guess.luck >= _LUCKY else Sentence("The marks were stingy.")
        )
    return together(*said)


def _on_a_win(guess: "GuessReview") -> Sentence:
    if guess.before == 1:
        return Sentence("The only answer left, and you found it.")
    if guess.skill >= STRONG:
        return Sentence("That's the one!")
    chance = Plural(
        "It was a 1 in {count:,} chance, and skill judges the choice, not how it turned out.",
        "It was a 1 in {count:,} chance, and skill judges the choice, not how it turned out.",
        count=guess.before,
    )
    return together(Sentence("That's the one!"), chance, _reason(guess))


def _on_the_choice(verdict: Verdict) -> Sentence:
    if verdict.probe:
        return Sentence("A probe can't be the answer, but is played to tell the words left apart.")
    if verdict.wasted:
        return Sentence("It couldn't be the answer, and a word that fitted would usually have told you more.")
    return next(praise for least_skill, praise in _PRAISE if verdict.guess.skill >= least_skill)


def _reason(guess: "GuessReview") -> Sentence:
    """Why the solver's guess is better."""
    if guess.usually_left == guess.before:
        return Sentence("It had no way to rule out any of the answers left.")
    if guess.risky:
        return Sentence("It ran more risk of using up your rows than the solver's guess.")
    left, best = (round(words, 1 if words < 10 else 0) for words in (guess.usually_left, guess.best_leaves))
    if left > best:
        return Sentence(
            "On average it narrows the choice of words to {left:,g}, and the solver's guess to {best:,g}.",
            left=left,
            best=best,
        )
    return Sentence(
        "The words that it leaves take longer to tell apart than those the solver's guess leaves."
    )
