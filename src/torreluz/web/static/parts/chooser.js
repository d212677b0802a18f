/** The dialog that chooses a puzzle: its rules, its size and how hard its start is. */

import { fill, h } from "../core/dom.js";
import { _ } from "../core/messages.js";
import { newestOnly } from "../core/python.js";
import { recall, remember } from "../core/storage.js";
import { button, radios } from "./controls.js";
import { setupForm } from "./setup.js";

/** @import { Puzzle } from "../core/types.js" */
/** @import { Screen } from "./screen.js" */

const DIFFICULTIES = ["standard", "easy", "medium", "hard"];

/**
 * A new puzzle under the rules of `puzzle`, by default as hard as the last one chosen.
 * @param {Screen} screen
 * @param {Puzzle} puzzle
 * @returns {Promise<Puzzle>}
 */
export async function deal(
  screen,
  puzzle,
  difficulty = lastDifficulty(screen),
  signal = screen.signal,
) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return (await screen.ask("deal", { puzzle, difficulty, seed }, signal)).puzzle;
}

/** @param {Screen} screen */
export function lastDifficulty({ link, family }) {
  const usual = link.view === "play" && family === "lights" ? "easy" : "standard";
  return recall(`${link.view}.${family}.difficulty`, (name) => DIFFICULTIES.includes(name), usual);
}

/**
 * @param {Screen} screen
 * @param {Puzzle} settings what the form shows at first
 * @param {(puzzle: Puzzle) => void} chosen
 */
export function choosePuzzle(screen, settings, chosen) {
  let [wanted, difficulty] = [settings, lastDifficulty(screen)];
  const newest = newestOnly(screen.signal);
  const problem = h("p", { class: "problem", role: "alert" });
  const start = async () => {
    const puzzle = await deal(screen, wanted, difficulty, newest());
    remember(`${screen.link.view}.${screen.family}.difficulty`, difficulty);
    dialog.close();
    chosen(puzzle);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    screen.attempt(start, (refusal) => fill(problem, refusal.message));
  };
  const standard = screen.family === "hanoi" ? _("Usual") : _("Full");
  const names = [standard, _("Easy"), _("Medium"), _("Hard")];
  const menus = setupForm(settings, (changed) => {
    wanted = changed;
  });
  const levels = radios(
    _("Starting position"),
    DIFFICULTIES.map((name, index) => [name, names[index]]),
    difficulty,
    (name) => {
      difficulty = name;
    },
  );
  const form = h(
    "form",
    { class: "stack", novalidate: true, onsubmit },
    h(
      "header",
      {},
      h("h2", { id: "chooser" }, _("Choose a puzzle")),
      button(_("Close"), "close", () => dialog.close(), "round"),
    ),
    menus,
    levels,
    problem,
    h("button", { class: "button primary" }, _("Begin")),
  );
  const onclose = () => {
    newest();
    dialog.remove();
  };
  const dialog = h("dialog", { "aria-labelledby": "chooser", closedby: "any", onclose }, form);
  screen.element.append(dialog);
  dialog.showModal();
  menus.querySelector("select")?.focus();
}
