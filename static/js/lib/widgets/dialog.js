// A modal sheet. The browser traps focus in it, and gives focus back when it closes.
/** @import { ComponentChildren } from "preact" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "./html.js";
import { Icon } from "./icon.js";

/** @param {{title: string, close: () => void, children: ComponentChildren}} props */
export function Dialog({ title, close, children }) {
  const sheet = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = sheet.current;
    dialog?.showModal();
    // Close comes last, so to start there would skip all that is still on its way.
    if (dialog?.querySelector(".dialog-close:focus")) dialog.querySelector("h2")?.focus();
    return () => dialog?.close();
  }, []);
  return html`<dialog class="dialog" ref=${sheet} aria-label=${title} onClose=${close} ...${useOutsideTap()}>
    <h2 tabindex="-1">${title}</h2>
    ${children}
    <button type="button" class="button quiet dialog-close" aria-label="Close" onClick=${close}>
      <${Icon} name="close" />
    </button>
  </dialog>`;
}

/** Handlers by which a tap outside closes a dialog, as `closedby` would if Safari had it. */
export function useOutsideTap() {
  // A selection that is dragged out of a dialog also ends in a click outside.
  const beganOutside = useRef(false);
  /** @typedef {MouseEvent & {currentTarget: HTMLDialogElement}} Tap */
  /** @param {Tap} event */
  function isOutside({ target, currentTarget, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    return target === currentTarget && (x < left || x > right || y < top || y > bottom);
  }
  return {
    onPointerDown(/** @type {Tap} */ event) {
      beganOutside.current = isOutside(event);
    },
    onClick(/** @type {Tap} */ event) {
      if (beganOutside.current && isOutside(event)) event.currentTarget.close();
    },
  };
}
