/** Learn: the list of lessons, and one lesson a step at a time. */

import { fill, h } from "../core/dom.js";
import { address, showLink } from "../core/links.js";
import { _ } from "../core/messages.js";
import { button, folded, line, link, stepper } from "../parts/controls.js";
import { passage } from "../parts/passage.js";
import { Player } from "../parts/player.js";

/** @import { Link } from "../core/links.js" */
/** @import { LessonStep, Reading, Topic } from "../core/types.js" */
/** @import { Screen } from "../parts/screen.js" */

const FRAME_TIME = 1400;
const TIME_PER_LETTER = 60;

/** @param {Screen} screen */
export async function learn(screen) {
  const { topic, puzzle, setting } = screen.link;
  if (!topic) return syllabus(screen);
  const open = async () => read(screen, await screen.ask("lesson", { topic, puzzle, setting }));
  await screen.attempt(open, (refusal) => {
    screen.refuseLink(refusal);
    screen.attempt(() => syllabus(screen));
  });
}

/** @param {Screen} screen */
async function syllabus(screen) {
  screen.name(_("Learn"), _("How the puzzles are solved, and why nothing is faster."));
  screen.element.classList.add("syllabus");
  /** @type {{ topics: Topic[] }} */
  const { topics } = await screen.ask("topics", {});
  const families = { hanoi: _("Tower of Hanoi"), lights: _("Lights Out") };
  const sections = Object.entries(families).flatMap(([family, name]) => [
    h("h2", {}, name),
    h("ol", {}, ...topics.filter((topic) => topic.family === family).map(entry)),
  ]);
  screen.stage.remove();
  fill(screen.panel, ...sections);
}

/** @param {Topic} topic */
function entry({ name, title, summary }) {
  const href = address({ view: "learn", topic: name });
  const words = [h("strong", {}, title), h("span", { class: "muted" }, summary)];
  return h("li", {}, h("a", { class: "card", href }, ...words));
}

/**
 * @param {Screen} screen
 * @param {Reading} reading
 */
function read(screen, reading) {
  const { title, summary, steps } = reading.lesson;
  const words = h("article", { class: "card stack", "aria-live": "polite" });
  /** @type {(index: number, has: (step: LessonStep) => unknown) => LessonStep | undefined} */
  const latest = (index, has) => steps.slice(0, index + 1).findLast(has) ?? steps.find(has);
  const player = new Player(screen, {
    last: BigInt(steps.length - 1),
    noun: _("Step"),
    pace(index) {
      const { frame, paragraphs } = steps[Number(index)] ?? steps[0];
      return FRAME_TIME + (frame ? 0 : TIME_PER_LETTER * paragraphs.join("").length);
    },
    show(index, duration) {
      const at = Number(index);
      const picture = latest(at, (step) => step.picture)?.picture;
      if (picture) screen.drawing.show(picture.svg, duration);
      const section = latest(at, (step) => step.title)?.title ?? title;
      fill(words, h("h2", {}, section), ...passage(steps[at]));
      if (!steps[at].frame) scrollTo(0, 0); // new reading begins at its top
    },
    rested: (step) => showLink({ ...screen.link, step: String(step) }),
  });
  screen.name(title, summary);
  screen.element.classList.add("lesson");
  screen.heading.append(link(_("All lessons"), "back", "#learn"));
  screen.stage.hidden = !steps.some((step) => step.picture);
  const keep = button(_("Download as a handout"), "download", () => download(screen), "quiet");
  fill(screen.panel, words, h("div", {}, ownPuzzle(screen, reading), keep));
  screen.element.append(player.element);
  player.seek(BigInt(screen.link.step ?? 0));
}

/** @param {Screen} screen */
function download(screen) {
  const { topic, puzzle, setting } = screen.link;
  screen.attempt(async () => {
    const { html } = await screen.ask("handout", { topic, puzzle, setting });
    const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    h("a", { href, download: `torreluz-${topic}.html` }).click();
    screen.signal.addEventListener("abort", () => URL.revokeObjectURL(href));
  });
}

/**
 * A form that works the same lesson on another puzzle.
 * @param {Screen} screen
 * @param {Reading} reading
 */
function ownPuzzle(screen, { settings, setting: kind }) {
  const { topic } = screen.link;
  const puzzle = { puzzle: settings.puzzle, ...screen.link.puzzle };
  /** @type {Link} */
  const wanted = { view: "learn", topic, puzzle, setting: screen.link.setting };
  /** @type {(key: string) => (value: unknown) => void} */
  const set = (key) => (value) => {
    if (value === undefined) delete wanted.puzzle?.[key];
    else Object.assign(puzzle, { [key]: value });
  };
  const given = screen.link.puzzle ?? settings;
  const fields =
    settings.puzzle === "lights"
      ? [line(_("Board"), given.board, "110/011/100", set("board"))]
      : [
          stepper(_("Discs"), settings.discs, [1, 64], set("discs")),
          topic === "frame-stewart" && stepper(_("Pegs"), settings.pegs, [4, 8], set("pegs")),
          topic === "distance" && line(_("Start"), given.start, "4,1/3/2", set("start")),
          topic === "distance" && line(_("Goal"), given.goal, "C", set("goal")),
        ];
  const names = { move: _("Move"), pace: _("Moves a second") };
  const number = (/** @type {string | undefined} */ setting) => Object.assign(wanted, { setting });
  const problem = h("p", { class: "problem", role: "alert" });
  const rework = async () => {
    await screen.ask("lesson", { topic, puzzle, setting: wanted.setting }); // refused here, if at all
    location.hash = address(wanted);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    screen.attempt(rework, (refusal) => fill(problem, refusal.message));
  };
  const form = h(
    "form",
    { class: "card stack", novalidate: true, onsubmit },
    h("div", { class: "pair" }, ...fields, kind && line(names[kind], wanted.setting, "", number)),
    problem,
    h("button", { class: "button" }, _("Work the lesson on it")),
  );
  return folded(_("Use a puzzle of your own"), form);
}
