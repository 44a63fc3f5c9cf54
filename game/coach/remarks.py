"""A review in words. It praises what was good, and never scolds."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.solver.review import GuessReview

_PRAISE = (
    (100, "The solver could do no better."),
    (90, "A strong choice."),
    (65, "A sound choice."),
    (0, "Worth a try."),
)
_LUCKY, _UNLUCKY = 80, 20


def remark_on(guess: "GuessReview") -> str:
    if "0" not in guess.marks and "1" not in guess.marks:
        return "The only word left, and you found it." if guess.before == 1 else "That's the one!"
    if guess.before == 1:
        return "Only one word fitted by now, and they can be hard to see."
    praise = next(words for least_skill, words in _PRAISE if guess.skill >= least_skill)
    if guess.luck >= _LUCKY:
        return f"{praise} The marks were kind."
    if guess.luck <= _UNLUCKY:
        return f"{praise} The marks were stingy."
    return praise
