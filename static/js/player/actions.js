// The things in a player's header, and which of them are open.
/** @import { Controller } from "./core/controller.js" */
/** @import { IconName } from "../lib/widgets/icon.js" */
/** @import { Playable } from "./core/playback.js" */
/** @import { State } from "./core/state.js" */
/** @import { Action } from "./header.js" */
import { useLayoutEffect, useState } from "preact/hooks";
import { switchTheme } from "../lib/theme.js";
import { Dialog } from "../lib/widgets/dialog.js";
import { html } from "../lib/widgets/html.js";
import { playbackOf } from "./core/commands.js";

/**
 * @template [S=State]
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
 * @property {boolean} [teachers] Its rank counts only for a teacher.
 * @property {boolean} [alone] It is for a viewer alone, and is not offered to a class's teacher.
 * @property {string[]} [replaces] The panels that make way for it.
 * @property {(state: S) => boolean} [applies]
 * @property {boolean} [pairs] A comparison offers it too.
 */

/** @typedef {{controller: Controller, close: () => void}} FeatureProps */

/**
 * @template {Playable} P
 * @param {P} controller
 * @param {Feature<P["state"]>[]} offered
 */
export function useActions(controller, offered) {
  const { state } = controller;
  const [opened, setOpened] = useState(/** @type {string | null} */ (null));
  const [presenting, present] = usePresenting();
  const features = offered.filter(({ applies }) => applies?.(state) ?? true);

  /** @param {Feature<P["state"]>} feature */
  const isOpen = ({ parameter, label }) =>
    parameter ? parameter in state.display : label === opened;

  /**
   * @param {Feature<P["state"]>} feature
   * @param {boolean} open
   */
  function turn({ parameter, label }, open) {
    const show = () =>
      parameter
        ? controller.display({ [parameter]: open ? "1" : null })
        : setOpened((now) => (open ? label : now === label ? null : now));
    playbackOf(controller).pause();
    // Share and its like must be given the run that was just typed. Closing need not wait.
    if (open) controller.edits.apply().then(() => void show());
    else show();
  }

  /** @param {Feature<P["state"]>} feature */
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
    { label: "Present", icon: "present", key: "f", rank: "shown", teachers: true, act: present },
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
  useLayoutEffect(() => {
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
