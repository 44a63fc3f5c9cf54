"""Words that are drawn on tiles for decoration. A translation may be of any length."""

from itertools import cycle, islice

from django.utils.translation import pgettext_lazy

from game.rules.marks import Row, mark

_WORDS = {
    # Translators: One playful word of 3 to 6 letters, above “You're offline”.
    "away": pgettext_lazy("on tiles", "away"),
    # Translators: One playful word of 3 to 6 letters, above “The game needs cookies”.
    "crumb": pgettext_lazy("on tiles", "crumb"),
    # Translators: One word of 3 to 6 letters, above a link to a daily. “Today” will do.
    "daily": pgettext_lazy("on tiles", "daily"),
    # Translators: One playful word of 3 to 6 letters, above “You are signed in”.
    "done": pgettext_lazy("on tiles", "done"),
    # Translators: One playful word of 3 to 6 letters, above a link that no longer works.
    "gone": pgettext_lazy("on tiles", "gone"),
    # Translators: One playful word of 3 to 6 letters, above “This page has vanished”.
    "lost": pgettext_lazy("on tiles", "lost"),
    # Translators: A word of 5 letters to do with magic. It is the answer on the home page's little board.
    "magic": pgettext_lazy("on tiles", "magic"),
    # Translators: Any word with as many letters as your “magic”, some of them the same: the guess above it.
    "mania": pgettext_lazy("on tiles", "mania"),
    # Translators: One playful word of 3 to 6 letters, above “A spell misfired”.
    "oops": pgettext_lazy("on tiles", "oops"),
    # Translators: One playful word of 3 to 6 letters: the sound of something vanishing.
    "poof": pgettext_lazy("on tiles", "poof"),
    # Translators: One playful word of 3 to 6 letters, above “This door is closed”.
    "shut": pgettext_lazy("on tiles", "shut"),
    # Translators: One playful word of 3 to 6 letters, above “Too many tries”.
    "slow": pgettext_lazy("on tiles", "slow"),
    # Translators: A word of 3 to 5 letters to do with magic, beside the heading “Settings”.
    "spell": pgettext_lazy("on tiles", "spell"),
    # Translators: One playful word of 3 to 6 letters, above “That form has expired”.
    "stale": pgettext_lazy("on tiles", "stale"),
    # Translators: One playful word of 3 to 6 letters, above “That can't be done”.
    "stop": pgettext_lazy("on tiles", "stop"),
    # Translators: One playful word of 3 to 6 letters, above “One moment”.
    "wait": pgettext_lazy("on tiles", "wait"),
    # Translators: One playful word of 3 to 6 letters, above “That request made no sense”.
    "what": pgettext_lazy("on tiles", "what"),
    # Translators: One playful word of 3 to 6 letters, above “No profile to show”.
    "who": pgettext_lazy("on tiles", "who"),
}


def ornament_row(word: str, marks: str, answer: str = "") -> Row:
    """`word` is in English, and `marks` are repeated or cut to fit. With `answer`, they are true ones."""
    word, answer = (str(_WORDS.get(each, each)).lower() for each in (word, answer))
    if len(answer) == len(word):
        return Row(word, mark(answer, word))
    return Row(word, "".join(islice(cycle(marks), len(word))))
