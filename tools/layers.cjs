// The layers of static/js, for dependency-cruiser. Each imports only from those before it.
const LAYERS = [
  "lib/(?!widgets/)",
  "lib/widgets/",
  "stage/",
  "scenes/parts/",
  "scenes/(?!parts/)",
  "player/core/",
  "player/panels/",
  "player/[^/]+$",
  "features/questions/",
  "features/workbench/",
  "features/challenges/",
  "features/compare/",
  "features/export/",
  "features/offline/",
  "features/lessons/",
  "features/homework/",
  "features/classroom/",
  "features/courses/",
  "features/[^/]+$",
  "pages/",
].map((layer) => `^static/js/${layer}`);

const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((path, i) =>
      rule("imports-a-later-layer", { path }, { path: LAYERS.slice(i + 1) }),
    ),
    rule("in-no-layer", { path: "^static/js/" }, { path: "^static/js/", pathNot: LAYERS }),
    rule("cycle", {}, { circular: true }),
    rule(
      "imports-another-scene",
      { path: "^static/js/scenes/([^/]+)/" },
      { path: "^static/js/scenes/", pathNot: "^static/js/scenes/($1|parts)/" },
    ),
    rule(
      "needs-no-components",
      { path: "^static/js/(stage|scenes|player/core)/" },
      { path: "^static/js/lib/widgets/|preact" },
    ),
  ],
  options: { doNotFollow: "node_modules", exclude: "\\.test\\.js$" },
};
