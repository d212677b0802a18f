/** Solve my puzzle: tap or paste it in, then follow the shortest solution. */

import { fill, h } from "../core/dom.js";
import { address } from "../core/links.js";
import { _ } from "../core/messages.js";
import { button, field, folded, line, link, radios, textBox } from "../parts/controls.js";
import { setupForm } from "../parts/setup.js";
import { showSolution } from "../parts/solution.js";
import { Spots } from "../parts/spots.js";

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
  if (screen.link.step === undefined) return new Editor(screen, draft).show(draft);
  const { puzzle } = draft.about;
  fill(
    screen.panel,
    link(_("Edit this puzzle"), "edit", address({ view: "solve", puzzle }), ""),
    h("div", { class: "links" }, ...elsewhere(puzzle)),
  );
  await showSolution(screen, draft);
}

/** @param {Puzzle} puzzle */
function elsewhere(puzzle) {
  return [
    link(_("Play this puzzle"), "game", address({ view: "play", puzzle })),
    link(_("Check an answer to it"), "check", address({ view: "check", puzzle })),
  ];
}

class Editor {
  tool = "start";
  /** @type {number | null} the disc to place, or the button whose lights are being chosen */
  subject = null;
  tools = h("div");
  extras = h("div", { class: "extras" });
  form = h("div");
  links = h("div", { class: "links" });
  text = textBox(4, "");

  /**
   * @param {Screen} screen
   * @param {Draft} draft
   */
  constructor(screen, draft) {
    this.screen = screen;
    this.draft = draft;
    this.towers = screen.family === "hanoi";
    if (this.towers) this.subject = 0;
    const name = this.towers ? _("Pegs") : _("Lights");
    this.spots = new Spots(screen.drawing, name, (spot) => screen.inTurn(() => this.tap(spot)));
    const go = async () => {
      location.hash = address({ view: "solve", puzzle: this.draft.about.puzzle, step: "0" });
    };
    screen.stage.classList.add("editing");
    screen.stage.prepend(this.tools);
    screen.stage.append(this.extras);
    fill(
      screen.panel,
      button(_("Find the shortest solution"), "solve", () => screen.inTurn(go), "primary"),
      h("div", { class: "card stack" }, this.form, this.pasteBox()),
      this.links,
    );
    this.drawForm();
    this.drawTools();
  }

  /**
   * Ask for a change, and show the result.
   * @param {object} change
   */
  async edit(change = {}) {
    const { tool, subject } = this;
    const puzzle = this.draft.about.puzzle;
    /** @type {Draft} */
    const draft = await this.screen.ask("edit", { puzzle, tool, subject, ...change });
    this.show(draft);
  }

  /** @param {Draft} draft */
  show(draft) {
    const { screen } = this;
    const retooled = String(draft.tools) !== String(this.draft.tools);
    this.draft = draft;
    screen.present(draft.about);
    screen.drawing.show(draft.picture);
    this.spots.cover(this.towers ? "peg" : "light", draft.labels);
    this.text.placeholder = draft.notation;
    fill(this.links, ...elsewhere(draft.about.puzzle));
    if (retooled) this.drawTools();
    this.drawExtras();
    screen.say([...draft.notes, this.instruction()].join(" "));
  }

  /** @param {number} spot */
  async tap(spot) {
    if (this.tool === "buttons" && this.subject === null) {
      this.subject = spot;
      return this.edit();
    }
    const subject = this.subject;
    // Discs come in turn, largest first, so that a whole position takes one tap for each.
    if (this.towers && this.tool !== "faces") {
      this.subject = (Number(subject) + 1) % this.draft.subjects.length;
    }
    await this.edit({ spot, subject });
  }

  /**
   * Take up a tool afresh, perhaps on another puzzle.
   * @param {string} tool
   * @param {object} change
   */
  take(tool, change = {}) {
    this.tool = tool;
    this.subject = this.towers ? 0 : null;
    return this.edit(change);
  }

  instruction() {
    if (this.tool === "faces") return _("Tap a peg to turn its discs over.");
    if (this.towers) {
      const disc = this.draft.subjects[Number(this.subject)];
      if (this.draft.about.puzzle.rules === "solitaire") {
        return _("Tap a pile to lay card {disc} on top of it.", { disc });
      }
      return this.tool === "goal"
        ? _("Tap the peg where disc {disc} must end.", { disc })
        : _("Tap the peg where disc {disc} is.", { disc });
    }
    if (this.tool === "start") return _("Tap the lights until they match your board.");
    if (this.tool === "goal") return _("Tap the lights until they show the goal.");
    if (this.tool === "cells")
      return _("Tap a cell to take it out of the board, or to put it back.");
    return this.subject === null
      ? _("Tap a button to see and change what it does.")
      : _("The framed button changes the lit cells. Tap a cell to add or remove it.");
  }

  drawTools() {
    /** @type {Record<string, string>} */
    const names = {
      start: _("Start"),
      goal: _("Goal"),
      faces: _("Faces"),
      cells: _("Cells"),
      buttons: _("Buttons"),
    };
    const choices = this.draft.tools.map(
      (tool) => /** @type {[string, string]} */ ([tool, names[tool]]),
    );
    const take = (/** @type {string} */ tool) => this.screen.inTurn(() => this.take(tool));
    fill(this.tools, radios(_("What to edit"), choices, this.tool, take));
    this.tools.className = "tabs";
  }

  /** The controls that only the tool in hand needs. Focus stays on the one in the same place. */
  drawExtras() {
    const stops = () => Array.from(this.extras.querySelectorAll("button, input"));
    const focused = stops().findIndex((stop) => stop.matches(":focus"));
    /** @type {(label: string, change: object) => HTMLElement} */
    const action = (label, change) =>
      button(label, null, () => this.screen.inTurn(() => this.take(this.tool, change)));
    const { tool, towers } = this;
    const levels = !towers && (tool === "start" || tool === "goal");
    fill(
      this.extras,
      towers && tool !== "faces" && this.discPicker(),
      towers &&
        tool === "goal" &&
        this.draft.about.puzzle.rules !== "bicolor" &&
        action(_("A tower on any peg"), { pasted: { goal: "any" } }),
      levels && action(_("All off"), { level: 0 }),
      levels && action(_("All on"), { level: 1 }),
      tool === "buttons" && this.subject !== null && action(_("Choose another button"), {}),
    );
    const stop = stops()[focused];
    if (stop instanceof HTMLElement) stop.focus();
    else if (focused >= 0) this.spots.focus();
  }

  discPicker() {
    const choices = this.draft.subjects.map(
      (name, index) => /** @type {[string, string]} */ ([String(index), name]),
    );
    const pick = (/** @type {string} */ index) => {
      this.subject = Number(index);
      this.screen.say(this.instruction());
    };
    return radios(_("Next to place"), choices, String(this.subject), pick, "chips");
  }

  drawForm() {
    /** @param {Puzzle} puzzle */
    const restart = async (puzzle) => {
      await this.take("start", this.towers ? { puzzle } : { puzzle, level: 0 }).finally(() =>
        this.drawTools(),
      );
    };
    const changed = (/** @type {Puzzle} */ puzzle) => this.screen.inTurn(() => restart(puzzle));
    fill(this.form, setupForm(this.draft.about.settings, changed));
  }

  pasteBox() {
    /** @type {Record<string, unknown>} */
    const hints = {};
    const problem = h("p", { class: "problem", role: "alert" });
    /** @param {string} tool */
    const paste = async (tool) => {
      const key = tool === "start" && !this.towers ? "board" : tool;
      fill(problem);
      await this.take(tool, { pasted: { [key]: this.text.value, ...hints } }).finally(() =>
        this.drawTools(),
      );
      this.drawForm();
      this.screen.stage.scrollIntoView({ block: "nearest" });
    };
    /** @type {(label: string, tool: string) => HTMLElement} */
    const use = (label, tool) =>
      button(label, null, () =>
        this.screen.attempt(
          () => paste(tool),
          (refusal) => fill(problem, refusal.message),
        ),
      );
    /** @type {[string, string][]} */
    const orders = [
      ["", _("Bottom first")],
      ["top", _("Top first")],
    ];
    return folded(
      _("Paste it as text"),
      field(this.towers ? _("Position") : _("Board, JSON or Flip game ID"), this.text),
      this.towers
        ? radios(_("Each peg is listed"), orders, "", (top) =>
            Object.assign(hints, { top_first: !!top }),
          )
        : line(_("The symbol for lit, if it is not clear"), "", "X", (on) =>
            Object.assign(hints, { on }),
          ),
      problem,
      h(
        "div",
        { class: "toolbox" },
        use(_("Use as start"), "start"),
        use(_("Use as goal"), "goal"),
      ),
    );
  }
}
