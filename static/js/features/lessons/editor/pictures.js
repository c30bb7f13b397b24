// Pictures that are pasted, dropped or picked. One that the text asks for by name takes its place.
/** @import { Draft } from "./draft.js" */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../../../lib/api.js";
import { html } from "../../../lib/widgets/html.js";
import { storePicture } from "./picture-files.js";
import { insert, replace } from "./writing.js";

/** Where Markdown, a reference or HTML gives a picture's address. */
const ADDRESS =
  /(!\[[^\]]*\]\(\s*<?|<img\b[^>]*?\bsrc=["']?|^\[[^\]]+\]: *<?)([^)"'<>\n]*[^)"'<>\s])/gim;

/** @param {{draft: Draft, field: {current: HTMLTextAreaElement}}} props */
export function Pictures({ draft, field }) {
  const [waiting, setWaiting] = useState(0);
  const [failures, setFailures] = useState(/** @type {string[]} */ ([]));
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const queue = useRef(Promise.resolve());

  /** @param {File} file */
  async function add(file) {
    try {
      place(field.current, file.name, await storePicture(file, draft));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const advice = error.input === "password" ? " Save the lesson first, which asks for it." : "";
      setFailures((all) => [...all, `${file.name} was not added. ${error.message}${advice}`]);
    } finally {
      setWaiting((count) => count - 1);
    }
  }

  /** @param {File[]} files */
  function take(files) {
    if (draft.state.format < 2) return setFailures(["Upgrade this lesson to add pictures to it."]);
    setFailures([]);
    setWaiting((count) => count + files.length);
    for (const file of files) queue.current = queue.current.then(() => add(file));
  }

  useLayoutEffect(() => {
    const life = new AbortController();
    /** @param {Event} event @param {DataTransfer | null} data */
    function receive(event, data) {
      if (!data?.files.length) return;
      event.preventDefault();
      take([...data.files]);
    }
    /** A word processor copies its text along with a picture of that text. @param {ClipboardEvent} event */
    function pasted(event) {
      const data = event.clipboardData;
      if (!(data?.types.includes("text/html") && data.getData("text/plain"))) receive(event, data);
    }
    field.current.addEventListener("paste", pasted, life);
    // A file that is dropped beside the text would otherwise open in the editor's place.
    addEventListener("drop", (event) => receive(event, event.dataTransfer), life);
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
      life,
    );
    return () => life.abort();
  }, []);

  function pick() {
    chooser.current = Object.assign(document.createElement("input"), {
      type: "file",
      accept: "image/*",
      multiple: true,
    });
    chooser.current.onchange = () => take([...(chooser.current?.files ?? [])]);
    chooser.current.click();
  }

  return html`${failures.map((failure) => html`<p class="problem" role="alert">${failure}</p>`)}
    <p class="note" aria-live="polite">
      ${
        waiting > 0
          ? `Storing ${waiting === 1 ? "a picture" : `${waiting} pictures`}…`
          : html`Paste or drop a picture, or${" "}
              <button type="button" class="editor-link" onClick=${pick}>choose one</button>.`
      }
    </p>`;
}

/**
 * @param {HTMLTextAreaElement} field
 * @param {string} name Of the file.
 * @param {string} path
 */
function place(field, name, path) {
  const names = [name, encodeURI(name)].map((each) => `/${each.toLowerCase()}`);
  const wanted = [...field.value.matchAll(ADDRESS)].filter(([, , address]) =>
    names.some((each) => `/${address.toLowerCase().split(/[?#]/)[0]}`.endsWith(each)),
  );
  for (const { 1: before, 2: address, index } of wanted.reverse())
    replace(field, index + before.length, index + before.length + address.length, path);
  const words = name.replace(/\.\w+$/, "").replace(/[^\p{L}\p{N}]+/gu, " ");
  if (!wanted.length) insert(field, `![${words.trim()}](${path})`);
}
