// Light or dark: the system's, unless the viewer has said otherwise.
import { recall, remember } from "./storage.js";

const darkness = () => matchMedia("(prefers-color-scheme: dark)");

export const pageTheme = () =>
  document.documentElement.dataset.theme ?? (darkness().matches ? "dark" : "light");

/**
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
export function watchTheme(changed, signal) {
  darkness().addEventListener("change", changed, { signal });
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  signal.addEventListener("abort", () => observer.disconnect());
}

export function restoreTheme() {
  const theme = recall("theme");
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme() {
  const theme = pageTheme() === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  remember("theme", theme);
}
