"""The English words that the name filter knows, besides slurs. They are model-labelled."""

import re


def any_of(patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns.split()))


RUDE = any_of("""
    anal anus arse ass asses bastards? b(?:i|ia)?tch bitch(?:es|y|ing) bollocks? boob(?:s|ies) clit cocks? cum
    c[uv]nt[sy]? dicks? dildos? fanny fck fu[kq] hitler incest jizz kkk milf molester nazis? pa?edo
    pa?edophiles? penis(?:es)? piss(?:ed|ing)? porno? puss(?:y|ies) rape[ds]? rapists? sex shite? shits
    shitt(?:y|er|ing)? shyt slut(?:s|ty)? tits titties twats? vagina wank(?:ers?|ing)? whores?
""")
RUDE_SIGNS = frozenset("🖕卐卍")
# So far from any name that they are found inside a longer word too.
UNMISTAKABLE = any_of("""
    (?:f|ph)[uv]+ck arsehole a(?:ss|zz)hole blowjob bullshit cocksuck cumshot dickhead gangbang handjob
    hategay hatejew killgay killjew siegheil suckmy
""")

# Rude words and slurs that people are really called. These may stand anywhere in a name.
GIVEN_NAMES = any_of(
    "abo boches? bosche dago dicks? fanny hebe hori jaap kike mong(?:ol)? munt nance wiggers zambo"
)
# These pass only after another word, where a surname stands.
SURNAMES = any_of(
    "beaner cocks? coons? dykes? fuk gook jap kraut negro polack sambo spicks? wank whitey wigger"
)

# Beside one of these, a rude word is nobody's name.
JIBES = any_of("""
    bag big boy brain dip dirty dumb eat(?:er|s)? face fat filthy girl hairy hard hat hater? head heil hole
    horny hot hub huge i?hate i?love kill(?:er)? kiss lick(?:er)? little lord lover master massive my neo
    off pig queen sexy silly slave smelly stain star stupid suck(?:er|s)? tiny ugly wet wipe you your
""")
# Run together in front of a rude word, these too leave it a word of its own.
OPENERS = any_of("adolf holy jack king miss mrs? sonofa whata")
