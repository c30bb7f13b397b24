// A component whose code is fetched when it is first shown.

import { useLoaded } from "./hooks.js";
import { html } from "./html.js";

/**
 * @param {() => Promise<import("preact").ComponentType<any>>} load
 * @returns {import("preact").FunctionComponent<any>}
 */
export const lazy = (load) => (props) => {
  const { value: Loaded, error } = useLoaded(load, load);
  if (error) return html`<p class="problem" role="alert">This could not load. Reload the page.</p>`;
  return Loaded ? html`<${Loaded} ...${props} />` : null;
};
