/** The player's games in progress and best results, and the puzzle last seen in each view. */

import { recall, remember } from "./storage.js";

/** @import { Family, Puzzle, Step } from "./types.js" */
/** @typedef {{ puzzle: Puzzle, history: Step[], undone: Step[], hints: number }} Game */
/** @typedef {{ puzzle: Puzzle, moves: number, hints: number, title: string }} Result */

const GAMES_KEPT = 12;
const RESULTS_KEPT = 200;

/** @type {(value: any) => boolean} */
const isPuzzle = (value) => ["hanoi", "lights"].includes(value?.puzzle);

/** @type {(value: any) => boolean} */
const isSteps = (value) =>
  Array.isArray(value) &&
  value.every((step) => Array.isArray(step) && step.every(Number.isInteger));

/** @type {(a: Puzzle, b: Puzzle) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * @param {string} view
 * @param {Family} family
 * @returns {Puzzle | undefined}
 */
export function lastPuzzle(view, family) {
  return recall(`${view}.${family}`, (value) => value.puzzle === family, undefined);
}

/**
 * @param {string} view
 * @param {Puzzle} puzzle
 */
export function keepPuzzle(view, puzzle) {
  remember(`${view}.${puzzle.puzzle}`, puzzle);
}

/**
 * The saved game of this puzzle, or a fresh one.
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function gameOf(puzzle) {
  return games().find((game) => same(game.puzzle, puzzle)) ?? freshGame(puzzle);
}

/**
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function freshGame(puzzle) {
  return { puzzle, history: [], undone: [], hints: 0 };
}

/** @param {Game} game */
export function keepGame(game) {
  const others = games().filter(({ puzzle }) => !same(puzzle, game.puzzle));
  remember("games", [game, ...others].slice(0, GAMES_KEPT));
}

/**
 * The best result for each puzzle won, the latest first.
 * @returns {Result[]}
 */
export function results() {
  return listed("results").filter(
    ({ moves, hints, title }) =>
      [moves, hints].every(Number.isInteger) && typeof title === "string",
  );
}

/** @param {Puzzle} puzzle */
export function bestResult(puzzle) {
  return results().find((result) => same(result.puzzle, puzzle));
}

/**
 * Keep a result unless an earlier one has fewer moves, or as many with fewer hints.
 * @param {Result} result
 */
export function keepResult(result) {
  const best = bestResult(result.puzzle);
  if (best && (best.moves - result.moves || best.hints - result.hints) < 0) return;
  const others = results().filter(({ puzzle }) => !same(puzzle, result.puzzle));
  remember("results", [result, ...others].slice(0, RESULTS_KEPT));
}

/** @returns {Game[]} */
function games() {
  return listed("games").filter(
    ({ history, undone, hints }) => isSteps(history) && isSteps(undone) && Number.isInteger(hints),
  );
}

/** @param {string} key */
function listed(key) {
  /** @type {any[]} */
  const entries = recall(key, Array.isArray, []);
  return entries.filter((entry) => isPuzzle(entry?.puzzle));
}
