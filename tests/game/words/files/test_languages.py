"""Lists in other languages than English. They are model-labelled."""

import io
import unicodedata

import openpyxl
import pytest

from game.languages import ENGLISH, OTHER
from game.words.files import Reason, WordFileError, read_words
from game.words.files.entries import Wanted
from game.words.files.reader import find_words
from tests.support.words import FRENCH, GERMAN, POLISH, RUSSIAN, SPANISH

LISTS = {
    SPANISH: ("Palabra;Pista", "señor árbol niño camión"),
    FRENCH: ("Mot;Définition", "cœur école pâté garçon"),
    GERMAN: ("Wort;Bedeutung", "Größe Käse Löwin Ähre"),
    POLISH: ("Słowo;Podpowiedź", "żółw gęsty miłość źrebię"),
    RUSSIAN: ("Слово;Подсказка", "ёлка книга чайка собака"),
}


def read(content, language, **more):
    return read_words(
        io.BytesIO(content.encode() if isinstance(content, str) else content), language=language, **more
    )


def as_pack(text, language=OTHER):
    found = find_words(io.BytesIO(text.encode("utf-8-sig")), Wanted(language, range(2, 15), True, True))
    return "|".join(
        f"{written}={found.clues.get(word, '')}".rstrip("=") for word, written in found.words.items()
    )


@pytest.mark.parametrize("language", LISTS, ids=str)
@pytest.mark.parametrize("form", ["{word}", "{n}. {word}", "«{word}»", "{word};{word} 1", "{n}\t{word}"])
def test_a_list_reads_alike_however_it_is_saved(language, form):
    header, words = LISTS[language][0], LISTS[language][1].split()
    lines = [form.format(n=n, word=word) for n, word in enumerate(words, 1)]
    text = "\r\n".join([header] * (";" in form) + lines)
    decomposed = unicodedata.normalize("NFD", text)
    for content in (text, decomposed, text.encode("utf-16"), text.encode(language.code_page)):
        found = read(content, language)
        assert found.words == tuple(map(language.fold, words))
        assert [found.spellings.get(word, word) for word in found.words] == words
        assert not found.skipped


def test_a_workbook_is_read_in_its_language():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["Lp.", "Słowo"], [1, "ŻÓŁW"], [2, "łódka"], [], ["Razem", 2]):
        book.active.append(row)
    book.save(file)
    found = read(file.getvalue(), POLISH)
    assert (found.language, found.words, found.spellings, found.skipped) == (
        POLISH,
        ("żółw", "łódka"),
        {},
        (),
    )


def test_what_a_fold_changed_or_merged_is_reported():
    found = read("papa\npapá\nPAPA\nÁRBOL\nniño\nnino", SPANISH)
    assert found.words == ("papa", "arbol", "niño", "nino")
    assert found.spellings == {"arbol": "árbol"}
    assert found.unaccented == {"arbol": "ÁRBOL"}
    assert found.merged == {"papa": ("papa", "papá")}


@pytest.mark.parametrize(
    ("language", "written", "word"),
    [
        (GERMAN, "GRÖßE", "grösse"),
        (GERMAN, "GRÖẞE", "grösse"),
        (OTHER, "Größe", "größe"),
        (OTHER, "İzmir", "izmir"),
        (ENGLISH, "İzmir", "izmir"),
        (OTHER, "Žena", "žena"),
        (OTHER, "ﬁesta", "fiesta"),
        (RUSSIAN, "кни\u0301га", "книга"),
    ],
)
def test_awkward_letters(language, written, word):
    assert read(written, language).words == (word,)


def test_a_translation_in_another_script_is_no_rival_column():
    text = "otter,выдра\nheron,цапля"
    assert read(text, ENGLISH).words == ("otter", "heron")
    assert read(text, RUSSIAN).words == ("выдра", "цапля")


@pytest.mark.parametrize(
    ("content", "language", "cause"),
    [
        ("книга\nчайка", SPANISH, "doesn't look like Spanish, which has no “к”.*line 1.*those of Russian"),
        ("слово,частота", RUSSIAN, "read as a heading"),
        ("crane\nslate", RUSSIAN, "doesn't look like Russian, which has no “c”"),
        ("книга\nчайка".encode("cp1251"), ENGLISH, "in English.*garbled.*UTF-8"),
        ("книга\nчайка".encode("cp1251"), POLISH, "Polish.*UTF-8"),
        ("книга\nчайка".encode("koi8-r"), POLISH, "Polish.*UTF-8"),
        ("שלום\nספרים", OTHER, "right to left"),
        ("ありがとう", OTHER, "one to a tile"),
        ("किताब", OTHER, "one to a tile"),
        ("cafй", OTHER, "two alphabets"),
        ("ẹ\u0301kọla", OTHER, "accent that can't share a tile"),
    ],
)
def test_a_refusal_names_its_cause(content, language, cause):
    with pytest.raises(WordFileError, match=cause):
        read(content, language)


def test_a_file_that_is_partly_in_the_wrong_alphabet_says_so():
    found = read("lotka\nżółw\ngęsty", SPANISH)
    assert found.skip_counts == {Reason.FOREIGN_LETTER: 2}
    assert found.notes[0].startswith("This doesn't look like Spanish, which has no “ż”")


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("ice cream\ndon't\nt-shirt\notter", "ice cream|don't|t-shirt|otter"),
        ("Ice cream\nhot dog\nsea lion\npolar bear", "Ice cream|hot dog|sea lion|polar bear"),
        ("el perro\nla casa\nel gato\nel año", "el perro|la casa|el gato|el año"),
        ("pomme de terre\narc-en-ciel\nsac à dos\nchat", "pomme de terre|arc-en-ciel|sac à dos|chat"),
        ("hot air balloon\nkite\nplane", "hot air balloon|kite|plane"),
        ("ice cream, hot dog, sea lion", "ice cream|hot dog|sea lion"),
        ("ice cream: cold\nhot dog: a sausage", "ice cream=cold|hot dog=a sausage"),
        ("ice cream,cold food\nhot dog,a sausage", "ice cream=cold food|hot dog=a sausage"),
        ("ice cream\thelado\nhot dog\tperrito", "ice cream=helado|hot dog=perrito"),
        ("Palabra;Pista\nbuenos días;saludo\npor favor;ruego", "buenos días=saludo|por favor=ruego"),
        ("pomme de terre - potato\nchat - cat", "pomme de terre=potato|chat=cat"),
        ("The red planet - Mars\nOur own star - Sun", "Mars=The red planet|Sun=Our own star"),
        ("cat dog sun", "cat|dog|sun"),
        ("River Animals\notter\nheron", "otter|heron"),
        ("otter swims in rivers\nheron wades in ponds", "otter=swims in rivers|heron=wades in ponds"),
        ("Nombre: ____\nSemana 3\n1º año\n2º niño", "año|niño"),
        ("Lunes: año, niño\nMartes: sol, mar y pez", "año|niño|sol|mar|pez"),
        ("Словарные слова\nа) ёж — колючий\nб) кот — ловит мышей", "ёж=колючий|кот=ловит мышей"),
        ("Lp.,Słowo,Znaczenie\n1,żółw,ma skorupę", "żółw=ma skorupę"),
    ],
)
def test_a_packs_list(text, entries):
    assert as_pack(text) == entries


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        (POLISH, "słowo\nłódka\nkotek", "łódka kotek"),
        (RUSSIAN, "слово\nчайка\nкнига", "чайка книга"),
        (GERMAN, "Wort\nHaus\nBaum", "haus baum"),
        (RUSSIAN, "слово\nсобака\nчайка", "слово собака чайка"),
        (RUSSIAN, "слово", "слово"),
        (ENGLISH, "wort\ncrane\napple", "wort crane apple"),
    ],
)
def test_a_languages_own_word_for_word_heads_a_list_unless_it_is_in_order(language, text, words):
    assert read(text, language).words == tuple(words.split())
