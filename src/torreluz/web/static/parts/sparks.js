/** A short burst of colour for a game that has been won. */

import { h, prefersStillness } from "../core/dom.js";

const SPARKS = 44;

/** @param {HTMLElement} stage */
export async function celebrate(stage) {
  if (prefersStillness()) return;
  const sparks = Array.from({ length: SPARKS }, () => h("span"));
  const layer = h("div", { class: "sparks" }, ...sparks);
  stage.append(layer);
  const flights = sparks.map((spark, index) => {
    const angle = (2 * Math.PI * index) / SPARKS;
    const reach = stage.clientWidth * (0.15 + 0.35 * Math.random());
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach * 0.7];
    spark.style.background = `var(--hue${index % 8})`;
    return spark.animate(
      { translate: ["0 0", `${x}px ${y}px`], opacity: [1, 1, 1, 0], scale: [1.3, 0.6] },
      {
        duration: 1100 + 700 * Math.random(),
        delay: 250,
        easing: "cubic-bezier(0.1, 0.7, 0.3, 1)",
      },
    );
  });
  await Promise.allSettled(flights.map((flight) => flight.finished));
  layer.remove();
}
