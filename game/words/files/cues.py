"""The words that tell a list's layout, such as headings and weekdays. Each language's folder has its own.

A file's headings needn't be in the language of its words, so those of every language count.
"""

import re
import tomllib

from game.languages import DATA, Language

_CUES = {
    path.parent.name: tomllib.loads(path.read_text("utf-8")) for path in sorted(DATA.glob("*/cues.toml"))
}


def cue(*kinds: str) -> str:
    """A pattern for any cue of these kinds, in lower case."""
    patterns = (cues[kind].replace("\n", "") for cues in _CUES.values() for kind in kinds if kind in cues)
    return f"(?:{'|'.join(patterns)})"


def says_word(text: str, language: Language) -> bool:
    """Whether it is this language's word for "word". Only its own counts, since "wort" is English too."""
    pattern = _CUES.get(language.code, {}).get("word") if language.alphabet else cue("word")
    return bool(pattern and re.fullmatch(pattern, text, re.I))


DAY = re.compile(cue("days"), re.I)
SMALL_WORD = re.compile(rf"(?<!\S){cue('small_words')}(?!\S)", re.I)
