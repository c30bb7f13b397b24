// The menu of what can be done with a stored lesson. features/lesson-tools.js lists the tools.
/** @import { IconName } from "../../lib/widgets/icon.js" */
/** @import { Item } from "../../lib/widgets/menu.js" */
import { useState } from "preact/hooks";
import { Dialog } from "../../lib/widgets/dialog.js";
import { html } from "../../lib/widgets/html.js";

/** @typedef {{id: string, title: string, secret?: string}} ToolProps `secret` is its edit key. */

/** @typedef {{text: string, icon: IconName, View: import("preact").ComponentType<ToolProps>}} Tool */

/**
 * The tools as a menu's items, and the dialog of the one that is open.
 * @param {Tool[]} tools
 * @param {ToolProps | null} lesson Null until it is stored.
 * @returns {[Item[], unknown]}
 */
export function useTools(tools, lesson) {
  const [open, setOpen] = useState(/** @type {Tool | null} */ (null));
  const items = tools.map((tool) => ({ ...tool, act: () => setOpen(tool) }));
  const dialog =
    open &&
    lesson &&
    html`<${Dialog} title=${open.text} close=${() => setOpen(null)}><${open.View} ...${lesson} /><//>`;
  return [items, dialog];
}
