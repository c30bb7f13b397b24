// What a player offers beyond stepping. Each feature's code is fetched when it is first used.
/** @import { IconName } from "../widgets/icon.js" */
/** @import { State } from "./state.js" */
import { editing } from "../lessons/inbox.js";
import { lazy } from "../widgets/lazy.js";

/**
 * @typedef {object} Feature
 * @property {string} label
 * @property {IconName} icon
 * @property {import("preact").ComponentType<any>} View It is given `FeatureProps`.
 * @property {"dialog" | "banner" | "side" | "near"} [place] By default a dialog. A banner is under the
 *   sentence, and the side is above the panels. Near is whichever of those is in sight of the
 *   picture.
 * @property {string} [parameter] It is open while the link has this; see `DISPLAY` in state.js.
 * @property {string} [key]
 * @property {"primary" | "shown"} [rank] Without one, it is in the header's menu.
 * @property {boolean} [alone] It is for a viewer alone, and is not offered to a class's teacher.
 * @property {string[]} [replaces] The panels that make way for it.
 * @property {(state: State) => boolean} [applies]
 * @property {boolean} [pairs] A comparison offers it too.
 */

/** @typedef {{controller: import("./controller.js").Controller, close: () => void}} FeatureProps */

/** @type {Feature[]} */
export const FEATURES = [
  {
    label: "Predict",
    alone: true,
    icon: "question",
    key: "p",
    rank: "shown",
    place: "near",
    parameter: "predict",
    View: lazy(async () => (await import("../questions/predict.js")).Predict),
  },
  {
    label: "Be the call",
    alone: true,
    icon: "hand",
    parameter: "be",
    replaces: ["listing", "tree", "stack"],
    applies: ({ run }) => run.exhibit.panels.includes("stack"),
    View: lazy(async () => (await import("../questions/be-the-call.js")).BeTheCall),
  },
  {
    label: "Edit",
    icon: "edit",
    key: "e",
    rank: "shown",
    place: "side",
    parameter: "edit",
    replaces: ["listing"],
    applies: ({ run, conceal }) => run.source !== null && !conceal,
    View: lazy(async () => (await import("../workbench/editor/editor.js")).Editor),
  },
  {
    label: "Check",
    icon: "tick",
    key: "c",
    rank: "shown",
    place: "banner",
    parameter: "check",
    applies: ({ run, conceal }) => run.exhibit.panels.includes("invariant") && !conceal,
    View: lazy(async () => (await import("../workbench/check/check.js")).Check),
  },
  {
    label: "Derive it",
    icon: "hand",
    parameter: "derive",
    applies: ({ run }) => run.exhibit.derivable,
    View: lazy(async () => (await import("../workbench/derive/derive.js")).Derive),
  },
  {
    label: "Share",
    icon: "share",
    key: "s",
    rank: "shown",
    pairs: true,
    View: lazy(async () => (await import("./share.js")).Share),
  },
  {
    label: "Add to lesson",
    alone: true,
    icon: "book",
    key: "l",
    place: "banner",
    get rank() {
      return editing() ? "shown" : undefined;
    },
    View: lazy(async () => (await import("../lessons/adding.js")).AddToLesson),
  },
  {
    label: "Export",
    icon: "download",
    rank: "shown",
    alone: true,
    View: lazy(async () => (await import("../export/dialog.js")).Export),
  },
  {
    label: "Compare",
    alone: true,
    icon: "compare",
    rank: "shown",
    View: lazy(async () => (await import("../compare/offer.js")).Offer),
  },
  {
    label: "Start a class",
    icon: "people",
    alone: true,
    rank: "primary",
    View: lazy(async () => (await import("../classroom/start.js")).StartClass),
  },
];
