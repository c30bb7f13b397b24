// Light or dark: the system's, unless the viewer has said otherwise.
import { pageTheme } from "../stage/theme.js";
import { recall, remember } from "./memory.js";

export function restoreTheme() {
  const theme = recall("theme");
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme() {
  const theme = pageTheme() === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  remember("theme", theme);
}
