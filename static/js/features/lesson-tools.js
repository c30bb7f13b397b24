// What a teacher can do with a stored lesson. Each tool's code is fetched when it is first used.
/** @import { Tool } from "./lessons/tools.js" */
import { lazy } from "../lib/widgets/lazy.js";

/** @type {Tool[]} */
export const LESSON_TOOLS = [
  {
    text: "Present to a class",
    icon: "people",
    View: lazy(async () => (await import("./classroom/start.js")).StartLecture),
  },
  {
    text: "Give as homework",
    icon: "book",
    View: lazy(async () => (await import("./homework/handout.js")).HandOut),
  },
  {
    text: "Share",
    icon: "share",
    View: lazy(async () => (await import("./lessons/share.js")).Share),
  },
  {
    text: "Download as one file",
    icon: "download",
    View: lazy(async () => (await import("./lessons/exporting.js")).LessonFile),
  },
  {
    text: "Embed",
    icon: "panels",
    View: lazy(async () => (await import("./lessons/exporting.js")).LessonEmbed),
  },
];
