// What every page does before it is first painted, whether it is served or in a file.
import { keepFocus } from "./focus.js";
import { supplyMissing } from "./older-browsers.js";
import { restoreTheme } from "./theme.js";

export function preparePage() {
  document.getElementById("unscripted")?.remove();
  supplyMissing();
  restoreTheme();
  keepFocus();
  ignoreSecondClicks();
}

/**
 * A double click is one press if it sends a form, or if its first half opened or closed a dialog or
 * a menu, so that the second would land on something that nobody aimed at.
 */
function ignoreSecondClicks() {
  const uppermost = () => [...document.querySelectorAll("dialog, .menu")].findLast(isOnShow);
  /** @type {Element | undefined} */
  let before;
  /** @param {MouseEvent} event */
  function clicked(event) {
    if (event.detail === 1) before = uppermost();
    if (event.detail < 2) return;
    const button = /** @type {Element} */ (event.target).closest("button");
    if (before === uppermost() && !(button?.form && button.type === "submit")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", clicked, true);
}

/** @param {Element} element */
const isOnShow = (element) => element.getClientRects().length > 0;
