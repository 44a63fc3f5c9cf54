"""What is said of a challenge. None of it holds a letter or a mark, so it is safe to show to anyone."""

from django.conf import settings

from core.sentences import Sentence, together
from core.times import clock_text
from game.challenges.models import Challenge
from game.challenges.standings import FinishedBoard, recording_of
from game.languages import OTHER

_SAID_WITH_AN = (8, 11)


def chat_text(challenge: Challenge, link: str) -> str:
    """In the sender's voice. The link has a line to itself, so that no chat app runs it into a word."""
    recording = recording_of(challenge)
    if recording is None:
        usual = "I've hidden a {length}-letter word. Can you find it in six guesses?"
        with_an = "I've hidden an {length}-letter word. Can you find it in six guesses?"
    elif recording.row:
        usual = "I found a {length}-letter word on row {row}, in {time}. Can you beat that?"
        with_an = "I found an {length}-letter word on row {row}, in {time}. Can you beat that?"
    else:
        usual = "A {length}-letter word got away from me. Can you find it?"
        with_an = "An {length}-letter word got away from me. Can you find it?"
    dare = Sentence(
        with_an if challenge.length in _SAID_WITH_AN else usual, length=challenge.length, **_solve(recording)
    )
    title = Sentence("🪄 A {site} challenge", site=settings.SITE_NAME)
    return f"{title}\n{_with_language(dare, challenge)}\n{link}"


def summary(challenge: Challenge) -> Sentence:
    """For its page and the link's preview."""
    recording = recording_of(challenge)
    if recording is None:
        usual = "{name} has hidden a {length}-letter word. Can you find it in six guesses?"
        with_an = "{name} has hidden an {length}-letter word. Can you find it in six guesses?"
    elif recording.row:
        usual = "{name} found a {length}-letter word on row {row}, in {time}. Can you beat that?"
        with_an = "{name} found an {length}-letter word on row {row}, in {time}. Can you beat that?"
    else:
        usual = "A {length}-letter word got away from {name}. Can you find it?"
        with_an = "An {length}-letter word got away from {name}. Can you find it?"
    values = {"name": challenge.sender.nickname, "length": challenge.length, **_solve(recording)}
    return _with_language(
        Sentence(with_an if challenge.length in _SAID_WITH_AN else usual, **values), challenge
    )


def verdict(challenge: Challenge, own: FinishedBoard) -> Sentence:
    """For one who has finished."""
    theirs = recording_of(challenge)
    if own.knew_word:
        text = "You were in that round with {name}, so this was just for fun."
    elif theirs is None:
        text = "You found {name}'s word!" if own.row else "{name}'s word got away."
    elif not theirs.row:
        text = "You beat {name}, who didn't find it!" if own.row else "It got away from {name} too."
    elif own.rank == theirs.rank:
        text = "A dead heat with {name}!"
    elif own.rank < theirs.rank:
        text = "You beat {name}, who found it on row {row}, in {time}!"
    elif own.row == theirs.row:
        text = "{name} wins on time, having found it on row {row}, in {time}."
    else:
        text = "{name} wins, having found it on row {row}, in {time}."
    return Sentence(text, name=challenge.sender.nickname, **_solve(theirs))


def news_for_sender(challenge: Challenge, finish: FinishedBoard, others: int) -> Sentence:
    """For a notice, whose {sender} is the one who has just finished."""
    theirs = recording_of(challenge)
    if finish.knew_word:
        news = Sentence("{sender} played your challenge for fun, having been in that round.")
    elif not finish.row:
        news = Sentence("{sender} played your challenge, and didn't find the word.")
    elif theirs is None:
        news = Sentence("{sender} found your word on row {row}, in {time}.", **_solve(finish))
    elif finish.rank < theirs.rank:
        news = Sentence("{sender} beat your game on row {row}, in {time}.", **_solve(finish))
    else:
        news = Sentence("{sender} played your challenge, and didn't beat you.")
    return Sentence("{news} {count} have played.", news=news, count=others + 1) if others else news


def _with_language(dare: Sentence, challenge: Challenge) -> Sentence:
    """A text that names none is about a word in the language that it is written in."""
    if challenge.language is OTHER or challenge.language.code == settings.LANGUAGE_CODE.partition("-")[0]:
        return dare
    return together(dare, Sentence("It is in {language}.", language=challenge.language.english_name))


def _solve(finish: FinishedBoard | None) -> dict[str, object]:
    return {"row": finish.row, "time": clock_text(finish.moments[-1])} if finish and finish.row else {}
