// What a vote on a move came to, in words.
/** @import { Poll } from "./wire.js" */

/** Null until the votes are shown, and if there are none. @param {Poll} poll */
export function outcomeOf({ phase, options, move, tally = {}, earlier, answered }) {
  const played = options.find(({ id }) => id === move);
  if (phase !== "revealed" || !played || !answered) return null;
  const level = options.filter(({ id }) => tally[id] === tally[played.id]);
  if (level.length === 1) return `The class chose: ${played.text}`;
  const names = new Intl.ListFormat("en-GB").format(level.map(({ text }) => text));
  const led = level.every(
    ({ id }) => id === move || (earlier?.[id] ?? 0) < (earlier?.[played.id] ?? 0),
  );
  return `A tie between ${names}. ${played.text} is played, since it ${led ? "led the first vote" : "comes first"}.`;
}
