// Made by `make locales`.
{
  const texts = {
    "v3a07": [
        "A guess needs {count} letter.",
        "A guess needs {count} letters."
    ],
    "opi3y": [
        "Among the players you were {place}, with {count} point.",
        "Among the players you were {place}, with {count} points."
    ],
    "ymy33": [
        "Points decided among the {count} who was still in.",
        "Points decided among the {count} who were still in."
    ],
    "8btx6": [
        "Speed decides: the first {count} to solve the word stays in.",
        "Speed decides: the first {count} to solve the word stay in."
    ],
    "f7ehg": [
        "The first {count} to solve the next word stays in.",
        "The first {count} to solve the next word stay in."
    ],
    "6c1n8": [
        "You came {place}, with {count} point.",
        "You came {place}, with {count} points."
    ],
    "yg20": [
        "You're {place}, with {count} point.",
        "You're {place}, with {count} points."
    ],
    "ak27k": [
        "{count} is still in.",
        "{count} are still in."
    ],
    "e8gtj": [
        "{count} letter",
        "{count} letters"
    ],
    "jgri8": [
        "{count} of {total} solved",
        "{count} of {total} solved"
    ],
    "gdn22": [
        "{count} player so far",
        "{count} players so far"
    ],
    "pqor3": [
        "{count} player solved it.",
        "{count} players solved it."
    ],
    "s5eu6": [
        "{count} request waiting",
        "{count} requests waiting"
    ],
    "b3qe1": [
        "{count} round",
        "{count} rounds"
    ],
    "zs7dx": [
        "{count} still guessing",
        "{count} still guessing"
    ],
    "ocb20": [
        "{count} team",
        "{count} teams"
    ],
    "ko7e0": [
        "{count} waiting",
        "{count} waiting"
    ],
    "ptaa2": [
        "{free} of {count} place left",
        "{free} of {count} places left"
    ],
    "3o6r": [
        "{place}, {count} point",
        "{place}, {count} points"
    ],
    "5aaay": [
        "{points} point",
        "{points} points"
    ],
    "upid7": [
        "{used} of {count} row used",
        "{used} of {count} rows used"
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
