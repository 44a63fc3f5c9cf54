"""The command: rebuilds the shipped files and prints how many words each holds."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from game.languages import DATA, LANGUAGES
from game.rules.board import LENGTHS
from wordbuild.build import build
from wordbuild.decisions import DecisionError


def main() -> None:
    parser = argparse.ArgumentParser("python -m wordbuild", description="Rebuild the shipped word lists.")
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language to build; default: all")
    parser.add_argument("--output", type=Path, default=DATA, help="default: game/languages/data")
    options = parser.parse_args()
    if unknown := set(options.codes) - LANGUAGES.keys():
        parser.error(f"game/languages/data has no {min(unknown)}/language.toml.")
    for code in options.codes or LANGUAGES:
        language, folder = LANGUAGES[code], options.output / code
        try:
            files = build(language)
            folder.mkdir(parents=True, exist_ok=True)
            for name, content in files.items():
                (folder / name).write_bytes(content)
        except (DecisionError, OSError) as error:
            sys.exit(f"{language.english_name}: {error}")
        print_row(language.english_name, *LENGTHS, "all")
        for name, content in files.items():
            counts = Counter(len(language.fold(line.split()[0])) for line in content.decode().splitlines())
            print_row(name, *(counts[length] for length in LENGTHS), counts.total())


def print_row(title: str, *cells: object) -> None:
    print(f"{title:16}" + "".join(f"{cell!s:>7}" for cell in cells))


if __name__ == "__main__":
    main()
