// The worksheet's page. The server draws the sheets again whenever a setting changes.
const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));

form.addEventListener("change", ({ target }) => {
  // The fragment gives the focus back to the same field.
  form.action = `#${/** @type {HTMLElement} */ (target).id}`;
  form.requestSubmit();
});
document.getElementById("print")?.addEventListener("click", () => print());

export {};
