// Made by `make locales`.
{
  const texts = {
    "v3a07": [
        "A guess needs {count} letter.",
        "A guess needs {count} letters.",
        "A guess needs {count} letters."
    ],
    "7dssw": [
        "A word needs {count} letter.",
        "A word needs {count} letters.",
        "A word needs {count} letters."
    ],
    "opi3y": [
        "Among the players you were {place}, with {count} point.",
        "Among the players you were {place}, with {count} points.",
        "Among the players you were {place}, with {count} points."
    ],
    "6zmra": [
        "An earlier solver is no longer in the party.",
        "{count} earlier solvers are no longer in the party.",
        "{count} earlier solvers are no longer in the party."
    ],
    "abmxt": [
        "Another game may use {count} more.",
        "Another game may use {count} more.",
        "Another game may use {count} more."
    ],
    "33nqm": [
        "Continue in {language}, {count} letter",
        "Continue in {language}, {count} letters",
        "Continue in {language}, {count} letters"
    ],
    "ya4qx": [
        "Continue yesterday's in {language}, {count} letter",
        "Continue yesterday's in {language}, {count} letters",
        "Continue yesterday's in {language}, {count} letters"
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
    "pgv2r": [
        "Marks are {count} digit: 0, 1 or 2.",
        "Marks are {count} digits, each 0, 1 or 2.",
        "Marks are {count} digits, each 0, 1 or 2."
    ],
    "q4qy8": [
        "None of our answers fits, so this is from the whole dictionary: {count} word left.",
        "None of our answers fits, so this is from the whole dictionary: {count} words left.",
        "None of our answers fits, so this is from the whole dictionary: {count} words left."
    ],
    "ymy33": [
        "Points decided among the {count} who was still in.",
        "Points decided among the {count} who were still in.",
        "Points decided among the {count} who were still in."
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
    "mgs3": [
        "Show {count} word",
        "Show all {count} words",
        "Show all {count} words"
    ],
    "8btx6": [
        "Speed decides: the first {count} to solve the word stays in.",
        "Speed decides: the first {count} to solve the word stay in.",
        "Speed decides: the first {count} to solve the word stay in."
    ],
    "f7ehg": [
        "The first {count} to solve the next word stays in.",
        "The first {count} to solve the next word stay in.",
        "The first {count} to solve the next word stay in."
    ],
    "qujpd": [
        "The match will have {rounds} of the {count} word.",
        "The match will have {rounds} of the {count} words.",
        "The match will have {rounds} of the {count} words."
    ],
    "dsjvc": [
        "Third to solve it, for {count} point.",
        "Third to solve it, for {count} points.",
        "Third to solve it, for {count} points."
    ],
    "6c1n8": [
        "You came {place}, with {count} point.",
        "You came {place}, with {count} points.",
        "You came {place}, with {count} points."
    ],
    "yg20": [
        "You're {place}, with {count} point.",
        "You're {place}, with {count} points.",
        "You're {place}, with {count} points."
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
    "m07u": [
        "{count} found.",
        "{count} found.",
        "{count} found."
    ],
    "ak27k": [
        "{count} is still in.",
        "{count} are still in.",
        "{count} are still in."
    ],
    "fhqlq": [
        "{count} left",
        "{count} left",
        "{count} left"
    ],
    "e8gtj": [
        "{count} letter",
        "{count} letters",
        "{count} letters"
    ],
    "uiemy": [
        "{count} more is here too",
        "{count} more are here too",
        "{count} more are here too"
    ],
    "mtyba": [
        "{count} of {total} ready for another round.",
        "{count} of {total} ready for another round.",
        "{count} of {total} ready for another round."
    ],
    "jgri8": [
        "{count} of {total} solved",
        "{count} of {total} solved",
        "{count} of {total} solved"
    ],
    "d4jal": [
        "{count} of {total} solved it",
        "{count} of {total} solved it",
        "{count} of {total} solved it"
    ],
    "xpzn": [
        "{count} online",
        "{count} online",
        "{count} online"
    ],
    "ijl5d": [
        "{count} player",
        "{count} players",
        "{count} players"
    ],
    "zh9zh": [
        "{count} player is ready.",
        "{count} players are ready.",
        "{count} players are ready."
    ],
    "gdn22": [
        "{count} player so far",
        "{count} players so far",
        "{count} players so far"
    ],
    "pqor3": [
        "{count} player solved it.",
        "{count} players solved it.",
        "{count} players solved it."
    ],
    "s5eu6": [
        "{count} request waiting",
        "{count} requests waiting",
        "{count} requests waiting"
    ],
    "b3qe1": [
        "{count} round",
        "{count} rounds",
        "{count} rounds"
    ],
    "zs7dx": [
        "{count} still guessing",
        "{count} still guessing",
        "{count} still guessing"
    ],
    "ocb20": [
        "{count} team",
        "{count} teams",
        "{count} teams"
    ],
    "ko7e0": [
        "{count} waiting",
        "{count} waiting",
        "{count} waiting"
    ],
    "8xxah": [
        "{count} waiting with these options.",
        "{count} waiting with these options.",
        "{count} waiting with these options."
    ],
    "j213o": [
        "{count} word",
        "{count} words",
        "{count} words"
    ],
    "wzpbv": [
        "{count} word left on our list.",
        "{count} words left on our list.",
        "{count} words left on our list."
    ],
    "wc1ef": [
        "{count} word left.",
        "{count} words left.",
        "{count} words left."
    ],
    "16jc0": [
        "{count} word out",
        "{count} words out",
        "{count} words out"
    ],
    "nty4s": [
        "{count}-day streak",
        "{count}-day streak",
        "{count}-day streak"
    ],
    "ptaa2": [
        "{free} of {count} place left",
        "{free} of {count} places left",
        "{free} of {count} places left"
    ],
    "ikz2u": [
        "{name} and {count} more solved it!",
        "{name} and {count} more solved it!",
        "{name} and {count} more solved it!"
    ],
    "3o6r": [
        "{place}, {count} point",
        "{place}, {count} points",
        "{place}, {count} points"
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
    return Array.isArray(found) ? found[Number(n % 10 == 1 && n % 100 != 11 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2)] : found;
  };
  window.django = {
    gettext: (text) => find(text),
    ngettext: (one, many, count) => find(one, count),
    pgettext: (context, text) => find(context + "\x04" + text),
  };
}
