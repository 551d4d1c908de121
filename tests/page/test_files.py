"""Files on the page: the one that the server was started on, and those that the browser opens."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from page.driver import serving
from page.writer import box, entry, marked, press
from prosecheck.serve.saving import for_the_box, from_the_box

POST = "# Café\r\n\r\nWe stayed in due to the fact that it rained.\r\n"
MENDED = POST.replace("due to the fact that", "because")
# A real handle, from the browser's own file system, since no test can work the system's dialog.
PICK = """async bytes => {
  const handle = await (await navigator.storage.getDirectory()).getFileHandle("notes.md", {create: true});
  if (bytes) {
    const stream = await handle.createWritable();
    await stream.write(new Uint8Array(bytes));
    await stream.close();
  }
  window.showOpenFilePicker = async () => [handle];
  return [...new Uint8Array(await (await handle.getFile()).arrayBuffer())];
}"""


def mend_and_save(page):
    press(entry(page, "due to the fact"), "Change to “because”")
    page.keyboard.press("ControlOrMeta+s")


def test_the_served_file_is_saved_as_it_was_and_never_over_another_change(visit, desk):
    post = desk.write("docs/post.md", POST.encode("utf-16"))
    with serving(desk.folder, "docs/post.md") as server:
        page = visit(server)
        expect(box(page)).to_have_value(POST.replace("\r", ""))
        mend_and_save(page)
        expect(page.locator("#done")).to_have_text("Saved post.md.")
        assert post.read_bytes() == MENDED.encode("utf-16") and page.title() == "post.md · prose"

        page.keyboard.type(" of late")
        mine = box(page).input_value()
        post.write_text("Written elsewhere.\n")
        page.locator("#save").click()
        expect(page.locator("#file")).to_contain_text("changed elsewhere")
        assert post.read_text() == "Written elsewhere.\n"

    with serving(desk.folder, "docs/post.md", port=server.port):
        page.reload()
        expect(box(page)).to_have_value(mine)
        assert page.title() == "• post.md · prose"
        press(page, "Load that version")
        expect(box(page)).to_have_value("Written elsewhere.\n")
        press(page, "Undo")
        expect(box(page)).to_have_value(mine)
        page.keyboard.press("ControlOrMeta+Shift+z")

        post.write_text("Written again.\n")
        page.evaluate("dispatchEvent(new Event('focus'))")
        expect(box(page)).to_have_value("Written again.\n")


def test_the_served_file_has_its_own_format_and_dismissals(visit, desk):
    text = "We stopped the pump in order to see.\n\n::\n\n    It ran due to the fact that it could.\n"
    desk.write("post.rst", text)
    with serving(desk.folder, "post.rst") as server:
        page = visit(server)
        marked(page, "in order to")
        marked(page, "due to the fact", 0)
        press(entry(page, "in order to"), "Dismiss")
        marked(page, "in order to", 0)
    assert desk.run("dismiss", "--list").out == 'post.rst:1 filler "in order to"\n'


def test_only_the_page_with_the_key_reaches_the_file(desk):
    post, other = desk.write("post.md", POST.encode("cp1252")), desk.write("other.md", "Private.\n")
    with serving(desk.folder, "post.md") as server:

        def ask(route, origin=server.url[:-1], **body):
            return server.ask("POST", f"/api/{route}", json.dumps(body), {"Origin": origin} if origin else {})

        opened = {"key": server.key, "version": ask("read", key=server.key).json["version"]}
        assert ask("read").json == {"needs_key": True}
        for route in ("read", "write", "dismiss", "allow"):
            body = opened | {"text": "New.", "entries": [], "word": "delve"}
            assert ask(route, **body | {"key": "é" * 32}).status == 403
            assert [ask(route, origin, **body).status for origin in (None, "null")] == [403, 403]
        assert "Private" not in ask("read", **opened, name="other.md", path="other.md").json["text"]
        assert "cannot hold" in ask("write", **opened, text="東京").json["error"]
        assert ask("dismiss", entries=[{"rule": "stoplist", "quote": "a", "sentence": "b"}]).status == 422
        assert [ask("dismiss", entries=3).status, ask("allow", word="two\nlines").status] == [400, 422]
        assert post.read_bytes() == POST.encode("cp1252")
        assert ask("write", **opened, text="New.", name="other.md", path="other.md").status == 200
    assert (post.read_text(), other.read_text()) == ("New.", "Private.\n")
    assert not (desk.folder / ".style").exists()


@pytest.mark.parametrize(("name", "cause"), [("gone.md", "is missing"), ("a.png", "unsupported format")])
def test_a_file_that_cannot_be_served_is_named(desk, name, cause):
    desk.write("a.png", b"\x89PNG\0")
    run = desk.run("serve", name, "--no-browser")
    assert run.status == 2 and cause in run.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("text", [POST, POST.replace("\n", ""), f"One.\n{POST}Two.\nEnd\x1a"])
def test_a_save_changes_only_what_was_edited(encoding, text):
    data = text.encode(encoding)
    edited = for_the_box("a.md", data).replace("rained", "snowed")
    assert "\r" not in edited
    assert from_the_box("a.md", data, edited) == text.replace("rained", "snowed").encode(encoding)


def test_an_opened_file_is_saved_in_place_and_never_over_another_change(page):
    box(page).fill("My draft.")
    page.evaluate(PICK, list(POST.encode("cp1252")))
    press(page, "Open")
    mend_and_save(page)
    expect(page.locator("#done")).to_have_text("Saved notes.md.")
    assert bytes(page.evaluate(PICK)) == MENDED.encode("cp1252")

    page.keyboard.type(" of late")
    page.evaluate(PICK, list(b"Written elsewhere."))
    page.locator("#save").click()
    expect(page.locator("#file")).to_contain_text("changed elsewhere")
    assert bytes(page.evaluate(PICK)) == b"Written elsewhere."
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Close the file")
    expect(box(page)).to_have_value("My draft.")


def test_a_dropped_file_loads_and_is_downloaded_where_the_browser_may_not_write(page, desk):
    def drop(path):
        device, data = page.context.new_cdp_session(page), {"items": [], "files": [str(path)]}
        for kind in ("dragEnter", "dragOver", "drop"):
            event = {"type": kind, "x": 600, "y": 300, "data": data | {"dragOperationsMask": 1}}
            device.send("Input.dispatchDragEvent", event)

    page.evaluate("delete DataTransferItem.prototype.getAsFileSystemHandle")
    drop(desk.write("photo.png", b"\x89PNG\0"))
    expect(page.locator("#file")).to_contain_text("unsupported format")
    drop(desk.write("post.md", POST.encode("utf-8-sig")))
    expect(box(page)).to_have_value(POST.replace("\r", ""))
    page.reload()
    with page.expect_download() as saved:
        mend_and_save(page)
    assert saved.value.suggested_filename == "post.md"
    assert Path(saved.value.path()).read_bytes() == MENDED.encode("utf-8-sig")


def test_a_browser_with_no_file_picker_of_that_kind_opens_the_plain_one(page, desk):
    page.evaluate("delete window.showOpenFilePicker")
    with page.expect_file_chooser() as choosing:
        press(page, "Open")
    choosing.value.set_files(desk.write("post.md", POST))
    marked(page, "due to the fact")
