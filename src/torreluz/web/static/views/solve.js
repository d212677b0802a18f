/** Solve my puzzle: tap or paste it in, then follow the shortest solution. */

import { fill, h } from "../core/dom.js";
import { address } from "../core/links.js";
import { _ } from "../core/messages.js";
import { button, link } from "../parts/controls.js";
import { Editor } from "../parts/editor.js";
import { pasteBox } from "../parts/paste.js";
import { setupForm } from "../parts/setup.js";
import { showSolution } from "../parts/solution.js";

/** @import { Draft, Puzzle } from "../core/types.js" */
/** @import { Screen } from "../parts/screen.js" */

/** @type {Record<string, Puzzle>} */
const USUAL = {
  hanoi: { puzzle: "hanoi", discs: 4 },
  lights: { puzzle: "lights", board: "00000/00000/00000/00000/00000" },
};

/** @param {Screen} screen */
export async function solve(screen) {
  /** @type {Draft} */
  const draft = await screen.open(
    (puzzle) => screen.ask("edit", { puzzle }),
    () => USUAL[screen.family],
  );
  if (screen.link.step === undefined) return enter(screen, draft);
  const { puzzle } = draft.about;
  fill(
    screen.panel,
    link(_("Edit this puzzle"), "edit", address({ view: "solve", puzzle }), ""),
    h("div", { class: "links" }, ...elsewhere(puzzle)),
  );
  await showSolution(screen, draft);
}

/**
 * @param {Screen} screen
 * @param {Draft} first
 */
function enter(screen, first) {
  const [form, links] = [h("div"), h("div", { class: "links" })];
  const editor = new Editor(screen, first, ({ about }) => fill(links, ...elsewhere(about.puzzle)));
  const change = (/** @type {Puzzle} */ settings) =>
    screen.inTurn(() => editor.take("start", { settings }));
  const drawForm = () => fill(form, setupForm(editor.draft.about.settings, change));
  const paste = pasteBox(screen, async (tool, pasted) => {
    await editor.take(tool, { pasted });
    drawForm();
    screen.stage.scrollIntoView({ block: "nearest" });
  });
  const go = async () => {
    location.hash = address({ view: "solve", puzzle: editor.draft.about.puzzle, step: "0" });
  };
  drawForm();
  fill(
    screen.panel,
    button(_("Find the shortest solution"), "solve", () => screen.inTurn(go), "primary"),
    h("div", { class: "card stack" }, form, paste),
    links,
  );
  editor.show(first);
}

/** @param {Puzzle} puzzle */
function elsewhere(puzzle) {
  return [
    link(_("Play this puzzle"), "game", address({ view: "play", puzzle })),
    link(_("Check an answer to it"), "check", address({ view: "check", puzzle })),
  ];
}
