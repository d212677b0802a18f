"""How long a move takes to show in the served page, also while the server is solving."""

import shutil
import statistics
from collections.abc import Iterator

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import Row
from tests.web.serving import serving

TARGET = 0.1
MOVES = 40
GAMES = {
    "8 discs": ("puzzle=hanoi&discs=8", [[0, 1], [1, 0]]),
    "5x5": ("puzzle=lights&size=5", [[12]]),
}

# From the click that completes a move until the frame that holds its picture has been painted.
MOVE = """spots => new Promise(done => {
    const buttons = document.querySelectorAll(".spot");
    for (const spot of spots.slice(0, -1)) buttons[spot].click();
    new MutationObserver((_changes, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done((performance.now() - began) / 1000)));
    }).observe(document.querySelector(".drawing"), { childList: true });
    const began = performance.now();
    buttons[spots.at(-1)].click();
})"""

# Each search takes seconds, and another follows it for as long as the page is open.
SOLVES = """count => {
    const body = JSON.stringify({ puzzle: { puzzle: "lights", shape: "torus", size: 31 } });
    const solve = () => fetch("api/solve", { method: "POST", body }).then(solve);
    for (let each = 0; each < count; each++) solve();
}"""


def rows() -> Iterator[Row]:
    with serving() as (_process, address), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (puzzle, cycle) in GAMES.items():
            for solves in (0, 2):
                with browser.new_page() as page:
                    page.goto(f"{address}#play?v=1&{puzzle}")
                    times = _move_times(page, cycle, solves)
                job = f"A move shows, {name}" + f", during {solves} solves" * bool(solves)
                yield Row(f"{job} (median)", statistics.median(times), TARGET, 1)
                yield Row(f"{job} (slowest of {MOVES})", max(times), TARGET, 1)


def _move_times(page: Page, cycle: list[list[int]], solves: int) -> list[float]:
    page.wait_for_selector(".spot")
    page.evaluate(SOLVES, solves)
    page.wait_for_timeout(1000)
    times = []
    for move in range(MOVES):
        times.append(page.evaluate(MOVE, cycle[move % len(cycle)]))
        page.wait_for_timeout(60)
    return times
