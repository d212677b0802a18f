/** A box for a position or a board as text, in any of the spellings that Python reads. */

import { fill, h } from "../core/dom.js";
import { _ } from "../core/messages.js";
import { button, field, folded, line, radios, textBox } from "./controls.js";

/** @import { Choices } from "./controls.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Screen} screen
 * @param {(part: "start" | "goal", options: object) => Promise<void>} use may throw a `Refusal`
 */
export function pasteBox(screen, use) {
  const towers = screen.family === "hanoi";
  const text = textBox(4, towers ? "4,1/3/2" : "010\n111\n010");
  const problem = h("p", { class: "problem", role: "alert" });
  /** How to read the text. */
  const conventions = {};
  /** @type {(label: string, part: "start" | "goal") => HTMLElement} */
  const useAs = (label, part) => {
    const key = part === "start" && !towers ? "board" : part;
    const paste = () => {
      fill(problem);
      return use(part, { [key]: text.value, ...conventions });
    };
    return button(label, null, () =>
      screen.attempt(paste, ({ message }) => fill(problem, message)),
    );
  };
  /** @type {Choices} */
  const orders = [
    ["", _("Bottom first")],
    ["top", _("Top first")],
  ];
  const convention = towers
    ? radios(_("Each peg is listed"), orders, "", (top) =>
        Object.assign(conventions, { top_first: !!top }),
      )
    : line(_("The symbol for lit, if it is not clear"), "", "X", (on) =>
        Object.assign(conventions, { on }),
      );
  return folded(
    _("Paste it as text"),
    field(towers ? _("Position") : _("Board, JSON or Flip game ID"), text),
    convention,
    problem,
    h(
      "div",
      { class: "toolbox" },
      useAs(_("Use as start"), "start"),
      useAs(_("Use as goal"), "goal"),
    ),
  );
}
