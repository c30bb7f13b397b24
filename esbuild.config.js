// Every file in static/js/pages and static/css/pages is an entry point.
import { cp, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { tiers } from "./esbuild.tiers.js";

const outdir = "static/dist";
const shared = { bundle: true, minify: true, charset: "utf8", target: "es2022", outdir };

await rm(outdir, { recursive: true, force: true });
const pages = {
  ...shared,
  entryPoints: ["static/js/pages/*.js"],
  format: "esm",
  splitting: true,
  chunkNames: "chunks/[name]-[hash]",
  metafile: true,
};
const survey = await build({ ...pages, write: false });
const { metafile } = await build({ ...pages, plugins: [tiers(survey.metafile.inputs)] });
await build({
  ...shared,
  entryPoints: ["static/css/pages/*.css"],
  loader: { ".svg": "dataurl" },
  target: ["chrome114", "firefox125", "safari17"],
});
// A file that works offline, and a worker, each need all their code in one piece.
for (const [entries, folder] of [
  ["static/js/pages/offline/*.js", "offline"],
  ["static/js/pages/workers/*.js", "workers"],
]) {
  await build({ ...shared, entryPoints: [entries], format: "esm", outdir: `${outdir}/${folder}` });
}
await cp("static/icon.svg", `${outdir}/icon.svg`);

// A page preloads all the modules that it needs at once, sparing a round trip for each import.
const needs = (output) => [
  output,
  ...metafile.outputs[output].imports
    .filter(({ kind }) => kind === "import-statement")
    .flatMap(({ path }) => needs(path)),
];
const modules = Object.entries(metafile.outputs)
  .filter(([, { entryPoint }]) => entryPoint)
  .map(([output, { entryPoint }]) => [
    entryPoint.replace("static/js/", ""),
    [...new Set(needs(output))].map((path) => path.replace(`${outdir}/`, "")),
  ]);
await writeFile(`${outdir}/modules.json`, JSON.stringify(Object.fromEntries(modules)));
