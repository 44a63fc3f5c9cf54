"""The languages that new boards may be in on this site. What is stored in another still opens."""

from django.conf import settings
from django.http import HttpRequest

from accounts.languages import check_offered, preferred_language
from core.locales import current_locale
from game.languages import ENGLISH, LANGUAGES, OTHER, Language


def offered_languages() -> list[Language]:
    return [LANGUAGES[code] for code in settings.WORD_LANGUAGES]


def site_language() -> Language:
    """For a newcomer whose browser asks for none that the site has."""
    return LANGUAGES[settings.WORD_LANGUAGES[0]]


def language_of_locale() -> Language:
    """The one that the reader's pages are in."""
    return LANGUAGES[current_locale()]


def needs_naming(language: Language) -> bool:
    """Not on a site that has no other. And "Other" would tell a player nothing."""
    return language is not OTHER and list(settings.WORD_LANGUAGES) != [language.code]


def page_language(request: HttpRequest) -> Language:
    """The one that the page's address names, if it is offered, else the reader's own."""
    named = request.GET.get("language", "")
    return LANGUAGES[named if named in settings.WORD_LANGUAGES else preferred_language(request)]


def find_language(code: object = None) -> Language:
    """A call or a command that names none means English, on a site that offers it."""
    if code is None:
        return ENGLISH if ENGLISH.code in settings.WORD_LANGUAGES else site_language()
    check_offered(str(code))
    return LANGUAGES[str(code)]
