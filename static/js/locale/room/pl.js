// Made by `make locales`.
{
  const texts = {
    "v3a07": [
        "A guess needs {count} letter.",
        "A guess needs {count} letters.",
        "A guess needs {count} letters."
    ],
    "ihmb": [
        "Fifth to solve it, for {count} point.",
        "Fifth to solve it, for {count} points.",
        "Fifth to solve it, for {count} points."
    ],
    "dltk1": [
        "First to solve it, for {count} point.",
        "First to solve it, for {count} points.",
        "First to solve it, for {count} points."
    ],
    "sipja": [
        "Fourth to solve it, for {count} point.",
        "Fourth to solve it, for {count} points.",
        "Fourth to solve it, for {count} points."
    ],
    "qvq4l": [
        "Room for {count} more",
        "Room for {count} more",
        "Room for {count} more"
    ],
    "4pppu": [
        "Round {round}: you have {count} point, level",
        "Round {round}: you have {count} points, level",
        "Round {round}: you have {count} points, level"
    ],
    "7bedw": [
        "Round {round}: you have {count} point, {gap} ahead",
        "Round {round}: you have {count} points, {gap} ahead",
        "Round {round}: you have {count} points, {gap} ahead"
    ],
    "hv05t": [
        "Round {round}: you have {count} point, {gap} behind",
        "Round {round}: you have {count} points, {gap} behind",
        "Round {round}: you have {count} points, {gap} behind"
    ],
    "df0pq": [
        "Score after {count} round",
        "Score after {count} rounds",
        "Score after {count} rounds"
    ],
    "dpqsw": [
        "Second to solve it, for {count} point.",
        "Second to solve it, for {count} points.",
        "Second to solve it, for {count} points."
    ],
    "dsjvc": [
        "Third to solve it, for {count} point.",
        "Third to solve it, for {count} points.",
        "Third to solve it, for {count} points."
    ],
    "1m99g": [
        "Your seat is kept for {count} more second.",
        "Your seat is kept for {count} more seconds.",
        "Your seat is kept for {count} more seconds."
    ],
    "2egmu": [
        "{count} drawn",
        "{count} drawn",
        "{count} drawn"
    ],
    "e8gtj": [
        "{count} letter",
        "{count} letters",
        "{count} letters"
    ],
    "mtyba": [
        "{count} of {total} ready for another round.",
        "{count} of {total} ready for another round.",
        "{count} of {total} ready for another round."
    ],
    "zh9zh": [
        "{count} player is ready.",
        "{count} players are ready.",
        "{count} players are ready."
    ],
    "s5eu6": [
        "{count} request waiting",
        "{count} requests waiting",
        "{count} requests waiting"
    ],
    "ko7e0": [
        "{count} waiting",
        "{count} waiting",
        "{count} waiting"
    ],
    "5aaay": [
        "{points} point",
        "{points} points",
        "{points} points"
    ],
    "upid7": [
        "{used} of {count} row used",
        "{used} of {count} rows used",
        "{used} of {count} rows used"
    ]
};
  const key = (text) =>
    [...text].reduce((sum, each) => (sum * 257 + each.codePointAt(0)) % 60466169, 0).toString(36);
  const find = (text, n = 1) => {
    const found = texts[key(text)];
    return Array.isArray(found) ? found[Number(n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2)] : found;
  };
  window.django = {
    gettext: (text) => find(text),
    ngettext: (one, many, count) => find(one, count),
    pgettext: (context, text) => find(context + "\x04" + text),
  };
}
