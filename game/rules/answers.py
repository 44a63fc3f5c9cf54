from collections.abc import Sequence
from random import Random

from core.refusals import Code, Refusal


def pick_answer(answers: Sequence[str], recent: Sequence[str], rng: Random) -> str:
    """An answer that isn't among `recent` (newest first); when all are, the one met longest ago."""
    if not answers:
        raise Refusal(Code.UNAVAILABLE, "The site has no answers of that length.")
    avoided = set(recent)
    fresh = [answer for answer in answers if answer not in avoided]
    return rng.choice(fresh) if fresh else max(answers, key=recent.index)
