// The things in a player's header, and which of them are open.
/** @import { Controller } from "./controller.js" */
/** @import { Feature } from "./features.js" */
/** @import { Action } from "./header.js" */
import { useEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { switchTheme } from "../site/theme.js";
import { Dialog } from "../widgets/dialog.js";
import { commandsOf } from "./commands.js";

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
