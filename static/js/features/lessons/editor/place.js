// Where in a lesson the teacher is looking, which is where a new block goes.
import { caretLine, selectLine } from "./writing.js";

export class Place {
  /** What was used last: a player or slide of the preview, the preview, or the text. @type {Element | null} */
  #used = null;
  /** Whether a block has been added since, so that the next one follows it. */
  #added = false;
  /** @type {Element | undefined} */
  #followed;

  /**
   * @param {{current: HTMLTextAreaElement}} field
   * @param {{current: HTMLElement}} preview
   */
  constructor(field, preview) {
    this.field = field;
    this.preview = preview;
  }

  /** Takes note of a press or a scroll by hand. @param {Event} event */
  note = ({ type, target, currentTarget }) => {
    const pressed = type !== "wheel" && type !== "touchmove";
    const block = pressed && /** @type {Element} */ (target).closest("[data-line]");
    const used = block || /** @type {Element} */ (currentTarget);
    if (used !== this.#used || !block) this.#added = false;
    if (used !== this.field.current) this.#followed = undefined;
    this.#used = used;
  };

  /** The line after whose paragraph a block would go. 0 is for a lesson not yet touched. */
  line() {
    const [field, preview, used] = [this.field.current, this.preview.current, this.#used];
    if (!used) return 0;
    if (this.#added) return caretLine(field);
    if (used === field) return lineOnShow(field);
    if (used.matches("figure")) return lineOf(used);
    const slides = [...preview.querySelectorAll("section[data-line]")];
    const { top, height } = preview.getBoundingClientRect();
    const index =
      used === preview
        ? slides.findLastIndex((slide) => slide.getBoundingClientRect().top < top + height / 3)
        : slides.indexOf(used);
    if (index < 0) return caretLine(field);
    const end = slides[index + 1] ? lineOf(slides[index + 1]) - 1 : undefined;
    const lines = field.value.split("\n").slice(0, end);
    return lines.findLastIndex((line) => /[^\s-]/.test(line)) + 1;
  }

  /** Puts the caret there, for a block to be inserted. */
  take() {
    const field = this.field.current;
    const end = field.value.split("\n", this.line() || undefined).join("\n").length;
    field.setSelectionRange(end, end);
    this.#used ??= field;
    this.#added = true;
  }

  /** While the teacher is in the text, brings the caret's slide or player into the preview. */
  follow = () => {
    const [field, preview] = [this.field.current, this.preview.current];
    if (this.#used !== field || !preview.clientHeight) return;
    const line = caretLine(field);
    const block = [...preview.querySelectorAll("[data-line]")].findLast(
      (each) => lineOf(each) <= line,
    );
    if (block !== this.#followed) block?.scrollIntoView();
    this.#followed = block;
  };

  /** Goes back to where an editor that has closed was. @param {number} line */
  resume(line) {
    const field = this.field.current;
    selectLine(field, line);
    field.selectionStart = field.selectionEnd;
    [this.#used, this.#added] = [field, true];
  }
}

/** @param {Element} element */
const lineOf = (element) => Number(element.getAttribute("data-line"));

/**
 * The caret's line, unless it has been scrolled out of sight, and then the one in the middle.
 * Lines wrap, so their heights are measured in a hidden copy of the field.
 * @param {HTMLTextAreaElement} field
 */
function lineOnShow(field) {
  const { clientWidth, clientHeight, scrollTop, scrollHeight } = field;
  const [caret, lines] = [caretLine(field), field.value.split("\n")];
  if (scrollHeight <= clientHeight) return caret;
  const copy = /** @type {HTMLTextAreaElement} */ (field.cloneNode());
  Object.assign(copy.style, { position: "fixed", visibility: "hidden", overflow: "hidden" });
  Object.assign(copy.style, { width: `${clientWidth}px`, height: 0, minHeight: 0, border: 0 });
  field.after(copy);
  /** @param {number} line */
  function bottom(line) {
    copy.value = lines.slice(0, line).join("\n");
    return copy.scrollHeight - scrollTop;
  }
  const seen = bottom(caret) > 0 && bottom(caret - 1) < clientHeight;
  let [low, high] = seen ? [caret, caret] : [1, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (bottom(middle) < clientHeight / 2) low = middle + 1;
    else high = middle;
  }
  copy.remove();
  return low;
}
