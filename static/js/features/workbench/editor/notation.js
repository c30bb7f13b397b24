// Colours for guarded commands. Only the server parses them; this just tells tokens apart.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const KEYWORD =
  /^(skip|if|fi|do|od|choose|such|that|print|then|else|input|in|define|proc|returns|global|end|swap)$/;
const OPERATOR = /^(and|or|not|implies|equiv|xor|div|mod|forall|exists|Sum|Product|Max|Min)$/;

const guardedCommands = StreamLanguage.define({
  startState: () => ({ comment: false, annotation: false }),
  languageData: { commentTokens: { block: { open: "/*", close: "*/" } } },
  token(stream, state) {
    if (state.comment || stream.match(/^\/[*∗]/)) {
      state.comment = !stream.match(/^.*?[*∗]\//);
      if (state.comment) stream.skipToEnd();
      return "comment";
    }
    if (stream.match(/^["“][^"“”]*["”]?/)) return "string";
    if (stream.match(/^[{}]/)) {
      state.annotation = stream.current() === "{";
      return "labelName";
    }
    if (stream.match(/^(invariant|measure\s+of\s+progress|measure|size)\s*:(?!=)/i)) {
      return "labelName";
    }
    if (stream.match(/^\d+|^(true|false)\b/)) return "literal";
    if (stream.match(/^(→|->|□|\[\]|:=|of length\b)/)) return "keyword";
    if (stream.match(/^[\p{L}_][\p{L}\d_']*/u)) {
      if (KEYWORD.test(stream.current())) return "keyword";
      if (OPERATOR.test(stream.current())) return "operator";
    } else stream.next();
    return state.annotation ? "meta" : null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, fontWeight: "700" },
  { tag: tags.operator, color: "var(--violet)" },
  { tag: tags.literal, color: "var(--blue)" },
  { tag: tags.labelName, color: "var(--teal)", fontWeight: "700" },
  { tag: tags.meta, color: "var(--teal)" },
  { tag: tags.string, color: "var(--amber)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export const notation = [guardedCommands, syntaxHighlighting(colours)];
