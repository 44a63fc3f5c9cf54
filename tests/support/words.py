"""A small dictionary, so that tests don't depend on the shipped lists or wait for them to load."""

from game.words.lists import Lexicon, WordList

_LISTS = {
    WordList.NORMAL: """book lamp frog wind milk star cake rain those dread apple skill crane slate cynic
        candy ghost brick plumb vixen mouth fjord essay label panda
        banana garden wizard planet silver frozen basket""",
    WordList.ADVANCED: "oboe wane elegy inure pithy toady abjure bereft cabana",
    WordList.GUESS: "geese nymph waltz quick glyph",
    WordList.SENSITIVE: "damn death murder",
    WordList.BANNED: "xxxx xxxxx xxxxxx",
    WordList.REMOVED: "zzzzz",
}
WORDS = {word: on for on, words in _LISTS.items() for word in words.split()}
DEFINITIONS = {word: f"a test meaning, number {n}" for n, word in enumerate(WORDS)}
LEXICON = Lexicon(WORDS, DEFINITIONS)

# Good guesses that are never an answer, here or in the shipped lists.
MISSES = {
    4: ["cars", "dogs", "hats", "pens", "jugs", "mops"],
    5: ["bikes", "tales", "added", "cecum", "lamps", "frogs"],
    6: ["planes", "boxers", "cranes", "ghosts", "bricks", "apples"],
}
WORDS |= {word: WordList.GUESS for words in MISSES.values() for word in words}


def lists_of(words):
    """The list that each of these words is on in the test's database."""
    from game.models import Word

    stored = dict(Word.objects.values_list("text", "on_list"))
    return [stored.get(word) for word in words.split()]
