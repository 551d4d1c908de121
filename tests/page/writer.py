"""What a writer sees and does on the page."""

from playwright.sync_api import expect

TEXT = "We rebuilt the search in order to make it fast. I hope this helps!"
FILLER = "The crew walked to the harbor on day {0} and came back before dark.\n\n"
# Each highlight's words, and its rectangles in the window.
_HIGHLIGHTS = """layers => layers.flatMap(layer => [...CSS.highlights.get(layer) ?? []]).map(ends => {
  const range = new Range();
  range.setStart(ends.startContainer, ends.startOffset);
  range.setEnd(ends.endContainer, ends.endOffset);
  return range;
})"""
_SEVERITIES = ["low", "medium", "high", "critical"]
_WITH = f"([layers, words]) => ({_HIGHLIGHTS})(layers).filter(range => String(range).includes(words))"
# Asks the text box itself which of its characters lie under each highlight on the screen.
_UNDER = f"""asked => ({_WITH})(asked).map(range => {{
  scrollBy(0, range.getBoundingClientRect().top - innerHeight / 2);
  const lines = [...range.getClientRects()], [first, last] = [lines[0], lines.at(-1)];
  const at = (x, line) => document.caretPositionFromPoint(x, line.top + line.height / 2);
  const [from, to] = [at(first.left + 1, first), at(last.right - 1, last)];
  return from.offsetNode.value.slice(from.offset, to.offset);
}})"""


def box(page):
    return page.locator("textarea")


def long_text(paragraphs):
    return "".join(map(FILLER.format, range(paragraphs)))


def marked(page, words, count=1, layers=_SEVERITIES):
    """Waits until so many highlights hold the words."""
    page.wait_for_function(f"asked => ({_WITH})(asked).length === {count}", arg=[layers, words])


def words_under(page, words):
    return page.evaluate(_UNDER, [_SEVERITIES, words])


def middle_of(page, words, layers=_SEVERITIES):
    marked(page, words, layers=layers)
    place = page.evaluate(f"asked => ({_WITH})(asked)[0].getClientRects()[0].toJSON()", [layers, words])
    return place["x"] + place["width"] / 2, place["y"] + place["height"] / 2


def entry(page, words):
    return page.locator("#findings li", has_text=words).first


def press(place, name):
    place.get_by_role("button", name=name).click()


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    box(page).press("ControlOrMeta+v")


def open_sample(page, title):
    with page.expect_response("**/api/check"):
        press(page, title)
    expect(page.locator("#score")).not_to_have_text("–")
