import pytest

pytestmark = pytest.mark.usefixtures("languages")


def test_the_card_takes_a_language_in_its_query(stranger):
    for wrong in ("xx", "other", "", "ES"):
        assert stranger.get(f"/api/daily?language={wrong}").json()["code"] == "invalid"
    calls = stranger.get("/api/openapi.json").json()["paths"]["/api/daily"]
    described = next(each for each in calls["get"]["parameters"] if each["name"] == "language")
    assert (described["in"], described["required"], described["schema"]["type"]) == ("query", False, "string")
