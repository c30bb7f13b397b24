// The things in a player's header, and which of them are open.
/** @import { Controller } from "./core/controller.js" */
/** @import { IconName } from "../lib/widgets/icon.js" */
/** @import { State } from "./core/state.js" */
/** @import { Action } from "./header.js" */
import { useEffect, useState } from "preact/hooks";
import { switchTheme } from "../lib/theme.js";
import { Dialog } from "../lib/widgets/dialog.js";
import { html } from "../lib/widgets/html.js";
import { commandsOf } from "./core/commands.js";

/**
 * @typedef {object} Feature
 * @property {string} label
 * @property {IconName} icon
 * @property {import("preact").ComponentType<any>} View It is given `FeatureProps`.
 * @property {"dialog" | "banner" | "side" | "near"} [place] By default a dialog. A banner is under the
 *   sentence, and the side is above the panels. Near is whichever of those is in sight of the
 *   picture.
 * @property {string} [parameter] It is open while the link has this; see `DISPLAY` in state.js.
 * @property {string} [key]
 * @property {"primary" | "shown"} [rank] Without one, it is in the header's menu.
 * @property {boolean} [alone] It is for a viewer alone, and is not offered to a class's teacher.
 * @property {string[]} [replaces] The panels that make way for it.
 * @property {(state: State) => boolean} [applies]
 * @property {boolean} [pairs] A comparison offers it too.
 */

/** @typedef {{controller: Controller, close: () => void}} FeatureProps */

/**
 * @param {Controller} controller
 * @param {Feature[]} offered
 */
export function useActions(controller, offered) {
  const { state } = controller;
  const [opened, setOpened] = useState(/** @type {string | null} */ (null));
  const [presenting, present] = usePresenting();
  const features = offered.filter(({ applies }) => applies?.(state) ?? true);

  /** @param {Feature} feature */
  const isOpen = ({ parameter, label }) =>
    parameter ? parameter in state.display : label === opened;

  /**
   * @param {Feature} feature
   * @param {boolean} open
   */
  function turn({ parameter, label }, open) {
    commandsOf(controller).pause();
    if (parameter) controller.display({ [parameter]: open ? "1" : null });
    else setOpened((now) => (open ? label : now === label ? null : now));
  }

  /** @param {Feature} feature */
  function view(feature) {
    const { View, label, place = "dialog" } = feature;
    const close = () => turn(feature, false);
    const body = html`<${View} key=${label} controller=${controller} close=${close} />`;
    return place === "dialog"
      ? html`<${Dialog} key=${label} title=${label} close=${close}>${body}<//>`
      : body;
  }

  /** @type {Action[]} */
  const actions = [
    ...features.map((feature) => ({
      ...feature,
      on: feature.parameter ? isOpen(feature) : undefined,
      act: () => turn(feature, !isOpen(feature)),
    })),
    { label: "Present", icon: "present", key: "f", rank: "shown", act: present },
    { label: "Light or dark", icon: "moon", key: "d", act: switchTheme },
  ];
  const open = features.filter(isOpen);
  return {
    actions,
    presenting,
    present,
    replaced: open.flatMap(({ replaces = [] }) => replaces),
    /** @param {Feature["place"]} where */
    at: (where) => open.filter(({ place = "dialog" }) => place === where).map(view),
  };
}

/** Large type, and the full screen where the browser has one to give. */
function usePresenting() {
  const [presenting, setPresenting] = useState(false);
  useEffect(() => {
    const left = () => document.fullscreenElement || setPresenting(false);
    document.addEventListener("fullscreenchange", left);
    return () => document.removeEventListener("fullscreenchange", left);
  }, []);
  function toggle() {
    setPresenting(!presenting);
    if (!presenting && document.fullscreenEnabled) document.documentElement.requestFullscreen();
    else if (presenting && document.fullscreenElement) document.exitFullscreen();
  }
  return /** @type {const} */ ([presenting, toggle]);
}
