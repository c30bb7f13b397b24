// Reads the tokens of tokens.css for a canvas, which cannot use `var()`.
/** @import { Color } from "./types.js" */

/** @typedef {(color: Color) => string} Palette */

/**
 * @param {Color} from
 * @param {Color} to
 * @param {number} share How much of `to`, from 0 to 1.
 * @returns {Color}
 */
export const mix = (from, to, share) => ({ from, to, share });

/** @type {Map<string, string>} */
const tokens = new Map();

/**
 * @param {string} name
 * @param {string} theme
 */
export function token(name, theme = "light") {
  const key = `${theme} ${name}`;
  let value = tokens.get(key);
  if (value === undefined) {
    const probe = document.documentElement.appendChild(document.createElement("i"));
    probe.dataset.theme = theme;
    value = getComputedStyle(probe).getPropertyValue(`--${name}`).trim();
    probe.remove();
    if (!value) throw new Error(`tokens.css has no --${name}`);
    tokens.set(key, value);
  }
  return value;
}

/**
 * @param {string} theme
 * @returns {Palette}
 */
export function paletteOf(theme) {
  /** @type {Palette} */
  const css = (color) => {
    if (typeof color === "string") return color[0] === "#" ? color : token(color, theme);
    const percent = Math.round(color.share * 100);
    return `color-mix(in srgb, ${css(color.from)}, ${css(color.to)} ${percent}%)`;
  };
  return css;
}
