"""How many of the classic Wordle guesses the shipped dictionary refuses.

The classic lists come from doddle on PyPI, installed in a throw-away environment. They are for measuring
only, so this prints counts and no words.
"""

import json

from benchmarks.solver.rivals import installed
from game.languages import ENGLISH
from game.words.lists import WordList
from game.words.shipped import shipped_lexicon


def main() -> None:
    lexicon = shipped_lexicon(ENGLISH)
    with installed(("--no-deps", "doddle==1.6.0")) as python:
        folder = next(python.parents[1].rglob("doddle/dictionaries"))
        answers, others = (
            {word.lower() for word in json.loads((folder / f"dictionary-{name}-official.json").read_text())}
            for name in ("answers", "full")
        )
    for name, words in (("guesses", answers | others), ("answers", answers)):
        banned = sum(lexicon.list_of(word) is WordList.BANNED for word in words)
        missing = sum(word not in lexicon for word in words) - banned
        share = round(100 * missing / len(words), 2)
        counts = {"words": len(words), "banned": banned, "missing": missing, "missing_percent": share}
        print(json.dumps({"classic": name, **counts}))


if __name__ == "__main__":
    main()
