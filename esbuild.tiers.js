// esbuild makes a chunk for each set of importers, which would cut the player into thirty files and
// cost a round trip for every six. Here, whatever imports a part of a tier imports all of it, so
// that each tier is one chunk.
import { readFile } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";

const CORE = ["static/js/pages/player.js", "static/js/scenes/hanoi/scene.js"];
// A module is in the first that it matches, and imports from no later one. A page that only draws
// thus gets no Preact, and one with no player opens no socket.
const TIERS = [
  /js\/(stage\/|scenes\/|lib\/(?!connection|widgets))/,
  /js\/lib\/widgets\/|preact|htm\//,
  /./,
];

/** `inputs` is a metafile's graph of modules. */
export function tiers(inputs) {
  const importsOf = (file) =>
    inputs[file].imports
      .filter(({ kind, external }) => kind === "import-statement" && !external)
      .map(({ path }) => path);
  const core = new Set(CORE.flatMap(importsOf));
  for (const file of core) for (const next of importsOf(file)) core.add(next);
  const tierOf = (file) => (core.has(file) ? TIERS.findIndex((tier) => tier.test(file)) : -1);
  const importing = (paths) => paths.map((path) => `import ${JSON.stringify(path)};`).join("");

  return {
    name: "tiers",
    setup(build) {
      build.onResolve({ filter: /^tier:/ }, ({ path }) => ({ path, namespace: "tier" }));
      build.onLoad({ filter: /./, namespace: "tier" }, ({ path }) => {
        const members = [...core].filter((file) => `tier:${tierOf(file)}` === path);
        return { contents: importing(members.map((file) => resolve(file))), resolveDir: "." };
      });
      build.onLoad({ filter: /static.js./ }, async ({ path }) => {
        const file = relative(".", path).replaceAll(sep, "/");
        const used = importsOf(file).map(tierOf);
        const others = used.filter((tier) => tier >= 0 && tier !== tierOf(file));
        const contents = await readFile(path, "utf8");
        return { contents: importing(others.map((tier) => `tier:${tier}`)) + contents };
      });
    },
  };
}
