"""Working through a draft on the page: deciding, changing, undoing and keeping one's place."""

import os
import signal

import pytest
from playwright.sync_api import expect

from page.driver import serving
from page.writer import TEXT, box, entry, long_text, marked, middle_of, open_sample, press

WORDY = "We stayed in due to the fact that it rained."
OPACITY = """node => {
  let all = 1;
  for (; node; node = node.parentElement) all *= getComputedStyle(node).opacity;
  return all;
}"""


@pytest.fixture
def own(visit, desk):
    """A page whose server has a project to itself."""
    with serving(desk.folder) as server:
        page = visit(server)
        page.server = server
        yield page


def test_a_dismissal_by_mouse_or_key_lasts_and_can_be_taken_back(own, desk):
    page = own
    box(page).fill(TEXT)
    expect(page.locator("#verdict")).to_have_text("Fail")
    press(entry(page, "I hope this helps"), "Dismiss")
    expect(page.locator("#verdict")).to_have_text("Pass")
    page.keyboard.press("F8")
    expect(page.locator("#advice")).to_contain_text("filler")
    page.keyboard.press("Control+,")
    expect(page.locator("#declined-count")).to_have_text("2 dismissed")
    assert len(desk.check(TEXT)["declined"]) == 2, "the draft, once in a file, has lost its decisions"
    page.keyboard.press("ControlOrMeta+z")
    marked(page, "in order to")

    page.reload()
    marked(page, "in order to")
    marked(page, "I hope this helps", 0)
    page.get_by_text("1 dismissed").click()
    press(page, "Take back")
    marked(page, "I hope this helps")
    assert (desk.folder / ".style/dismissed.jsonl").read_text() == ""


def test_a_word_can_be_allowed_but_not_one_on_the_stoplist(own, desk):
    page = own
    desk.write(".style/config.yaml", "rules: {ai-vocabulary: medium}")
    desk.write(".style/stoplist.txt", "synergy\n")
    box(page).fill("We delve into the logs.\n\nThere is synergy here.")
    press(entry(page, "delve"), "Always allow")
    marked(page, "delve", 0)
    assert (desk.folder / ".style/wordlist.txt").read_text() == "delve\n"
    expect(entry(page, "synergy").locator(".buttons button")).to_have_count(0)
    press(page, "Undo")
    marked(page, "delve")


def test_trying_a_sample_leaves_nothing_in_the_project(own, desk):
    open_sample(own, "Chat reply")
    press(entry(own, "I hope this helps"), "Dismiss")
    expect(own.locator("#declined-count")).to_have_text("1 dismissed")
    own.reload()
    expect(own.locator("#declined-count")).to_have_text("1 dismissed")
    assert not (desk.folder / ".style").exists()


def test_one_undo_takes_back_a_sentence_typed_across_checks(page):
    box(page).fill("Hello. ")
    box(page).press("ArrowLeft")
    page.keyboard.type(" We went in order to see")
    marked(page, "in order to")
    page.keyboard.type(" itt")
    page.keyboard.press("Backspace")
    page.keyboard.press("ControlOrMeta+z")
    expect(box(page)).to_have_value("Hello. ")
    page.keyboard.press("ControlOrMeta+Shift+z")
    expect(box(page)).to_have_value("Hello. We went in order to see it ")


def test_a_deletion_comes_back_after_more_than_a_thousand_keys(page):
    box(page).fill(TEXT)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Delete")
    page.evaluate(
        "() => { for (let n = 0; n < 1100; n++) document.execCommand('insertText', false, 'a '[n % 2]) }"
    )
    assert len(box(page).input_value()) == 1100
    for _ in range(2):
        page.keyboard.press("ControlOrMeta+z")
    expect(box(page)).to_have_value(TEXT)


def test_what_an_input_method_composes_is_one_step(page):
    box(page).focus()
    device = page.context.new_cdp_session(page)
    for text in ("t", "と", "とう"):
        device.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
    device.send("Input.insertText", {"text": "東"})
    expect(box(page)).to_have_value("東")
    page.keyboard.press("ControlOrMeta+z")
    expect(box(page)).to_have_value("")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no signal that suspends a process")
def test_old_results_are_dimmed_while_the_server_is_suspended_or_the_settings_are_broken(own, desk):
    page, problem = own, own.locator("#problem")

    def brightest():
        return max(
            page.locator(part).evaluate(OPACITY) for part in ("#score", "#verdict", "#findings", "#bars")
        )

    box(page).fill(TEXT)
    marked(page, "in order to")
    page.server.process.send_signal(signal.SIGSTOP)
    page.keyboard.type(" More.")
    expect(problem).to_contain_text("suspended")
    expect(problem).to_be_in_viewport()
    assert brightest() < 0.5
    page.server.process.send_signal(signal.SIGCONT)
    expect(problem).to_be_hidden()
    assert brightest() == 1

    desk.write(".style/config.yaml", "rules: [")
    page.keyboard.type(" More.")
    expect(problem).to_contain_text("config.yaml")
    assert brightest() < 0.5
    desk.write(".style/config.yaml", "")
    expect(problem).to_be_hidden()


def test_a_fix_from_the_list_is_brought_into_view(page):
    box(page).fill(long_text(40) + WORDY)
    marked(page, "due to the fact")
    page.evaluate("scrollTo(0, 0)")
    press(entry(page, "due to the fact"), "Change to “because”")
    assert 0 < middle_of(page, "because", ["changed"])[1] < page.locator("#foot").bounding_box()["y"]
    expect(page.locator("#done")).to_contain_text("on line 81")
    expect(page.locator("#reason")).to_be_in_viewport()


def test_clicked_advice_stays_open_under_a_passing_pointer(page):
    box(page).fill(TEXT)
    page.mouse.click(*middle_of(page, "in order to"))
    for place in (middle_of(page, "I hope this helps"), (0, 0)):
        page.mouse.move(*place)
        page.wait_for_timeout(400)  # Longer than a hover takes.
        expect(page.locator("#advice:visible")).to_contain_text("filler")


def test_a_wording_that_is_no_safe_fix_has_a_button_and_the_key(page):
    text = "We utilize a robust cache."
    box(page).fill(text)
    press(entry(page, "robust"), "Change to “reliable”")
    expect(box(page)).to_have_value(text.replace("robust", "reliable"))
    press(page, "Undo")
    page.mouse.click(*middle_of(page, "robust"))
    page.keyboard.press("Control+.")
    expect(box(page)).to_have_value(text.replace("robust", "strong"))


@pytest.mark.parametrize("between", [WORDY, 'They said "a", "b", and "c".'])
def test_one_click_mends_every_place_of_a_rule_and_one_undo_brings_them_back(page, between):
    text = f"She said “yes” 🎉 at noon. He said “no” to a robust, pivotal plan.\n\n{between}"
    box(page).fill(text)
    press(entry(page, "Mend all"), "Mend all 4")
    expect(box(page)).to_have_value(text.replace("“", '"').replace("”", '"'))
    page.keyboard.press("ControlOrMeta+z")
    expect(box(page)).to_have_value(text)


@pytest.mark.parametrize("width", [400, 1000, 1215])
def test_the_verdict_leads_and_the_findings_are_within_reach(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    box(page).fill(f"{TEXT}\n\n{long_text(40)}")
    marked(page, "in order to")
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#reason")).to_be_in_viewport()
    expect(page.locator("#reason")).to_contain_text("critical finding")
    for top in (0, 1500):
        page.evaluate("top => scrollTo(0, top)", top)
        if width == 400:
            page.locator("#drawer").click()
        expect(entry(page, "I hope this helps")).to_be_in_viewport(ratio=1)
        entry(page, "I hope this helps").locator(".entry").click()
        expect(page.locator("#advice")).to_be_in_viewport(ratio=0.99)


def test_a_reload_keeps_the_caret_and_the_view(page):
    box(page).fill(long_text(60))
    box(page).evaluate("box => { box.setSelectionRange(2000, 2010); scrollTo(0, 1500) }")
    page.reload()
    page.wait_for_selector("#bars li")
    assert box(page).evaluate("box => [box.selectionStart, box.selectionEnd, scrollY]") == [2000, 2010, 1500]


def test_a_findings_line_has_its_number_beside_the_text(page):
    box(page).fill(long_text(3) + WORDY)
    expect(entry(page, "due to the fact")).to_contain_text("line 7")
    row = page.locator(".backdrop div").nth(6)
    expect(row).to_have_text(WORDY)
    assert row.evaluate("row => getComputedStyle(row, '::before').content") == "counter(line)"
