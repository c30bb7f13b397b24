// What a player and a comparison both put around their runs: actions, their keys, and dialogs.
/** @import { Playable } from "./core/playback.js" */
/** @import { Feature } from "./actions.js" */
/** @import { Binding } from "./keys.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../lib/widgets/html.js";
import { useActions } from "./actions.js";
import { GoTo } from "./goto.js";
import { KeySheet, press } from "./keys.js";

/**
 * @template {Playable} P
 * @param {P} controller
 * @param {object} options
 * @param {Feature<P["state"]>[]} options.features
 * @param {Binding[]} options.bindings These win over the keys of the actions.
 * @param {{current: HTMLElement | null}} options.root It hears the keys, unless `page` is set.
 * @param {boolean} options.page The whole page hears them.
 * @param {boolean} [options.passive] Nothing hears them.
 * @param {(key: string) => boolean} [options.pressFirst] Is offered each key, and may use it up.
 */
export function useControls(controller, options) {
  const { features, bindings, root, page, passive, pressFirst } = options;
  const keys = useRef(bindings);
  const [Sheet] = useState(() => () => html`<${KeySheet} bindings=${keys.current} />`);
  const { actions, presenting, present, replaced, at } = useActions(controller, [
    ...features,
    { label: "Go to", icon: "end", key: "g", View: GoTo, applies: ({ conceal }) => !conceal },
    { label: "Keys", icon: "keys", key: "?", View: Sheet },
  ]);
  keys.current = [
    ...bindings,
    ...actions.flatMap(({ key, label, act }) => (key ? [{ keys: [key], text: label, act }] : [])),
  ];

  useLayoutEffect(() => {
    if (passive) return;
    const target = page ? document.documentElement : root.current;
    /** @param {KeyboardEvent} event */
    const pressed = (event) => press(event, keys.current, pressFirst);
    target?.addEventListener("keydown", pressed);
    return () => target?.removeEventListener("keydown", pressed);
  }, [controller, page, passive]);

  return {
    actions,
    presenting,
    replaced,
    at,
    askForStep: actions.find(({ key }) => key === "g")?.act,
    /** What lies over everything else. */
    floating: html`
      ${presenting && html`<button type="button" class="button leave" onClick=${present}>Stop presenting</button>`}
      ${at("dialog")}`,
  };
}

/** The names of the modes that are on, as a class. @param {Record<string, boolean>} modes */
export const classOf = (modes) =>
  Object.keys(modes)
    .filter((mode) => modes[mode])
    .join(" ");
