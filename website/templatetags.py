"""Template tags that every template may use without loading them."""

import json
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from django import template
from django.conf import settings
from django.contrib.humanize.templatetags import humanize
from django.contrib.staticfiles.storage import staticfiles_storage
from django.template import defaultfilters
from django.template.context import RequestContext
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import conditional_escape, format_html, format_html_join, json_script
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, gettext, pgettext, pgettext_lazy

from accounts import signing_up, waiting
from accounts.admissions.services import is_link
from accounts.languages import preferred_language
from accounts.links.own import take_offer
from accounts.models import Player
from accounts.passkeys.services import passkeys_work
from accounts.private import is_outsider
from accounts.providers.services import site_providers
from accounts.push import services as subscriptions
from accounts.services import known_as
from accounts.sessions import current_player
from core import sentences
from core.features import Feature
from core.first_admin import HOW_TO_BECOME_ADMIN, site_has_admin
from core.links import is_local_only
from core.locales import current_locale, written_date
from core.times import clock_text
from game.languages import ENGLISH, LANGUAGES, OTHER, Language
from game.words.examples import readers_examples
from game.words.offered import needs_naming, offered_languages
from rooms.store import room_code_of
from website.access.gate import may_open
from website.drawn_once import drawn_once
from website.ornaments import ornament_row
from website.scripts import CATALOGUE_PARTS, bundle_path, catalogue_path
from website.storage import SiteStorage

register = template.Library()

_MARK_NAMES = {
    # Translators: A screen reader says one of these three after each letter: “A in place, B absent”.
    "2": pgettext_lazy("a tile's mark", "in place"),
    "1": pgettext_lazy("a tile's mark", "elsewhere"),
    "0": pgettext_lazy("a tile's mark", "absent"),
}


@register.simple_tag
@drawn_once
def icon(name: str) -> str:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("img/icons.svg"), name
    )


@register.simple_tag(takes_context=True)
def flag(
    context: template.Context,
    *,
    also: Iterable[Mapping[str, object]] = (),
    bare: bool = False,
    **subject: object,
) -> str:
    """The control that reports or blocks: `{% flag kind="pack" id=pack.pk name=pack.title %}`.

    `also` lists more subjects to choose from. With none at all, it is hidden until a script gives it some.
    """
    subjects = [*([subject] if subject else []), *also]
    kinds = {each["kind"] for each in subjects}
    may_block = context.get("player") and not (kinds and kinds <= {"pack", "club"})
    label = gettext("Report or block") if may_block else pgettext("to the moderators", "Report")
    if bare:
        label = gettext("Report or block {name}").format(name=subject["name"]) if subject else label
        looks = 'class="icon-button flag" title="{1}" aria-label="{1}">{3}'
    else:
        looks = 'class="button quiet small flag">{3} {1}'
    markup = '<button type="button" data-flag="{0}"{2} ' + looks + "</button>"
    return format_html(markup, json.dumps(subjects), label, "" if subjects else " hidden", icon("flag"))


@register.simple_tag
def stylesheet(name: str) -> str:
    return format_html('<link rel="stylesheet" href="{}">', static(f"css/{name}.css"))


@register.simple_tag(takes_context=True)
def catalogue(context: template.Context) -> str:
    """The scripts' words in the reader's locale. It comes before any module, and so runs before them."""
    path = _catalogue_of(_page_name(context))
    return format_html('<script defer src="{}"></script>', static(path)) if path else ""


@register.simple_tag(takes_context=True)
def module(context: template.Context, name: str, *, before_paint: bool = False) -> str:
    """Each of a page's tags leads to its one bundle. A browser runs that once, and it runs all their modules.

    `before_paint` is for one that fills in the page, which would otherwise jump.
    """
    path = bundle_path(_page_name(context)) if _is_bundled() else f"js/{name}.js"
    blocking = " blocking=render" if before_paint else ""
    return format_html(
        '<script type="module" src="{}" data-module="{}"{}></script>', static(path), name, blocking
    )


@register.simple_tag
def prefetch(page: str, sheet: str) -> str:
    """Fetches the files of the page that most likely comes next, while the player is busy with this one."""
    paths = (_is_bundled() and bundle_path(page), f"css/{sheet}.css", _catalogue_of(page))
    return format_html_join("", '<link rel="prefetch" href="{}">', ([static(path)] for path in paths if path))


def _page_name(context: template.Context) -> str:
    return (context.template and context.template.name) or ""


def _catalogue_of(page: str) -> str | None:
    tag = get_language()
    return None if tag == settings.LANGUAGE_CODE else catalogue_path(tag, CATALOGUE_PARTS.get(page))


def _is_bundled() -> bool:
    """In development each module is served as it is written."""
    return not settings.DEBUG and isinstance(staticfiles_storage, SiteStorage)


@register.simple_tag(takes_context=True)
def follow(context: RequestContext, seconds: int = 20, *, posted: bool = False) -> str:
    """Keeps the page true while it is open. It belongs in `{% block follow %}`, before any other script.

    A form that came back with errors is left alone, since asking again would lose them, unless `posted`.
    """
    was_posted = context.request.method == "POST"
    if was_posted and not posted:
        return ""
    mark = " data-posted" if was_posted else ""
    script = module(context, "follow")
    return format_html('<meta id="follow" name="follow" content="{}"{}>{}', seconds, mark, script)


@register.simple_tag
def tiles(word: str, marks: str = "", language: Language = ENGLISH) -> str:
    """A word as a row of tiles, which a screen reader hears as one line.

    It says a label in one voice, so a row in another language than the page's is followed by text instead.
    """
    cells = list(zip(language.upper(word), marks or [""] * len(word), strict=True))
    said = [(word, ""), *((letter, f" {_MARK_NAMES[mark]}") for letter, mark in cells if mark)]
    tag = language.tag
    row = '<span class="row" role="img" {} lang="{}" translate="no">{}</span>{}'
    if tag == current_locale():
        label, text = format_html('aria-label="{}"', format_html_join(", ", "{}{}", said)), ""
    else:
        quoted = format_html_join(
            ", ", '<span lang="{}" translate="no">{}</span>{}', ((tag, *part) for part in said)
        )
        label, text = mark_safe('aria-hidden="true"'), format_html('<span class="sr-only">{}</span>', quoted)
    drawn = format_html_join("", '<span class="tile" data-mark="{1}">{0}</span>', cells)
    return format_html(row, label, tag, drawn, text)


@register.simple_tag
def ornament(word: str, marks: str, answer: str = "") -> str:
    """One of the decorative words in `website/ornaments.py`, in the reader's locale."""
    return tiles(*ornament_row(word, marks, answer), readers_examples().language)


@register.simple_tag
@drawn_once
def legend_tile(mark: str) -> str:
    """A tile that shows what a mark looks like, with a letter of the reader's own alphabet."""
    examples = readers_examples()
    return tiles(examples.legend["210".index(mark)], mark, examples.language)


@register.simple_tag
@drawn_once
def language_facts() -> str:
    """For `language.js`. It has every language, since a stored board may be in one that isn't offered."""
    unused = ("code", "english_name")
    facts = {
        language.code: {name: fact for name, fact in vars(language).items() if fact and name not in unused}
        | {"label": str(language.label)}
        | ({} if needs_naming(language) else {"unnamed": True})
        | ({"offered": True} if language in offered_languages() else {})
        for language in (*LANGUAGES.values(), OTHER)
    }
    return json_script(facts, "language-facts")


@register.simple_tag(takes_context=True)
def own_language(context: RequestContext) -> str:
    """For a script that opens a room with no form to ask in."""
    return json_script(preferred_language(context.request), "own-language")


@register.inclusion_tag("parts/language_choice.html")
def language_choice(
    name: str, selected: object, field_id: str = "language", label: str = ""
) -> dict[str, Any]:
    """`selected` is a language or its code. It stays on offer even if the site has since dropped it."""
    languages = offered_languages()
    if (kept := LANGUAGES.get(str(selected))) and kept not in languages:
        languages.append(kept)
    return {
        "name": name,
        "id": field_id,
        "label": label or gettext("Language"),
        "selected": str(selected),
        "languages": languages,
    }


@register.simple_tag
def locales() -> list[dict[str, object]]:
    named = ((tag.partition("-")[0], name) for tag, name in settings.LANGUAGES)
    return [{"code": code, "name": name, "current": code == current_locale()} for code, name in named]


@register.simple_tag
def choices(setting: str) -> list[tuple[str, str]]:
    """The values and labels of one of a player's settings."""
    options = {"theme": Player.Theme, "keyboard": Player.Keyboard}[setting]
    return [(value, str(label)) for value, label in options.choices]


@register.inclusion_tag("accounts/_push_pointer.html", takes_context=True)
def push_pointer(context: RequestContext) -> dict[str, Any]:
    """For a browser with no reminder. A pupil's is often the school's, so they aren't asked."""
    request, player = context.request, context["player"]
    is_secure = request.is_secure() or is_local_only(request.build_absolute_uri("/"))
    reminded = subscriptions.of_browser(request).filter(reminder__isnull=False)
    return {"shown": is_secure and not player.is_pupil and not reminded.exists()}


@register.simple_tag
def configured_site_name() -> str:
    """For the page of a server error, which is drawn with no context."""
    return settings.SITE_NAME


@register.filter("date", expects_localtime=True)
def date_filter(value: object, pattern: str | None = None) -> str:
    """In place of Django's, which can't write “1er mai”."""
    if isinstance(value, date) and pattern and "jS" in pattern:
        return written_date(value, pattern)
    return defaultfilters.date(value, pattern)  # type: ignore[arg-type]


register.filter("clock", clock_text)
register.filter("needs_naming", needs_naming)


@register.filter
def listed(items: Iterable[object]) -> str:
    """“A, B and C”."""
    return mark_safe(str(sentences.listed(map(conditional_escape, map(str, items)))))


# Also in place of humanize's, which is worded otherwise than the scripts' and would win where it is loaded.
@humanize.register.filter
@register.filter
def ordinal(number: int | str | None) -> str:
    return str(sentences.ordinal(int(number))) if number else ""


@register.filter
def capitals(word: str, language: Language) -> str:
    """As on its tiles."""
    return language.upper(word)


@register.simple_tag
def seat_address(player: Player) -> str | None:
    """The address of the room that the player sits in."""
    code = room_code_of(player.pk)
    return reverse("room", args=[code]) if code else None


@register.inclusion_tag("links/_offer.html", takes_context=True)
def offer_link(context: RequestContext) -> dict[str, bool]:
    """Draws something once for each guest. It belongs only where the moment is calm."""
    player = current_player(context.request)
    may_offer = player and player.is_guest and not player.was_offered_link and not room_code_of(player.pk)
    return {"offered": bool(may_offer) and may(player, "own_link") and take_offer(context.request)}


@register.filter("known_as")
def known_as_filter(player: Player | None) -> str:
    return known_as(player) if player else ""


@register.filter
def isolate(name: str) -> str:
    """A player's name inside a sentence, which it must not turn round or have translated."""
    return format_html('<bdi translate="no">{}</bdi>', name)


@register.filter
def may(player: Player | None, page: str) -> bool:
    """Whether to offer them the page of that name. A page that is drawn for nobody has "" for its player."""
    return may_open(player or None, page)


@register.filter("is_outsider")
def is_outsider_filter(player: Player | None) -> bool:
    return is_outsider(player or None)


@register.simple_tag(takes_context=True)
def way_home(context: template.Context) -> str:
    """The words on a link to the front page."""
    return gettext("Back to the dashboard") if may(context.get("player"), "dashboard") else gettext("Home")


register.simple_tag(site_providers)
register.filter(passkeys_work)


@register.simple_tag
def site_description() -> str:
    if Feature.VS.is_on or Feature.DUELS.is_on:
        return gettext("Find the hidden word in six guesses: alone, against strangers, or with friends.")
    return gettext("Find the hidden word in six guesses: alone or with friends.")


register.simple_tag(signing_up.why_not, name="why_no_sign_up")
register.simple_tag(signing_up.why_not_confirm)
register.filter(waiting.why_stuck)
register.filter("is_admission_link", lambda link: is_link(link or ""))


@register.simple_tag
def how_to_become_admin() -> str:
    """Only where nobody can get in until there is one."""
    return "" if signing_up.is_open() or site_has_admin() else HOW_TO_BECOME_ADMIN
