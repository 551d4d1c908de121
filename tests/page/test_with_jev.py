"""The page with the Jev back end, against the mock."""

import pytest
from playwright.sync_api import expect

from jev_mock import KEY, Canned
from page.driver import serving

TEXT = "We moved the cache to the second rack on Monday, and the load fell by a third."


@pytest.fixture
def sending(tmp_path, jev):
    with serving(tmp_path, "--backend", "jev", **jev.environment) as server:
        yield server


def test_neither_a_key_nor_a_request_turns_jev_on(tmp_path, jev):
    with serving(tmp_path, **jev.environment) as server:
        result = server.check(TEXT, may_send=True, backend="jev").json
    assert (result["backend"], result["sends_text"], jev.calls) == ("local", False, [])


def test_the_key_never_reaches_the_browser_even_when_jev_quotes_it(sending, jev):
    jev.script = [Canned(401, {"error": f"{KEY} is not valid"})]
    refused, answered = (sending.check(TEXT, may_send=True) for _ in range(2))
    assert refused.json["backend"] == "local" and "401" in " ".join(refused.json["notes"])
    assert answered.json["backend"] == "jev"
    for reply in (refused, answered, sending.ask("GET", "/"), sending.ask("GET", "/api/samples")):
        assert KEY not in f"{reply.headers}{reply.body}"


def test_the_page_warns_before_it_sends_and_shows_the_answers(sending, jev, visit):
    jev.answer = lambda rule, passage: {"aphorism": 0.9, "forced-triad": 0.5}.get(rule, 0.1)
    page = visit(sending)
    expect(page.locator("#privacy")).to_contain_text("goes to TypeSafe")
    page.locator("textarea").fill(TEXT)
    expect(page.locator("#answered")).to_contain_text("Back end: jev")
    expect(page.locator("#answered")).to_contain_text("1 call")
    expect(page.locator("#bars .undecided")).to_have_text("Forced triad0.50")
    page.locator("#bars .over button").click()
    expect(page.locator("#advice")).to_contain_text("jev 0.90")

    page.reload()
    expect(page.locator("#answered")).to_contain_text("Back end: local")
    page.wait_for_timeout(2000)  # Longer than the pause before a call.
    assert [call.passage for call in jev.calls] == [TEXT], "opening the page sent the stored draft"
