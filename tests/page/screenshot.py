"""Remakes docs/page.png. Run it with .venv/bin/python tests/page/screenshot.py"""

import tempfile
from pathlib import Path

from driver import chromium, serving

PICTURE = Path(__file__).resolve().parents[2] / "docs" / "page.png"


def main():
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 760}, color_scheme="light")
        page.goto(server.url)
        page.get_by_role("button", name="Launch post").click()
        page.locator("#findings .entry", has_text="seamless").first.click()
        page.mouse.move(0, 0)
        page.locator("#findings").evaluate("list => list.parentNode.scrollTo(0, 0)")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
