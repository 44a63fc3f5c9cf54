"""What bots are called. Rooms and results store the English name, and each reader is shown their own."""

from core.sentences import Sentence

_NAMES = (
    # Translators: a computer player's name. Keep "Bot" as a word of its own, and stay within 14 characters.
    Sentence("Owl Bot"),
    # Translators: a computer player's name, like Owl Bot.
    Sentence("Toad Bot"),
    # Translators: a computer player's name, like Owl Bot.
    Sentence("Raven Bot"),
    # Translators: a computer player's name, like Owl Bot.
    Sentence("Newt Bot"),
    # Translators: a computer player's name, like Owl Bot.
    Sentence("Moth Bot"),
)
BOT_NAMES = {name.text: name for name in _NAMES}


def shown_bot_name(stored: str) -> str:
    return str(BOT_NAMES.get(stored, stored))
