// The slider over a run's steps, with its notable ones marked.
/** @import { Playable } from "./core/playback.js" */
import { useState } from "preact/hooks";
import { grouped } from "../lib/numbers.js";
import { useSize } from "../lib/widgets/hooks.js";
import { html } from "../lib/widgets/html.js";
import { playbackOf } from "./core/commands.js";

const NOTCHES = 10_000n;
/** Marks nearer than this share of the track, or this many pixels, would be too close to tap. */
const APART = { share: 0.11, pixels: 30 };

/** @param {{controller: Playable}} props */
export function Scrubber({ controller }) {
  const { frame, extent, conceal } = controller.state;
  const commands = playbackOf(controller);
  const [track, { width }] = useSize();
  const apart = Math.max(APART.share, width && APART.pixels / width);
  // The scale holds still during a drag, although a run of unknown length grows under it.
  const [drag, setDrag] = useState(/** @type {{span: bigint, notch: string} | null} */ (null));
  const first = BigInt(extent.first ?? 0);
  const along = (/** @type {string} */ count) => BigInt(count) - first;
  const step = along(frame.step);
  const reached = along(BigInt(frame.step) > BigInt(extent.reached) ? frame.step : extent.reached);
  const span = drag?.span ?? (extent.last ? along(extent.last) || 1n : (reached * 5n) / 4n + 10n);
  const notches = span < NOTCHES ? span : NOTCHES;
  /** @param {bigint} at */
  const shareOf = (at) => Math.min(1, Number(at) / Number(span));
  /** @param {string} notch */
  const stepAt = (notch) => String(first + (BigInt(notch) * span) / notches);

  /** @param {{currentTarget: HTMLInputElement}} event */
  function slide({ currentTarget: { value } }) {
    setDrag({ span, notch: value });
    commands.scrub(stepAt(value));
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  async function release({ currentTarget: { value } }) {
    await commands.settle(stepAt(value));
    setDrag(null);
  }

  /** @type {(typeof extent.marks[number] & {share: number})[]} */
  const marks = [];
  for (const mark of extent.marks.toSorted((a, b) => Number(b.failure) - Number(a.failure))) {
    const share = shareOf(along(mark.step));
    if (marks.every((other) => Math.abs(other.share - share) > apart))
      marks.push({ ...mark, share });
  }

  const notch = drag?.notch ?? String((step * notches) / span);
  const style = { "--at": Number(notch) / Number(notches), "--known": shareOf(reached) };
  return html`<div class="scrubber" ref=${track} style=${style}>
    ${
      !conceal &&
      marks.map(
        ({ step, text, failure, share }) => html`<button
          type="button"
          class="mark ${failure ? "failure" : ""} ${share > 0.6 ? "late" : ""}"
          style=${{ "--share": share }}
          aria-label="Go to: ${text}"
          onClick=${() => commands.goTo({ step })}
        ><i>${failure ? "✗" : "▼"}</i><span>${text}</span></button>`,
      )
    }
    <input
      type="range"
      aria-label="Step"
      aria-valuetext="step ${grouped(frame.step)}"
      max=${String(notches)}
      value=${notch}
      disabled=${conceal}
      onInput=${slide}
      onChange=${release}
    />
  </div>`;
}
