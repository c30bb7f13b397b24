// Making something on a server that may ask for its password first.
/** @import { ComponentChildren } from "preact" */
import { useLayoutEffect } from "preact/hooks";
import { useAttempt } from "../../lib/widgets/attempt.js";
import { html } from "../../lib/widgets/html.js";

/**
 * Calls `create` at once, or from a button with `label`, and again with a password if one is needed.
 * @param {{create: (password: string) => Promise<unknown>, label?: string}} props
 */
export function Creating({ create, label }) {
  const { start, busy, error } = useAttempt(create);
  useLayoutEffect(() => void (label || start("")), []);
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function submit(event) {
    event.preventDefault();
    start(String(new FormData(event.currentTarget).get("password") ?? ""));
  }
  if (busy) return html`<progress aria-label="Working" />`;
  return html`<form class="lesson-form" onSubmit=${submit}>
    ${error && html`<p class="problem" role="alert">${error.message}</p>`}
    ${
      error?.input === "password" &&
      html`<label>Server’s password
        <input class="field" type="password" name="password" required ref=${focus} />
      </label>`
    }
    ${(label || error) && html`<button class="button primary">${label ?? "Continue"}</button>`}
  </form>`;
}

/** @param {HTMLElement | null} field */
const focus = (field) => field?.focus();
