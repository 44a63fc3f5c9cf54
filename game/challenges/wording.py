"""What is said of a challenge. None of it holds a letter or a mark, so it is safe to show to anyone."""

from django.conf import settings

from core.sentences import Plural, Sentence, together
from core.times import clock_text
from game.challenges.models import Challenge
from game.challenges.standings import FinishedBoard, recording_of
from game.languages import OTHER
from game.words.offered import language_of_locale

_SAID_WITH_AN = (8, 11)


def chat_text(challenge: Challenge, link: str) -> str:
    """In the sender's voice. The link has a line to itself, so that no chat app runs it into a word."""
    recording = recording_of(challenge)
    count, solve = challenge.length, _solve(recording)
    if recording is None:
        usual = Plural(
            "I've hidden a {count}-letter word. Can you find it in six guesses?",
            "I've hidden a {count}-letter word. Can you find it in six guesses?",
            count=count,
        )
        # Translators: {length} is 8 or 11, for which English says “an”. Otherwise it is as with “a”.
        with_an = Sentence(
            "I've hidden an {length}-letter word. Can you find it in six guesses?", length=count
        )
    elif recording.row:
        usual = Plural(
            "I found a {count}-letter word on row {row}, in {time}. Can you beat that?",
            "I found a {count}-letter word on row {row}, in {time}. Can you beat that?",
            count=count,
            **solve,
        )
        # Translators: {length} is 8 or 11, for which English says “an”. Otherwise it is as with “a”.
        with_an = Sentence(
            "I found an {length}-letter word on row {row}, in {time}. Can you beat that?",
            length=count,
            **solve,
        )
    else:
        usual = Plural(
            "A {count}-letter word got away from me. Can you find it?",
            "A {count}-letter word got away from me. Can you find it?",
            count=count,
        )
        # Translators: {length} is 8 or 11, for which English says “an”. Otherwise it is as with “a”.
        with_an = Sentence("An {length}-letter word got away from me. Can you find it?", length=count)
    dare = with_an if count in _SAID_WITH_AN else usual
    title = Sentence("🪄 A {site} challenge", site=settings.SITE_NAME)
    return f"{title}\n{_with_language(dare, challenge)}\n{link}"


def summary(challenge: Challenge) -> Sentence:
    """For its page and the link's preview."""
    recording = recording_of(challenge)
    name, count, solve = challenge.sender.shown_name, challenge.length, _solve(recording)
    if recording is None:
        usual = Plural(
            "{name} has hidden a {count}-letter word. Can you find it in six guesses?",
            "{name} has hidden a {count}-letter word. Can you find it in six guesses?",
            name=name,
            count=count,
        )
        # Translators: {length} is 8 or 11, for which English says “an”. Otherwise it is as with “a”.
        with_an = Sentence(
            "{name} has hidden an {length}-letter word. Can you find it in six guesses?",
            name=name,
            length=count,
        )
    elif recording.row:
        usual = Plural(
            "{name} found a {count}-letter word on row {row}, in {time}. Can you beat that?",
            "{name} found a {count}-letter word on row {row}, in {time}. Can you beat that?",
            name=name,
            count=count,
            **solve,
        )
        # Translators: {length} is 8 or 11, for which English says “an”. Otherwise it is as with “a”.
        with_an = Sentence(
            "{name} found an {length}-letter word on row {row}, in {time}. Can you beat that?",
            name=name,
            length=count,
            **solve,
        )
    else:
        usual = Plural(
            "A {count}-letter word got away from {name}. Can you find it?",
            "A {count}-letter word got away from {name}. Can you find it?",
            name=name,
            count=count,
        )
        # Translators: {length} is 8 or 11, for which English says “an”. Otherwise it is as with “a”.
        with_an = Sentence(
            "An {length}-letter word got away from {name}. Can you find it?", name=name, length=count
        )
    return _with_language(with_an if count in _SAID_WITH_AN else usual, challenge)


def verdict(challenge: Challenge, own: FinishedBoard) -> Sentence:
    """For one who has finished."""
    theirs, name = recording_of(challenge), challenge.sender.shown_name
    solve = _solve(theirs)
    if own.knew_word:
        said = Sentence("You were in that round with {name}, so this was just for fun.", name=name)
    elif theirs is None and own.row:
        said = Sentence("You found {name}'s word!", name=name)
    elif theirs is None:
        # Translators: a word that “got away” wasn't found.
        said = Sentence("{name}'s word got away.", name=name)
    elif not theirs.row and own.row:
        said = Sentence("You beat {name}, who didn't find it!", name=name)
    elif not theirs.row:
        # Translators: {name} didn't find the word either.
        said = Sentence("It got away from {name} too.", name=name)
    elif own.rank == theirs.rank:
        said = Sentence("A dead heat with {name}!", name=name)
    elif own.rank < theirs.rank:
        # Translators: {time} is how long it took, as in 1:05.
        said = Sentence("You beat {name}, who found it on row {row}, in {time}!", name=name, **solve)
    elif own.row == theirs.row:
        # Translators: both used as many rows, and {name} was faster.
        said = Sentence("{name} wins on time, having found it on row {row}, in {time}.", name=name, **solve)
    else:
        said = Sentence("{name} wins, having found it on row {row}, in {time}.", name=name, **solve)
    return said


def news_for_sender(challenge: Challenge, finish: FinishedBoard, others: int) -> Sentence:
    """For a notice, whose {sender} is the one who has just finished."""
    theirs = recording_of(challenge)
    if finish.knew_word:
        news = Sentence("{sender} played your challenge for fun, having been in that round.")
    elif finish.by_token and not finish.player.is_bot:
        news = Sentence("{sender} played your challenge with a token.")
    elif not finish.row:
        news = Sentence("{sender} played your challenge, and didn't find the word.")
    elif theirs is None:
        news = Sentence("{sender} found your word on row {row}, in {time}.", **_solve(finish))
    elif finish.rank < theirs.rank:
        news = Sentence("{sender} beat your game on row {row}, in {time}.", **_solve(finish))
    else:
        news = Sentence("{sender} played your challenge, and didn't beat you.")
    so_far = Plural("{count} has played.", "{count} have played.", count=others + 1)
    return together(news, so_far) if others else news


def _with_language(dare: Sentence, challenge: Challenge) -> Sentence:
    """A text that names none is about a word in the language that it is written in."""
    if challenge.language in (OTHER, language_of_locale()):
        return dare
    # Translators: “it” is the hidden word.
    return together(dare, Sentence("It is in {language}.", language=challenge.language.label))


def _solve(finish: FinishedBoard | None) -> dict[str, object]:
    return {"row": finish.row, "time": clock_text(finish.moments[-1])} if finish and finish.row else {}
