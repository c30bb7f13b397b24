// A button that opens a list of things to do.
/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "./icon.js" */
import { useId, useRef, useState } from "preact/hooks";
import { useOutsideTap } from "./dialog.js";
import { html } from "./html.js";
import { Icon } from "./icon.js";

const WIDTH = 290;

/**
 * With no `act`, an item is a heading.
 * @typedef {{text: string, act?: () => unknown, on?: boolean, icon?: IconName}} Item
 */

/**
 * @param {object} props
 * @param {ComponentChildren} props.children The button's face.
 * @param {Item[]} props.items One that comes or goes with a reply belongs last, so that the others
 *   do not move under the pointer.
 * @param {string} [props.label] For a face with no words.
 * @param {string} [props.class]
 */
export function Menu({ children, items, label, class: classes = "" }) {
  const id = `menu-${useId()}`;
  const button = useRef(/** @type {HTMLElement | null} */ (null));

  const outsideTap = useOutsideTap();
  // Safari has popovers only from 17. Before that, only a dialog can stand above everything else.
  const pops = "popover" in document.body;
  const listOf = () => /** @type {HTMLDialogElement} */ (document.getElementById(id));

  // Most menus are never opened, and a player draws them all again at each step.
  const [used, setUsed] = useState(false);

  function place() {
    setUsed(true);
    const { left = 0, top = 0, bottom = 0 } = button.current?.getBoundingClientRect() ?? {};
    const upward = top > innerHeight / 2;
    Object.assign(listOf().style, {
      width: `${WIDTH}px`,
      inset: upward ? `auto auto ${innerHeight - top + 4}px` : `${bottom + 4}px auto auto`,
      left: `${Math.max(8, Math.min(left, document.documentElement.clientWidth - WIDTH - 8))}px`,
      maxHeight: `${(upward ? top : innerHeight - bottom) - 12}px`,
    });
  }

  /** The list closes first, so that a dialog has the button to give the focus back to. */
  function pick(/** @type {() => unknown} */ act) {
    if (pops) listOf().hidePopover();
    else listOf().close();
    act();
  }

  function showAsDialog() {
    place();
    listOf().showModal();
  }

  /** @param {Item} item */
  const entry = ({ text, act, on, icon }) =>
    act
      ? html`<button type="button" aria-pressed=${on} onClick=${() => pick(act)}>
          ${icon && html`<${Icon} name=${icon} />`}<span>${text}</span>
          ${on && html`<${Icon} name="tick" />`}
        </button>`
      : html`<p>${text}</p>`;

  return html`<button type="button" class="button ${classes}" ref=${button} aria-label=${label}
      popovertarget=${id} onClick=${pops ? undefined : showAsDialog}>
      ${children}${!label && html`<${Icon} name="down" />`}
    </button>
    ${
      pops
        ? html`<div class="menu" id=${id} popover="auto" onBeforeToggle=${place}>${used && items.map(entry)}</div>`
        : html`<dialog class="menu" id=${id} ...${outsideTap}>${used && items.map(entry)}</dialog>`
    }`;
}
