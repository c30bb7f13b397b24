// The comparisons that a player offers for the run on screen.
/** @import { FeatureProps } from "../../player/actions.js" */

import { amend, ROOT } from "../../lib/links.js";
import { html } from "../../lib/widgets/html.js";
import { pairLink } from "./state.js";

/** @param {FeatureProps} props */
export function Offer({ controller }) {
  const { link, flaw, exhibit } = controller.state.run;
  const mended = {
    title: "Beside the right program",
    link: pairLink(amend(link, { flaw: null }), link),
  };
  const another = { title: "Beside any other run…", link: pairLink(link, link) };
  const groups = {
    "This run": flaw ? [mended, another] : [another],
    "Ready pairs": exhibit.comparisons,
  };
  return Object.entries(groups).map(
    ([heading, offers]) =>
      offers.length > 0 &&
      html`<section class="offers">
        <h3>${heading}</h3>
        ${offers.map(({ title, link }) => html`<a class="button" href=${ROOT + link}>${title}</a>`)}
      </section>`,
  );
}
