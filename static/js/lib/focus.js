// Keeps the keyboard's place. When a focused element is removed or hidden, as a button is once its
// question is answered, a browser drops the focus, and a screen reader starts again from the top.

/** The focus goes to the nearest thing around that element which is still on show. */
export function keepFocus() {
  /** The focused element, and then its ancestors. @type {HTMLElement[]} */
  let trail = [];

  function recover() {
    // A page in a frame must not take the focus back from the page around it.
    if (!document.hasFocus()) return;
    const nearest = trail.find((element) => element.getClientRects().length > 0);
    if (!nearest || nearest === trail[0] || nearest === document.body) return;
    if (!nearest.hasAttribute("tabindex")) {
      nearest.tabIndex = -1;
      nearest.addEventListener("blur", () => nearest.removeAttribute("tabindex"), { once: true });
    }
    nearest.focus({ preventScroll: true });
  }

  // Removing and hiding both change its size. The wait lets a component pick a better place first.
  const watcher = new ResizeObserver(() => setTimeout(recover));
  document.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((target) => target instanceof HTMLElement);
    watcher.disconnect();
    watcher.observe(trail[0]);
    // An element that goes before it was first measured is never reported.
    requestAnimationFrame(() => setTimeout(recover));
  });
}
