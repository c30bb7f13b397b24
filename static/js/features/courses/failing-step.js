// A student's program in a live player. It is apart, so that the grid loads without the player.
import { html } from "../../lib/widgets/html.js";
import { socketSource } from "../../player/core/source.js";
import { PlayerFigure } from "../lessons/figure.js";

/** @param {{link: string}} props */
export const FailingStep = ({ link }) =>
  html`<${PlayerFigure} block=${{ link }} source=${socketSource} />`;
