// The exhibit's own account of itself, whose phrases lead to steps.
/** @import { PanelProps } from "./panels.js" */

import { ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { commandsOf } from "../core/commands.js";

/** @param {PanelProps} props */
export function Explanation({ run, controller }) {
  const { explanation } = run.exhibit;
  const __html = controller.source.fixed
    ? explanation.replace(/<\/?a\b[^>]*>/g, "")
    : explanation.replaceAll('href="/', `href="${ROOT}/`);

  /** @param {MouseEvent & {target: Element}} event */
  function follow(event) {
    const link = event.target.closest("a")?.getAttribute("href")?.slice(ROOT.length);
    if (!link?.startsWith(`/${run.exhibit.name}?`) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    commandsOf(controller).visit(link);
  }

  return html`<div class="prose" onClick=${follow} dangerouslySetInnerHTML=${{ __html }} />`;
}
