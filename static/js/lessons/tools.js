// What a teacher can do with a stored lesson. Each tool's code is fetched when it is first used.
/** @import { IconName } from "../widgets/icon.js" */
/** @import { Item } from "../widgets/menu.js" */
import { useState } from "preact/hooks";
import { html } from "../html.js";
import { Dialog } from "../widgets/dialog.js";
import { lazy } from "../widgets/lazy.js";

/** @typedef {{id: string, title: string, secret?: string}} ToolProps `secret` is its edit key. */

/** @type {{text: string, icon: IconName, View: import("preact").ComponentType<ToolProps>}[]} */
const TOOLS = [
  {
    text: "Present to a class",
    icon: "people",
    View: lazy(async () => (await import("./present.js")).Present),
  },
  {
    text: "Give as homework",
    icon: "book",
    View: lazy(async () => (await import("../homework/handout.js")).HandOut),
  },
  { text: "Share", icon: "share", View: lazy(async () => (await import("./share.js")).Share) },
  {
    text: "Download as one file",
    icon: "download",
    View: lazy(async () => (await import("../export/lesson.js")).LessonFile),
  },
  {
    text: "Embed",
    icon: "panels",
    View: lazy(async () => (await import("../export/lesson.js")).LessonEmbed),
  },
];

/**
 * The tools as a menu's items, and the dialog of the one that is open.
 * @param {ToolProps | null} lesson Null until it is stored.
 * @returns {[Item[], unknown]}
 */
export function useTools(lesson) {
  const [open, setOpen] = useState(/** @type {(typeof TOOLS)[number] | null} */ (null));
  const items = TOOLS.map((tool) => ({ ...tool, act: () => setOpen(tool) }));
  const dialog =
    open &&
    lesson &&
    html`<${Dialog} title=${open.text} close=${() => setOpen(null)}><${open.View} ...${lesson} /><//>`;
  return [items, dialog];
}
