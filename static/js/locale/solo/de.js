// Made by `make locales`.
{
  const texts = {
    "v3a07": [
        "A guess needs {count} letter.",
        "A guess needs {count} letters."
    ],
    "s5eu6": [
        "{count} request waiting",
        "{count} requests waiting"
    ]
};
  const key = (text) =>
    [...text].reduce((sum, each) => (sum * 257 + each.codePointAt(0)) % 60466169, 0).toString(36);
  const find = (text, n = 1) => {
    const found = texts[key(text)];
    return Array.isArray(found) ? found[Number((n != 1))] : found;
  };
  window.django = {
    gettext: (text) => find(text),
    ngettext: (one, many, count) => find(one, count),
    pgettext: (context, text) => find(context + "\x04" + text),
  };
}
