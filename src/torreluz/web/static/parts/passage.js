/** One step of a lesson in words: paragraphs, formulas, a table, the code and the call stack. */

import { h, parsed } from "../core/dom.js";
import { _ } from "../core/messages.js";

/** @import { Child } from "../core/dom.js" */
/** @import { LessonStep } from "../core/types.js" */

/**
 * @param {LessonStep} step
 * @returns {Child[]}
 */
export function passage({ paragraphs, formulas, table, code, stack, frame }) {
  return [
    h(
      "div",
      { class: `stack prose ${frame ? "frame" : ""}` },
      ...paragraphs.map((text) => h("p", {}, text)),
    ),
    ...formulas.map(({ mathml }) => scroller(parsed(mathml))),
    table && scroller(tabled(table)),
    code && listing(code),
    stack.length > 0 && callStack(stack),
  ];
}

/**
 * What may be wider than a phone scrolls by itself, and by keyboard.
 * @param {Element} content
 */
function scroller(content) {
  return h("div", { class: "scroller", tabindex: 0 }, content);
}

/** @param {NonNullable<LessonStep["table"]>} table */
function tabled({ header, rows, numeric, marked }) {
  /** @type {(tag: "th" | "td") => (text: string, column: number) => HTMLElement} */
  const cell = (tag) => (text, column) =>
    h(text ? tag : "td", { class: numeric[column] && "number" }, text);
  const heads = header.map(cell("th"));
  const body = rows.map((cells, index) =>
    h("tr", { "aria-current": marked.includes(index) && "true" }, ...cells.map(cell("td"))),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...body));
}

/** @param {NonNullable<LessonStep["code"]>} code */
function listing({ lines, running }) {
  const rows = lines.map((text, index) =>
    h("span", { "aria-current": index + 1 === running && "step" }, `${text}\n`),
  );
  return h("pre", { class: "listing", tabindex: 0 }, h("code", {}, ...rows));
}

/** @param {string[]} calls outermost first */
function callStack(calls) {
  const rows = calls.map((call, depth) => {
    const row = h("li", {}, h("code", {}, call));
    row.style.setProperty("--depth", String(depth));
    return row;
  });
  return h("div", {}, h("h3", {}, _("Call stack")), h("ol", { class: "calls" }, ...rows));
}
