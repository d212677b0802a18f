"""What only the static site has to do. The other tests of this folder run on it too."""

import re
from contextlib import suppress
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import Error as BrowserError
from playwright.sync_api import expect

from tests.web.browser.visitor import Visitor
from tests.web.hosting import SUB_PATH, built, hosting
from tests.web.serving import serving
from torreluz.web import page as served_page
from torreluz.web import site

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("pyodide")]

GAME = "play?v=1&puzzle=hanoi&discs=3"
KEPT = "navigator.serviceWorker.ready.then(() => caches.keys())"


@pytest.fixture
def newcomer(browser):
    """Gives someone at an address, in a browser that has kept nothing."""
    with browser.new_context(locale="en-GB") as context:
        yield lambda url: Visitor(context.new_page(), url)


def make_a_move(visitor):
    visitor.open(GAME)
    visitor.tap(0, 2)
    visitor.sees("3,2//1")


def test_after_one_visit_it_works_offline_and_can_be_installed(newcomer, tmp_path):
    with hosting(tmp_path) as url:
        visitor = newcomer(url)
        make_a_move(visitor)
        visitor.page.evaluate(KEPT)
        chromium = visitor.page.context.new_cdp_session(visitor.page)
        assert chromium.send("Page.getAppManifest")["errors"] == []
        problems = chromium.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    visitor.page.context.set_offline(True)
    visitor.page.goto(f"{url}index.html?from=home#{GAME}")
    visitor.sees("3,2//1")
    visitor.keys("h")
    visitor.hears("Hint: move disc 2 from A to B.")
    assert visitor.faults == []


def test_a_new_build_replaces_the_kept_one_and_not_the_game(newcomer, tmp_path, monkeypatch):
    with hosting(tmp_path) as url:
        visitor = newcomer(url)
        make_a_move(visitor)
        (old,) = visitor.page.evaluate(KEPT)
        visitor.page.evaluate("caches.open('another site')")
        changed = served_page.generated_files() | {"messages.json": '{"es": {}}'}
        monkeypatch.setattr(served_page, "generated_files", lambda: changed)
        site.publish(built(), tmp_path / SUB_PATH)
        with visitor.page.expect_event("worker"):
            visitor.page.reload()
        wait_until(visitor, "fetch('messages.json').then(r => r.text()).then(t => t.length < 99)")
        visitor.sees("3,2//1")
        names = visitor.page.evaluate(KEPT)
        assert (len(names), old in names, "another site" in names) == (2, False, True)


def wait_until(visitor, script):
    """Ask again and again, through any reload."""
    for _ in range(200):
        with suppress(BrowserError):
            if visitor.page.evaluate(script):
                return
        visitor.page.wait_for_timeout(100)
    pytest.fail(f"never true: {script}")


def test_a_solve_blocks_no_move_and_can_be_cancelled(newcomer, tmp_path):
    with hosting(tmp_path) as url:
        visitor = newcomer(url)
        page = visitor.page
        make_a_move(visitor)
        expect(visitor.figure("To go")).to_have_text("6")
        page.evaluate(
            """async () => {
                const { call } = await import("./transport.js");
                const puzzle = { puzzle: "hanoi", rules: "cyclic", pegs: 4, discs: 14 };
                window.cancel = new AbortController();
                window.outcome = "solving";
                call("solve", { puzzle }, { signal: cancel.signal }).then(
                    () => (outcome = "answered"), (reason) => (outcome = reason.name));
            }"""
        )
        visitor.tap(0, 1)
        visitor.sees("3/2/1")
        assert page.evaluate("outcome") == "solving"
        with page.expect_event("worker"):  # the searching Python is replaced
            page.evaluate("cancel.abort()")
        assert page.evaluate("outcome") == "AbortError"
        expect(visitor.figure("To go")).to_have_text("5")
        expect(visitor.figure("Moves")).to_have_text("2")
        assert visitor.faults == []


def test_the_page_shows_before_python_and_says_when_that_cannot_load(newcomer, tmp_path):
    with hosting(tmp_path) as url:
        next(tmp_path.rglob("*.wasm")).unlink()
        visitor = newcomer(url)
        expect(visitor.link("Play")).to_be_visible()
        expect(visitor.page.get_by_text("Torreluz is not answering")).to_be_visible()


def test_links_cross_between_the_two_versions(newcomer, tmp_path):
    with hosting(tmp_path) as static, serving() as (_process, served):
        one, other = newcomer(static), newcomer(served)
        for maker, reader in ((one, other), (other, one)):
            maker.open("play?v=1&puzzle=lights&size=4&states=3&shape=torus")
            maker.button("New puzzle").click()
            maker.page.get_by_label("Hard").check()
            maker.keys("Enter")
            expect(maker.page).to_have_url(re.compile("board="))
            link = maker.page.url.partition("#")[2]
            reader.open(link)
            reader.sees(parse_qs(link)["board"][0])
