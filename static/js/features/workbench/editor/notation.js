// Colours for guarded commands. Only the server parses them; this just tells tokens apart.
import { StreamLanguage } from "@codemirror/language";
import { DECLARING, KEYWORDS, LABELS } from "../../../lib/keywords.js";

const LABEL = new RegExp(`^(${LABELS.join("|").replaceAll(" ", "\\s+")})\\s*:(?!=)`, "i");
const DECLARATION = new RegExp(`^(${DECLARING.join("|")})(?= +\\p{L})`, "u");
const OPERATOR = /^(and|or|not|implies|equiv|xor|div|mod|forall|exists|Sum|Product|Max|Min)$/;

export const guardedCommands = StreamLanguage.define({
  startState: () => ({ comment: false, annotation: false }),
  languageData: { commentTokens: { block: { open: "/*", close: "*/" } } },
  token(stream, state) {
    if (state.comment || stream.match(/^\/[*∗]/)) {
      state.comment = !stream.match(/^.*?[*∗]\//);
      if (state.comment) stream.skipToEnd();
      return "comment";
    }
    // After code, these marks may be operators, and only the server can tell.
    const startsLine = !stream.string.slice(0, stream.pos).trim();
    if (stream.match(startsLine ? /^(\/\/|--).*/ : /^(\/\/|--) +\p{L}{2,} .*/u)) return "comment";
    if (stream.match(DECLARATION)) return "keyword";
    if (stream.match(/^["“][^"“”]*["”]?/)) return "string";
    if (stream.match(/^[{}]/)) {
      state.annotation = stream.current() === "{";
      return "labelName";
    }
    if (stream.match(LABEL)) return "labelName";
    if (stream.match(/^\d+|^(true|false)\b/)) return "literal";
    if (stream.match(/^(→|->|□|\[\]|:=)/)) return "keyword";
    if (stream.match(/^[\p{L}_][\p{L}\d_']*/u)) {
      if (OPERATOR.test(stream.current())) return "operatorKeyword";
      if (KEYWORDS.includes(stream.current())) return "keyword";
    } else stream.next();
    return state.annotation ? "meta" : null;
  },
});
