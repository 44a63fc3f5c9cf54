import ast
import json
from pathlib import Path
from string import Formatter

from core.refusals import Code, Refusal
from core.sentences import Plural, Sentence


def test_a_players_braces_stay_text():
    refusal = Refusal(Code.INVALID, "{name} is taken.", name="{name.__class__} {0}")
    assert refusal.as_json()["message"] == "{name.__class__} {0} is taken."


def test_a_stored_sentence_is_worded_when_it_is_read():
    news = Plural(
        "{news} One has played.", "{news} {count} have played.", count=3, news=Sentence("Row {row}.", row=2)
    )
    assert Sentence.restored(json.loads(json.dumps(news.stored()))) == news
    assert str(news) == "Row 2. 3 have played."
    assert str(Sentence.restored(news.stored(), count=1)) == "Row 2. One has played."


def _sentences_in_the_source():
    """Each call that makes a sentence: where it is, its texts, and the names of its values."""
    for app in ("accounts", "clubs", "config", "core", "game", "leaderboard", "rooms", "website"):
        for path in (Path(__file__).parents[2] / app).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_text())):
                maker = isinstance(call, ast.Call) and getattr(call.func, "id", None)
                if maker in ("Refusal", "Sentence", "Plural"):
                    texts = call.args[1:] if maker == "Refusal" else call.args
                    yield f"{path}:{call.lineno}", texts, {keyword.arg for keyword in call.keywords}


def test_no_sentence_is_spliced_and_each_is_given_its_values():
    calls, faulty = list(_sentences_in_the_source()), []
    for where, texts, given in calls:
        # A choice between two literals would be extracted as one text.
        chosen = [text.body for text in texts if isinstance(text, ast.IfExp)]
        spliced = any(isinstance(text, ast.JoinedStr | ast.BinOp) for text in texts)
        if spliced or any(isinstance(text, ast.Constant) for text in chosen):
            faulty.append(where)
        elif all(isinstance(text, ast.Constant) for text in texts) and None not in given:
            wanted = {name for text in texts for _, name, _, _ in Formatter().parse(text.value) if name}
            # A notice's sender is named when it is read, and a plural may spell its count out.
            if wanted - {"sender"} - given or given - {"count"} - wanted:
                faulty.append(where)
    assert len(calls) > 200
    assert faulty == []
