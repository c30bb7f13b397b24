// The notation's words, from the list that its parser reads.
import words from "../../../webapp/language/reading/keywords.json" with { type: "json" };

export const KEYWORDS = [...words.keywords, ...words.phrases.flatMap((each) => each.split(" "))];
/** These are keywords only before a name. */
export const DECLARING = words.declaring;
/** Those that may come before a colon in an annotation. */
export const LABELS = [...words.invariant, ...words.measure, ...words.measureOrAssertion];
