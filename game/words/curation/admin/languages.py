"""A curator's page is about one language, which its address names.

Nothing is remembered, so two tabs can show two languages, and a form acts on the one that its page showed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.contrib import admin
from django.contrib.admin.views.main import PAGE_VAR, ChangeList
from django.db import connection
from django.db.models import F, Model, QuerySet, Value
from django.db.models.functions import Collate, Replace
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.urls import URLPattern, reverse

from game.languages import LANGUAGES, Language
from game.words.loading import store_language
from game.words.offered import offered_languages, site_language

M = TypeVar("M", bound=Model)

_AFTER_ANY_LETTER = "\U0010fffd"


@dataclass(frozen=True)
class Curating:
    """A page's language, and what its template needs to show and to switch it."""

    language: Language
    # The address to which switching leads.
    page: str

    @property
    def choices(self) -> list[tuple[Language, str]]:
        """Each language with its address. There are none on a site that has one."""
        languages = dict.fromkeys([*offered_languages(), self.language])
        return [(each, address_in(each, self.page)) for each in languages] if len(languages) > 1 else []

    @property
    def query(self) -> str:
        """For a link to another of the admin's pages."""
        return address_in(self.language, "")

    @property
    def params(self) -> QueryDict:
        """For a link that adds to that query."""
        return QueryDict(self.query.removeprefix("?"))


def address_in(language: Language, address: str) -> str:
    """An address that names no language is in the site's default."""
    parts = urlsplit(address)
    query = QueryDict(parts.query, mutable=True)
    query.pop("language", None)
    if language is not site_language():
        query["language"] = language.code
    return parts._replace(query=query.urlencode()).geturl()


def named_language(request: HttpRequest) -> Language:
    """One that the site has ceased to offer still opens."""
    # Django's links from a list to a form carry the list's query in this parameter.
    from_list = QueryDict(request.GET.get("_changelist_filters", ""))
    code = request.GET.get("language") or from_list.get("language") or site_language().code
    if code not in LANGUAGES:
        raise Http404
    return LANGUAGES[code]


def begin_curating(request: HttpRequest, language: Language, page: str) -> None:
    vars(request)["curating"] = Curating(language, page)


def curated_language(request: HttpRequest) -> Language:
    curating: Curating = vars(request)["curating"]
    return curating.language


def alphabetical(column: str, language: Language) -> Any:
    """Sorts as `Language.sort_key` does. A letter out of Unicode's order, such as ñ, is rewritten."""
    key: Any = F(column)
    in_place = " "
    for number, letter in enumerate(language.alphabet):
        if letter == min(language.alphabet[number:]):
            in_place = letter
        else:
            key = Replace(key, Value(letter), Value(f"{in_place}{_AFTER_ANY_LETTER}{number:03}"))
    return Collate(key, "C") if connection.vendor == "postgresql" else key


class _ListInLanguage(ChangeList):
    def get_filters_params(self, params: Any = None) -> Any:
        """The language is no filter, so clearing those keeps it."""
        filters = super().get_filters_params(params)
        filters.pop("language", None)
        return filters


class LanguageAdmin(admin.ModelAdmin[M]):
    """Its pages list, search and act on one language's rows, and redirect to pages in that language."""

    # The column that holds a word's tiles. Rows can be ordered by it as `alphabetical`.
    word_column = "word"
    # Whether its pages read the `Word` rows, which a language gets when curators first open it.
    reads_words = True

    def own_urls(self) -> list[URLPattern]:
        return []

    def all_rows(self) -> QuerySet[M]:
        return self.model._default_manager.all()

    def row_language(self, object_id: str = "", **_: Any) -> Language | None:
        """Of the row that an address names by its id."""
        languages = self.model._default_manager.values_list("language", flat=True)
        return languages.filter(pk=object_id).first() if is_id(object_id) else None

    def get_urls(self) -> list[URLPattern]:
        urls = [*self.own_urls(), *super().get_urls()]
        for url in urls:
            url.callback = self.admin_site.admin_view(self._in_language(url.callback))
        return urls

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return _ListInLanguage

    def get_queryset(self, request: HttpRequest) -> QuerySet[M]:
        language = curated_language(request)
        rows = self.all_rows().filter(language=language)
        return rows.alias(alphabetical=alphabetical(self.word_column, language)) if self.word_column else rows

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[M], search_term: str) -> Any:
        return super().get_search_results(request, queryset, curated_language(request).fold(search_term))

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        form_url = address_in(curated_language(request), form_url)
        return super().changeform_view(request, object_id, form_url, extra_context)

    def _in_language(self, view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
        @wraps(view)
        def in_language(request: HttpRequest, *args: Any, **named: Any) -> HttpResponse:
            language = self.row_language(**named) or named_language(request)
            begin_curating(request, language, self._switched_to(request, of_one_row=bool(named)))
            # Here, since Django wraps a form's whole view in a transaction.
            if self.reads_words and self.has_view_permission(request):
                store_language(language)
            reply = view(request, *args, **named)
            if isinstance(reply, HttpResponseRedirect):
                reply["Location"] = address_in(language, reply.url)
            return reply

        return in_language

    def _switched_to(self, request: HttpRequest, *, of_one_row: bool) -> str:
        """The same page with the same filters. Another language doesn't have this row, so there the list."""
        if of_one_row:
            return reverse(f"admin:game_{self.opts.model_name}_changelist")
        query = request.GET.copy()
        for name in (PAGE_VAR, "word", "_changelist_filters"):
            query.pop(name, None)
        return f"{request.path}?{query.urlencode()}"


def is_id(text: str) -> bool:
    """Whether an id column could be asked for it."""
    return text.isdecimal() and len(text) < 19
