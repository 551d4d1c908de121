"""The page, in Chromium."""

import pytest
from playwright.sync_api import expect

from page.driver import serving
from page.writer import TEXT, box, marked, middle_of, open_sample, paste, words_under
from prosecheck.serve.server import MAX_BODY_BYTES


def test_it_checks_as_you_type_and_forgets_what_you_mend(page):
    page.keyboard.type(TEXT)
    marked(page, "I hope this helps")
    expect(page.locator("#verdict")).to_have_text("Fail")
    box(page).fill("We rebuilt the search, and it is now fast.")
    expect(page.locator("#nothing")).to_have_text("Nothing to change.")
    marked(page, "", 0)


@pytest.mark.parametrize("width", [1280, 360])
def test_highlights_lie_on_their_words_in_a_long_paste_with_emoji_and_crlf(page, width):
    page.set_viewport_size({"width": width, "height": 760})
    paragraph = (
        "On day {0} 👩‍👩‍👧 the crew 𝒜 left the cafe\u0301 in 東京\tfor https://example.test/{1}  and\r\n"
        "they walked the whole way to the harbor 🎉 in order to catch boat {0}.\r\n\r\n"
    )
    paste(page, "\ufeff" + "".join(paragraph.format(day, "x" * day) for day in range(120)))
    marked(page, "in order", 120)
    assert box(page).evaluate("box => [box.scrollTop, box.scrollHeight - box.clientHeight]") == [0, 0]
    assert page.evaluate("scrollY > document.body.scrollHeight / 2"), "the caret is out of sight"
    assert words_under(page, "in order") == ["in order to"] * 120


def test_the_text_and_its_highlights_wrap_alike_at_every_width(page, server):
    post = "\n".join(sample["text"] for sample in server.ask("GET", "/api/samples").json[:3]) * 4
    box(page).fill(post)
    marked(page, "I hope this helps", 4)
    apart = """box => {
      const [editor, backdrop, widths] = [box.parentNode, box.previousSibling, []];
      Object.assign(box.style, {height: 0, bottom: "auto"});
      editor.style.alignSelf = "start";
      for (let width = 400; width < 700; width += 0.75) {
        editor.style.width = `${width}px`;
        if (Math.abs(box.scrollHeight - backdrop.offsetHeight) > 2) widths.push(width);
      }
      return widths;
    }"""
    assert box(page).evaluate(apart) == []
    assert page.locator(".backdrop div :not(br)").count() == 0, "an element around words can move a wrap"


def test_highlights_follow_an_edit_before_the_next_answer(page):
    box(page).fill(TEXT)
    marked(page, "in order to")
    page.route("**/api/check", lambda route: None)
    page.keyboard.press("Home")
    page.keyboard.type("Good news 🎉\n")
    assert words_under(page, "in order to") == ["in order to"]
    page.unroute_all(behavior="ignoreErrors")


def test_advice_comes_and_goes_with_the_pointer(page):
    box(page).fill(TEXT)
    page.mouse.move(*middle_of(page, "in order to"))
    expect(page.locator("#advice")).to_contain_text('write "to"')
    page.mouse.move(0, 0)
    expect(page.locator("#advice")).to_be_hidden()


def test_the_keyboard_reaches_advice_fixes_and_undoes(page):
    box(page).fill("🎉 " + TEXT)
    marked(page, "I hope this helps")
    advice = page.locator("#advice")
    page.keyboard.press("Shift+F8")
    expect(advice).to_contain_text("chatbot-phrase")
    page.keyboard.press("Escape")
    expect(advice).to_be_hidden()
    page.keyboard.press("Shift+F8")
    expect(advice).to_contain_text("filler")
    page.keyboard.press("Control+.")
    expect(box(page)).to_have_value("🎉 " + TEXT.replace("in order to", "to"))
    page.keyboard.press("ControlOrMeta+z")
    expect(box(page)).to_have_value("🎉 " + TEXT)


def test_the_bars_show_threshold_band_and_back_end_and_lead_to_their_findings(page):
    open_sample(page, "Launch post")
    expect(page.locator("#bars li")).to_have_count(15)
    expect(page.locator("#answered")).to_contain_text("Back end: local")
    shares = """track => ["::before", "::after"].map(part =>
      Math.round(100 * parseFloat(getComputedStyle(track, part).left) / track.clientWidth))"""
    assert page.locator("[data-rule=hidden-actor] .track").evaluate(shares) == [40, 80]
    assert page.locator("[data-rule=aphorism] .track").evaluate(shares) == [40, 70]
    page.locator("[data-rule=vague-attribution] button").press("Enter")
    marked(page, "Experts agree", layers=["lit"])


def test_a_draft_survives_a_sample_and_a_reload(page):
    box(page).fill(TEXT)
    open_sample(page, "Recipe")
    expect(page.locator("#nothing")).to_have_text("Nothing to change.")
    page.reload()
    page.get_by_role("button", name="Your draft").click()
    expect(box(page)).to_have_value(TEXT)
    marked(page, "in order to")


def test_an_edited_sample_can_be_restored(page):
    open_sample(page, "Letter")
    original = box(page).input_value()
    box(page).fill(TEXT)
    page.get_by_role("button", name="Restore the sample").click()
    expect(box(page)).to_have_value(original)


def test_two_tabs_share_one_draft(page, visit, server):
    other = visit(server)
    box(page).fill(TEXT)
    expect(box(other)).to_have_value(TEXT)


def test_a_browser_that_cannot_store_the_draft_says_so(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    box(page).fill(TEXT)
    expect(page.locator("#unsaved")).to_be_visible()
    marked(page, "in order to")


def test_pasted_html_stays_text(page):
    html = "We won, underscoring our <u>commitment</u> to <img src=x onerror=document.title=1> you."
    paste(page, f"{html}\n\n<script>document.title = 'ran'</script>\n\n{TEXT}")
    page.locator("#findings .entry", has_text="<u>commitment</u>").first.click()
    expect(page.locator("#advice")).to_be_visible()
    expect(page.locator(".backdrop")).to_contain_text(html)
    assert page.locator("body :is(u, img, script)").count() == 0 and page.title() == "prose"


def test_too_long_a_text_is_kept_and_the_limit_named(page):
    text = "word " * (MAX_BODY_BYTES // 5 + 1)
    paste(page, text)
    expect(page.locator("#problem")).to_contain_text("limit")
    assert box(page).input_value() == text


def test_it_says_when_the_server_is_gone_and_goes_on_when_it_is_back(visit, tmp_path):
    with serving(tmp_path) as server:
        page = visit(server)
    box(page).fill(TEXT)
    expect(page.locator("#problem")).to_contain_text("not answering")
    with serving(tmp_path, port=server.port):
        marked(page, "in order to")
        expect(page.locator("#problem")).to_be_hidden()


def test_it_follows_light_and_dark(page):
    red = "(part) => Number(getComputedStyle(document.body)[part].match(/\\d+/)[0])"
    page.emulate_media(color_scheme="light")
    assert page.evaluate(red, "backgroundColor") > 200 > 60 > page.evaluate(red, "color")
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(red, "color") > 200 > 60 > page.evaluate(red, "backgroundColor")


@pytest.mark.parametrize("width", [320, 900, 1220])
def test_nothing_spills_sideways(page, width):
    page.set_viewport_size({"width": width, "height": 700})
    open_sample(page, "Team update")
    if width == 320:
        page.locator("#drawer").click()
    page.locator("#findings .entry").first.click()
    card = page.locator("#advice").bounding_box()
    assert 0 <= card["x"] <= width - card["width"] and 0 <= card["y"] <= 700 - card["height"]
    assert page.evaluate("document.documentElement.scrollWidth") <= width
