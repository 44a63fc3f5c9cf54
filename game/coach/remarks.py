"""A review in words. It praises what was good, and never scolds."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.solver.review import GuessReview

_GOOD_SKILL, _FAIR_SKILL = 90, 65
_LUCKY, _UNLUCKY = 80, 20


def remark_on(guess: "GuessReview") -> str:
    if "0" not in guess.marks and "1" not in guess.marks:
        return "The only word left, and you found it." if guess.before == 1 else "That's the one!"
    if guess.before == 1:
        return "Only one word fitted by now, and they can be hard to see."
    if guess.skill == 100:
        skill = "The solver could do no better."
    elif guess.skill >= _GOOD_SKILL:
        skill = "A strong choice."
    else:
        skill = "A sound choice." if guess.skill >= _FAIR_SKILL else "Worth a try."
    luck = (
        "The marks were kind."
        if guess.luck >= _LUCKY
        else "The marks were stingy." * (guess.luck <= _UNLUCKY)
    )
    return f"{skill} {luck}".strip()
