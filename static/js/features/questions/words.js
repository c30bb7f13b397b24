// A question's words. Those with maths or code come with HTML, which the server made.
import { useLayoutEffect, useRef } from "preact/hooks";
import { ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";

/** @param {{text: string, typeset?: Record<string, string>}} props */
export function Words({ text, typeset = {} }) {
  const markup = Object.hasOwn(typeset, text) ? typeset[text] : "";
  const holder = useMarkup(markup);
  return markup
    ? html`<span class="typeset" ref=${holder} dangerouslySetInnerHTML=${{ __html: markup }} />`
    : text;
}

/** For an element that holds such HTML, whose paths lack the server's prefix. @param {string} markup */
export function useMarkup(markup) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    for (const link of holder.current?.querySelectorAll("a") ?? []) {
      const path = link.getAttribute("href") ?? "";
      if (/^\/(?!\/)/.test(path)) link.href = ROOT + path;
      // Following a link should not cost readers their place, or a class its slide.
      if (!path.startsWith("#")) link.target = "_blank";
    }
    for (const picture of (ROOT && holder.current?.querySelectorAll("img[src^='/']")) || [])
      picture.setAttribute("src", ROOT + picture.getAttribute("src"));
    for (const code of holder.current?.querySelectorAll("pre") ?? [])
      if (!code.closest("button")) code.tabIndex = 0;
  }, [markup]);
  return holder;
}
