// The colours of a program's text, in any language.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

export const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: [tags.keyword, tags.standard(tags.typeName)], fontWeight: "700" },
    { tag: [tags.operatorKeyword, tags.processingInstruction], color: "var(--violet)" },
    { tag: tags.function(tags.definition(tags.variableName)), color: "var(--teal)" },
    { tag: [tags.literal, tags.null], color: "var(--blue)" },
    { tag: tags.labelName, color: "var(--teal)", fontWeight: "700" },
    { tag: tags.meta, color: "var(--teal)" },
    { tag: [tags.string, tags.character], color: "var(--amber)" },
    { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  ]),
);
