/** The form for a puzzle's rules and size. It only spells options; Python judges them. */

import { fill, h } from "../core/dom.js";
import { _ } from "../core/messages.js";
import { field, folded, line, radios, select, stepper, textBox } from "./controls.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Puzzle } from "../core/types.js" */
/** @import { Choices } from "./controls.js" */

/**
 * @typedef {object} Form
 * @property {Puzzle} now
 * @property {(changes: object) => void} set
 * @property {(settings: object) => void} restart begin again from these, with other fields
 */

const PETERSEN = "1 2\n2 3\n3 4\n4 5\n5 1\n1 6\n2 7\n3 8\n4 9\n5 10\n6 8\n8 10\n10 7\n7 9\n9 6";

/**
 * @param {Puzzle} settings
 * @param {(settings: Puzzle) => void} changed
 */
export function setupForm(settings, changed) {
  const element = h("div", { class: "stack" });
  /** @type {Form} */
  const form = {
    now: settings,
    set(changes) {
      form.now = { ...form.now, ...changes };
      changed(form.now);
    },
    restart(fresh) {
      const menus = () => Array.from(element.querySelectorAll("select"));
      const focused = menus().findIndex((menu) => menu.matches(":focus"));
      form.now = { puzzle: settings.puzzle };
      form.set(fresh);
      draw();
      menus()[focused]?.focus();
    },
  };
  const draw = () => fill(element, ...(settings.puzzle === "hanoi" ? towers(form) : boards(form)));
  draw();
  return element;
}

/**
 * @param {Form} form
 * @returns {Child[]}
 */
function towers(form) {
  const { now, set, restart } = form;
  const rules = now.rules ?? "classic";
  /** @type {Choices} */
  const variants = [
    ["classic", _("Classic")],
    ["linear", _("Linear: neighbouring pegs only")],
    ["cyclic", _("Cyclic: one way round")],
    ["star", _("Star: through the centre")],
    ["magnetic", _("Magnetic: discs turn over")],
    ["bicolor", _("Bicolor: sort two colours")],
    ["solitaire", _("Solitaire: with cards")],
  ];
  const threePegs = ["magnetic", "bicolor", "solitaire"].includes(rules);
  const counted = { bicolor: _("Sizes"), solitaire: _("Cards") }[String(rules)] ?? _("Discs");
  /** @param {string} name */
  const vary = (name) => {
    const discs = rules === "solitaire" ? 3 : form.now.discs;
    restart({ rules: name, discs: name === "solitaire" ? 9 : discs });
  };
  return [
    select(_("Rules"), variants, rules, vary),
    h(
      "div",
      { class: "pair" },
      stepper(counted, now.discs, [1, 64], (discs) => set({ discs })),
      !threePegs &&
        stepper(_("Pegs"), now.pegs ?? (rules === "star" ? 4 : 3), [3, 8], (pegs) => set({ pegs })),
    ),
    rules === "classic" &&
      folded(
        _("More options"),
        line(_("Allow only these moves"), now.arcs, "AB,BC,CA", (arcs) => set({ arcs })),
      ),
    rules === "magnetic" &&
      folded(
        _("More options"),
        line(_("Posts: R red, B blue, N neutral"), now.posts, "NNN", (posts) => set({ posts })),
        radios(_("Face up at the goal"), faces(), now.face ?? "blue", (face) => set({ face })),
      ),
  ];
}

/** @returns {Choices} */
function faces() {
  return [
    ["blue", _("Blue")],
    ["red", _("Red")],
  ];
}

/**
 * @param {Form} form
 * @returns {Child[]}
 */
function boards(form) {
  const { now, restart } = form;
  const kind = now.game ?? (now.graph ? "graph" : (now.shape ?? "grid"));
  /** @type {Choices} */
  const kinds = [
    ["grid", _("Grid")],
    ["torus", _("Torus: the edges wrap round")],
    ["hex", _("Hexagon")],
    ["cube", _("Cube")],
    ["graph", _("Graph")],
    ["2000", "Lights Out 2000"],
    ["deluxe", "Lights Out Deluxe"],
    ["mini", "Mini Lights Out"],
    ["merlin", "Merlin"],
    ["xl25", "XL-25"],
    ["alien-tiles", "Alien Tiles"],
  ];
  /** @type {Record<string, object | undefined>} */
  const shapes = {
    grid: { size: "5x5" },
    torus: { shape: "torus", size: "5x5" },
    hex: { shape: "hex", size: 3 },
    cube: { shape: "cube", size: 3 },
    graph: { graph: PETERSEN },
  };
  const menu = select(_("Board"), kinds, kind, (name) => restart(shapes[name] ?? { game: name }));
  return now.game ? [menu] : [menu, extent(form, kind), behaviour(form, kind)];
}

/**
 * @param {Form} form
 * @param {string} kind
 */
function extent({ now, set }, kind) {
  if (kind === "graph") {
    const edges = textBox(4, "");
    edges.value = now.graph;
    edges.onchange = () => set({ graph: edges.value });
    return field(_("Edges: two names on each line"), edges);
  }
  if (kind === "hex" || kind === "cube") {
    return stepper(_("Side"), now.size, [1, kind === "hex" ? 12 : 6], (size) => set({ size }));
  }
  const sides = String(now.size).split("x").map(Number);
  const steppers = [_("Rows"), _("Columns")].map((name, index) =>
    stepper(name, sides[index], [1, 30], (side) => {
      sides[index] = side;
      set({ size: sides.join("x") });
    }),
  );
  return h("div", { class: "pair" }, ...steppers);
}

/**
 * @param {Form} form
 * @param {string} kind
 */
function behaviour({ now, set }, kind) {
  /** @type {Choices[]} */
  const [patterns, selves, goals] = [
    [
      ["plus", _("Plus: four neighbours")],
      ["cross", _("Cross: four diagonals")],
      ["king", _("King: all eight")],
      ["knight", _("Knight: a chess knight's jumps")],
      ["line", _("Line: row and column")],
    ],
    [
      ["", _("Changes")],
      ["alone", _("Stays as it is")],
    ],
    [
      ["off", _("All off")],
      ["on", _("All on")],
    ],
  ];
  return folded(
    _("More options"),
    stepper(_("States"), now.states ?? 2, [2, 255], (states) => set({ states })),
    ["grid", "torus"].includes(kind) &&
      select(_("A press reaches"), patterns, now.pattern ?? "plus", (pattern) => set({ pattern })),
    radios(_("The light pressed"), selves, now.no_self ? "alone" : "", (alone) =>
      set({ no_self: Boolean(alone) }),
    ),
    radios(_("Goal"), goals, now.goal ?? "off", (goal) => set({ goal })),
  );
}
