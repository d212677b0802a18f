"""What only the static site has to do. The other tests of this folder run on it too."""

import re
from contextlib import ExitStack
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.web.browser.visitor import Visitor
from tests.web.hosting import SUB_PATH, built, hosting
from tests.web.serving import serving
from torreluz.web import page as served_page
from torreluz.web import site

pytestmark = pytest.mark.browser

GAME = "play?v=1&puzzle=hanoi&discs=3"
KEPT = "navigator.serviceWorker.ready.then(() => caches.keys())"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="module")
def own_tab(browser, root, pyodide):
    """A site that these tests may change, and one tab for them all."""
    with hosting(root) as url, browser.new_context(locale="en-GB") as context:
        yield Visitor(context.new_page(), url)


@pytest.fixture
def player(own_tab):
    """Someone who has made a move, in a browser that has kept the site."""
    own_tab.forget()
    own_tab.open(GAME)
    own_tab.tap(0, 2)
    own_tab.sees("3,2//1")
    own_tab.page.evaluate(KEPT)
    yield own_tab
    assert own_tab.faults == []


def test_a_solve_blocks_no_move_and_can_be_cancelled(player):
    page = player.page
    expect(player.figure("To go")).to_have_text("6")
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
    player.tap(0, 1)
    player.sees("3/2/1")
    assert page.evaluate("outcome") == "solving"
    with page.expect_event("worker"):  # the searching Python is replaced
        page.evaluate("cancel.abort()")
    assert page.evaluate("outcome") == "AbortError"
    expect(player.figure("To go")).to_have_text("5")
    expect(player.figure("Moves")).to_have_text("2")


def test_links_cross_between_the_two_versions(player, browser):
    with serving() as (_process, served), browser.new_context(locale="en-GB") as context:
        other = Visitor(context.new_page(), served)
        for maker, reader in ((player, other), (other, player)):
            maker.open("play?v=1&puzzle=lights&size=4&states=3&shape=torus")
            maker.button("New puzzle").click()
            maker.page.get_by_label("Hard").check()
            maker.keys("Enter")
            expect(maker.page).to_have_url(re.compile("board="))
            link = maker.page.url.partition("#")[2]
            reader.open(link)
            reader.sees(parse_qs(link)["board"][0])


def test_it_can_be_installed(player):
    chromium = player.page.context.new_cdp_session(player.page)
    assert chromium.send("Page.getAppManifest")["errors"] == []
    problems = chromium.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_after_one_visit_it_works_offline(player, root):
    with ExitStack() as restore:
        restore.callback((root / SUB_PATH).rename(root / "away").rename, root / SUB_PATH)
        restore.callback(player.page.context.set_offline, False)
        player.page.context.set_offline(True)
        player.page.goto(f"{player.url}index.html?from=home#{GAME}")
        player.sees("3,2//1")
        player.keys("h")
        player.hears("Hint: move disc 2 from A to B.")


def test_a_new_build_replaces_the_kept_one_and_not_the_game(player, root, monkeypatch):
    page = player.page
    (old,) = page.evaluate(KEPT)
    page.evaluate("caches.open('another site')")
    changed = served_page.generated_files()
    changed = changed | {"palette.css": changed["palette.css"] + "body { --build: new }"}
    monkeypatch.setattr(served_page, "generated_files", lambda: changed)
    site.publish(built(), root / SUB_PATH)
    page.reload()
    expect(page.locator("body")).to_have_css("--build", "new")
    player.sees("3,2//1")
    names = page.evaluate(KEPT)
    assert (len(names), old in names, "another site" in names) == (2, False, True)


def test_the_page_shows_without_python_and_says_so(browser, pyodide, tmp_path):
    with hosting(tmp_path) as url, browser.new_context(locale="en-GB") as context:
        next(tmp_path.rglob("*.wasm")).unlink()
        visitor = Visitor(context.new_page(), url)
        expect(visitor.link("Play")).to_be_visible()
        expect(visitor.page.get_by_text("Torreluz is not answering")).to_be_visible()
