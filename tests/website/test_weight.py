from core.server.storage import minify
from tests.support.weight import game_page_weights


def test_a_game_page_is_under_55_kb(site):
    for visitor in (site.guest(), site.account()):
        assert all(20 < weight < 55 for weight in game_page_weights(visitor).values())


def test_minifying_keeps_the_spaces_in_a_nested_template():
    nested = "const b = `x ${a ? ` y z ` : 1}`;"
    assert minify("a.js", f"// Why.\nconst a = 1;\n  {nested}\nf( b );\n") == f"const a=1;\n{nested}\nf(b);"
