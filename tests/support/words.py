"""A small dictionary, so that tests don't depend on the shipped lists or wait for them to load."""

from game.languages import ENGLISH, LANGUAGES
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

SPANISH, FRENCH, GERMAN, POLISH, RUSSIAN = (LANGUAGES[code] for code in ("es", "fr", "de", "pl", "ru"))
# Normal, Advanced, guesses, Sensitive and Banned. "panda" and "plate" are words of two languages.
_OTHER_LISTS = {
    SPANISH: (
        "niño café señor árbol sueño negro panda camión pájaro",
        "ñoño añejo ceñido",
        "años casas tener pones luces mesas gatos libro tienen",
        "matar",
        "qqqqq",
    ),
    FRENCH: (
        "pâté cœur école forêt garçon",
        "âtre hêtre hâtive",
        "amis coupe plate écoles",
        "crève",
        "qqqqq",
    ),
    GERMAN: (
        "Käse Blüte Löwin Vogel Größe",
        "Ähre Zügel Gebühr",
        "Kühe blute Vögel grosse",
        "töten",
        "qqqqq",
    ),
    POLISH: (
        "żółw łódka pióro miłość gęsty",
        "ćwik żeton źrebię",
        "koty lotka kotem domem lasem rybom wodom kotami",
        "zabić",
        "qqqqq",
    ),
    RUSSIAN: (
        "ёлка книга слово чайка собака",
        "ярус оазис ендова",
        "коты книги домой котом столы ручки лампы собаки",
        "убить",
        "ъъъъъ",
    ),
}


def _shipment(language, texts):
    spelled = {word: on for on, text in zip(WordList, texts, strict=False) for word in text.split()}
    answers = [word for text in texts[:2] for word in text.split()]
    return (
        {language.fold(word): on for word, on in spelled.items()},
        {language.fold(word): f"meaning {n} in {language.english_name}" for n, word in enumerate(answers)},
        {language.fold(word): word for word in answers if not language.spells(word)},
    )


SHIPMENTS = {language: _shipment(language, texts) for language, texts in _OTHER_LISTS.items()}
LEXICONS = {ENGLISH: LEXICON} | {
    language: Lexicon(lists, definitions, language=language, spellings=spellings)
    for language, (lists, definitions, spellings) in SHIPMENTS.items()
}


def ids_of(words, language=ENGLISH):
    """As the admin's list of words names them in its form."""
    from game.models import Word

    return [Word.objects.get(language=language, text=word).pk for word in words.split()]


def lists_of(words, language=ENGLISH):
    """The list that each of these words is on in the test's database."""
    from game.models import Word

    stored = dict(Word.objects.filter(language=language).values_list("text", "on_list"))
    return [stored.get(word) for word in words.split()]
