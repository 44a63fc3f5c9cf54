"""Django's JavaScript catalogue, made light enough for a game's page.

The scripts already hold each English text, so it is found by a short key. Of Django's functions, only those
that `static/js/i18n.js` calls are kept.
"""

import json
from functools import reduce
from string import Template, ascii_lowercase, digits
from typing import Any

from babel.messages.catalog import Catalog
from django.http import HttpResponse
from django.views.i18n import JavaScriptCatalog

from website.scripts import scripts_of

# The greatest prime that has five digits in base 36.
_KEYS = 60_466_169
_SCRIPT = Template("""\
// Made by `make locales`.
{
  const texts = $texts;
  const key = (text) =>
    [...text].reduce((sum, each) => (sum * 257 + each.codePointAt(0)) % $keys, 0).toString(36);
  const find = (text, n = 1) => {
    const found = texts[key(text)];
    return Array.isArray(found) ? found[Number($plural)] : found;
  };
  window.django = {
    gettext: (text) => find(text),
    ngettext: (one, many, count) => find(one, count),
    pgettext: (context, text) => find(context + "\\x04" + text),
    npgettext: (context, one, many, count) => find(context + "\\x04" + one, count),
  };
}
""")


class LightCatalogue(JavaScriptCatalog):
    left_out: frozenset[str] = frozenset()

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        return HttpResponse(script(context["catalog"], context["plural"], self.left_out))


def script(texts: dict[str, Any], plural: str | None, left_out: frozenset[str] = frozenset()) -> str:
    """`texts` and `plural` are as in Django's `JSONCatalog`."""
    english: dict[str, str] = {}
    for text in texts:
        if (other := english.setdefault(_key(text), text)) != text:
            raise SystemExit(f"“{text}” and “{other}” happen to have the same key. Reword one of them.")
    kept = {_key(text): texts[text] for text in sorted(texts) if text not in left_out}
    listed = json.dumps(kept, ensure_ascii=False, indent=4)
    return _SCRIPT.substitute(texts=listed, keys=_KEYS, plural=plural or "n != 1")


def unused_by(part: str, template: Catalog) -> frozenset[str]:
    """Named as in Django's catalogue."""
    places = {f"static/{path}" for path in scripts_of(part)}
    return frozenset(
        (f"{text.context}\x04" if text.context else "")
        + (text.id if isinstance(text.id, str) else text.id[0])
        for text in template
        if places.isdisjoint(place for place, _ in text.locations)
    )


def _key(text: str) -> str:
    number, key = reduce(lambda total, each: (total * 257 + ord(each)) % _KEYS, text, 0), ""
    while number or not key:
        number, digit = divmod(number, 36)
        key = (digits + ascii_lowercase)[digit] + key
    return key
