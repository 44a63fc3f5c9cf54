"""Each language has its own lists, history and queues. "panda" is an answer in both English and Spanish."""

import html
import re
from urllib.parse import urljoin

import pytest
from django.core.management import CommandError
from django.utils import timezone

from game.languages import ENGLISH, LANGUAGES
from game.models import AnswerFigures, DailyWord, Edit, RefusedGuess, ReportedWord, Word
from game.words.curation import refused
from game.words.curation.admin.languages import alphabetical
from tests.game.words.curation.test_admin import REPORTS, WORDS, act, confirm
from tests.game.words.curation.test_commands import export
from tests.support.words import POLISH, RUSSIAN, SPANISH, ids_of, lists_of

pytestmark = pytest.mark.usefixtures("languages")

IN_SPANISH = "?language=es"
HISTORY = "/admin/game/edit/"


def rows(client, page, **query):
    return [str(row) for row in client.get(page, query).context["cl"].result_list]


def pandas():
    return lists_of("panda") + lists_of("panda", SPANISH)


def test_an_edit_its_history_and_its_undo_are_of_one_language(curator):
    act(curator, "move_to_guess", *ids_of("panda"), *ids_of("panda", SPANISH), path=WORDS + IN_SPANISH)
    assert pandas() == ["normal", "guess"]
    assert rows(curator, HISTORY, q="panda") == []
    assert rows(curator, HISTORY, q="PÁNDA", language="es") == ["panda moved from Normal to Guess"]
    act(curator, "undo", Edit.objects.get().pk, path=HISTORY + IN_SPANISH)
    assert pandas() == ["normal", "normal"]
    assert set(Edit.objects.values_list("language", flat=True)) == {SPANISH}


def test_replacing_and_the_last_answer_count_within_a_language(import_words):
    import_words("señor", "normal", "--replace", "--language", "es")
    assert pandas() == ["normal", "guess"]
    with pytest.raises(CommandError, match="no Normal answer of 5"):
        import_words("señor", "banned", "--language", "es")
    assert export("--list", "normal", "--length", "5", "--language", "ES") == "señor\n"
    with pytest.raises(CommandError, match="no words in that language"):
        export("--list", "normal", "--language", "xx")


def test_a_preview_is_confirmed_in_its_own_language_whatever_its_address_says(curator):
    preview = curator.post(f"{WORDS}add/{IN_SPANISH}", {"typed": "panda", "target": "advanced"}, follow=True)
    assert "Spanish Advanced" in preview.text
    assert confirm(curator, preview).redirect_chain == [(WORDS + IN_SPANISH, 302)]
    assert pandas() == ["normal", "advanced"]


def test_no_link_or_form_leaves_the_language_unasked(curator, guest, import_words):
    import_words("limón", "normal", "--language", "es")
    guest.call("/api/reports", language="es", word="panda", kind="bad_answer")
    today = timezone.localdate()
    AnswerFigures.objects.create(language=SPANISH, word="panda", games=1, solved=1, rows=1)
    RefusedGuess.objects.create(language=SPANISH, word="ñandu", players=2, last_tried=today)
    DailyWord.objects.create(language=SPANISH, date=today, length=5, word="panda")
    draft = curator.post(f"{WORDS}add/{IN_SPANISH}", {"typed": "panda", "target": "advanced"}).url
    waiting, seen = [f"/admin/{IN_SPANISH}", f"{WORDS}{IN_SPANISH}&q=a&length=5", draft], set()
    while waiting:
        page = curator.get(address := waiting.pop(0), follow=True)
        if "to-file" in address:
            assert "-es." in page["Content-Disposition"]
            continue
        assert re.search("<h1>.*Spanish</span></h1>", page.text), address
        text = re.sub(r'(?s)<nav class="languages".*?</nav>|<div id="user-tools">.*?</div>', "", page.text)
        for link in re.findall(r'(?:href|action)="([^"#]+)"', text):
            link = urljoin(address, html.unescape(link))
            # One of each kind of address.
            kind = re.sub(r"\d+|(?<==)[^&]*", "", link), "language" in link
            if (
                link.startswith("/admin/")
                and "/pack/" not in link
                and kind not in seen
                and link.count("=") < 4
            ):
                seen.add(kind)
                waiting.append(link)
    assert len(seen) > 30


def test_switching_keeps_the_filters_and_one_language_offers_no_switch(curator, settings):
    page = curator.get(WORDS, {"language": "es", "list": "normal"}).text
    assert f'<a href="{WORDS}?list=normal">English</a>' in page
    assert f'<a href="{WORDS}?list=normal&amp;language=pl">Polish</a>' in page
    assert curator.get(WORDS, {"language": "other"}).status_code == 404
    settings.WORD_LANGUAGES = ["es"]
    assert rows(curator, WORDS, q="señ") == ["señor"]
    for path in ("/admin/", WORDS, f"{WORDS}add/", REPORTS, "/admin/game/dailyword/calendar/"):
        assert not re.search('in-language|language=|class="languages"', curator.get(path).text)
    assert "Polish</span></h1>" in curator.get(WORDS, {"language": "pl"}).text


def test_search_folds_and_lists_follow_the_alphabet(curator):
    for typed in ("arbol", "ÁRBOL", "a\u0301rb"):
        assert rows(curator, WORDS, language="es", q=typed) == ["arbol"]
    assert rows(curator, WORDS, language="ru", q="ЁЛКА") == ["елка"]
    assert rows(curator, WORDS, language="pl", list="normal") == ["gęsty", "łódka", "miłość", "pióro", "żółw"]
    assert "árbol" in curator.get(f"{WORDS}ÁRBOL/change/{IN_SPANISH}", follow=True).text


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=str)
def test_the_database_sorts_as_the_language_does(language):
    Word.objects.all().delete()
    pairs = [first + second for first in language.alphabet for second in ("", *language.alphabet)]
    Word.objects.bulk_create(Word(language=language, text=pair) for pair in reversed(pairs))
    assert list(Word.objects.order_by(alphabetical("text", language)).values_list("text", flat=True)) == pairs


def test_an_import_names_what_a_fold_changed_or_merged(import_words):
    printed = import_words("años anos", "guess")
    assert "no tile in English were changed in 1 word: años → anos." in printed
    assert "same tiles in English were merged into 1 word: años and anos → anos." in printed
    printed = import_words("años anos papá papa", "normal", "--language", "es")
    assert "changed in 1 word: papá → papa." in printed
    assert "merged into 1 word: papá and papa → papa." in printed
    assert lists_of("años anos papa", SPANISH) == ["normal"] * 3


def test_a_file_in_the_wrong_script_names_the_language(curator, import_words):
    with pytest.raises(CommandError, match="look like Polish"):
        import_words("книга чайка", "guess", "--language", "pl")
    assert "a letter that Polish lacks" in import_words("książę чайка", "guess", "--language", "pl")
    page = curator.post(f"{WORDS}add/?language=ru", {"typed": "crane slate", "target": "guess"})
    assert "look like Russian" in page.text


def test_reports_are_folded_and_decided_by_language(curator, guest, import_words):
    def report(word, language, kind="bad_answer"):
        return guest.call("/api/reports", language=language, word=word, kind=kind).json()

    for word, language in (("panda", "en"), ("PANDA", "es"), ("Árbol", "es"), ("árbol", "en")):
        report(word, language)
    report("Ñandú", "es", "missing")
    assert "a letter in Russian" in report("panda", "ru")["message"]
    assert report("panda", "other")["code"] == "invalid"
    assert (rows(curator, REPORTS), rows(curator, REPORTS, language="es", o="1")) == (
        ["panda"],
        ["arbol", "ñandu", "panda"],
    )
    act(curator, "accept", *ReportedWord.objects.values_list("pk", flat=True), path=REPORTS + IN_SPANISH)
    assert (pandas(), lists_of("ñandu", SPANISH)) == (["normal", "guess"], ["guess"])
    assert (rows(curator, REPORTS), rows(curator, REPORTS, language="es")) == (["panda"], [])


def test_refused_guesses_are_counted_and_bounded_by_language(curator, merlin, monkeypatch):
    monkeypatch.setattr(refused, "MOST_STORED", 1)
    refused.take_noted()
    for language, typed in ((ENGLISH, "Señor"), (POLISH, "CRANE"), (RUSSIAN, "Ёжики"), (RUSSIAN, "crane")):
        game = merlin.call("/api/games", length=5, difficulty="normal", language=language.code).json()
        merlin.call(f"/api/games/{game['id']}/guesses", row=1, word=typed)
    for language, noted in refused.take_noted().items():
        refused.store(language, noted)
    page = "/admin/game/refusedguess/"
    offered = [rows(curator, page, language=code) for code in ("en", "pl", "ru")]
    assert offered == [["senor"], ["crane"], ["ежики"]]
    curator.post(f"{page}?language=pl", {"row": f"move_to_guess:{RefusedGuess.objects.get(word='crane').pk}"})
    assert lists_of("crane") + lists_of("crane", POLISH) == ["normal", "guess"]


def test_figures_are_listed_and_moved_by_language(curator):
    page = "/admin/game/answerfigures/"
    AnswerFigures.objects.create(language=ENGLISH, word="panda", games=40, solved=40, rows=120)
    hard = AnswerFigures.objects.create(language=SPANISH, word="panda", games=40, solved=4, rows=20)
    assert [rows(curator, page, plays="hard", language=code) for code in ("en", "es")] == [[], ["panda"]]
    curator.post(page + IN_SPANISH, {"row": f"move_to_advanced:{hard.pk}"})
    assert pandas() == ["normal", "advanced"]
