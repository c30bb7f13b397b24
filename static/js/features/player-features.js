// What a player offers beyond stepping. Each feature's code is fetched when it is first used.
/** @import { Feature } from "../player/actions.js" */

import { lazy } from "../lib/widgets/lazy.js";
import { editing } from "./lessons/sent-steps.js";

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
    View: lazy(async () => (await import("./questions/predict.js")).Predict),
  },
  {
    label: "Be the call",
    alone: true,
    icon: "hand",
    parameter: "be",
    replaces: ["listing", "tree", "stack"],
    applies: ({ run }) => run.exhibit.panels.includes("stack"),
    View: lazy(async () => (await import("./questions/be-the-call.js")).BeTheCall),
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
    View: lazy(async () => (await import("./workbench/editor/editor.js")).Editor),
  },
  {
    label: "Edit",
    icon: "edit",
    key: "e",
    rank: "shown",
    place: "banner",
    applies: ({ run, conceal }) => Boolean(run.starter) && !run.me.length && !conceal,
    View: lazy(async () => (await import("./workbench/starter.js")).Starter),
  },
  {
    label: "Check",
    icon: "tick",
    key: "c",
    rank: "shown",
    place: "banner",
    parameter: "check",
    applies: ({ run, conceal }) =>
      (run.source !== null || run.exhibit.panels.includes("invariant")) && !conceal,
    View: lazy(async () => (await import("./workbench/check/check.js")).Check),
  },
  {
    label: "Derive it",
    icon: "hand",
    parameter: "derive",
    applies: ({ run }) => run.exhibit.derivable,
    View: lazy(async () => (await import("./workbench/derive/derive.js")).Derive),
  },
  {
    label: "Share",
    icon: "share",
    key: "s",
    rank: "shown",
    pairs: true,
    View: lazy(async () => (await import("../player/share.js")).Share),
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
    View: lazy(async () => (await import("./lessons/adding.js")).AddToLesson),
  },
  {
    label: "Export",
    teachers: true,
    icon: "download",
    rank: "shown",
    alone: true,
    View: lazy(async () => (await import("./export/dialog.js")).Export),
  },
  {
    label: "Compare",
    teachers: true,
    alone: true,
    icon: "compare",
    rank: "shown",
    View: lazy(async () => (await import("./compare/offer.js")).Offer),
  },
  {
    label: "Start a class",
    teachers: true,
    icon: "people",
    alone: true,
    rank: "primary",
    View: lazy(async () => (await import("./classroom/start.js")).StartClass),
  },
];

/** A class has its own questions, and is already started. */
export const LEADERS_FEATURES = FEATURES.filter(({ alone }) => !alone);
