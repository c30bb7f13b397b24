// Builds static/dist. Every file in static/js/pages and static/css/pages is an entry point.
import { readFileSync } from "node:fs";
import { cp, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { bundle } from "lightningcss";
import { build } from "rolldown";
import { viteDynamicImportVarsPlugin, viteImportGlobPlugin } from "rolldown/experimental";

const DIST = "static/dist";
/** The oldest browsers that are supported. static/css/lib/base.css tells older ones so. */
const BROWSERS = { safari: 16, ios: 16, chrome: 111, firefox: 121 };

// Left alone, a bundler makes a chunk for each set of importers, which would cut the player into
// thirty files. A module joins the first group that it matches, with all that it imports, so a page
// that only draws gets no Preact, and one with no player opens no socket.
const AT_START = ["$initial"];
const GROUPS = [
  { name: "drawing", test: /js.(lib.(?!connection|widgets)|stage.|scenes.load)/, tags: AT_START },
  { name: "widgets", test: /js.lib.widgets./, tags: AT_START },
  { name: "player", test: /js.(lib.connection|player.|features.player-)/, tags: AT_START },
  { name: "parts", test: /js.scenes.parts./ },
];

const filesIn = async (folder, ending) =>
  (await readdir(folder)).filter((name) => name.endsWith(ending)).map((name) => join(folder, name));

const scripts = (input, output) =>
  build({
    input,
    // These find the modules that an import with a variable in its path may mean.
    plugins: [viteDynamicImportVarsPlugin(), viteImportGlobPlugin()],
    transform: { target: Object.entries(BROWSERS).map(([name, version]) => name + version) },
    checks: { pluginTimings: false },
    output: { minify: true, comments: false, ...output },
  });

async function pages() {
  const { output } = await scripts(await filesIn("static/js/pages", ".js"), {
    dir: DIST,
    chunkFileNames: "chunks/[name]-[hash].js",
    codeSplitting: { groups: GROUPS },
  });
  // A page preloads all the modules that it needs at once, sparing a round trip for each import.
  const imports = new Map(output.map((chunk) => [chunk.fileName, chunk.imports]));
  const modules = {};
  for (const { fileName, facadeModuleId } of output.filter((chunk) => chunk.facadeModuleId)) {
    const needs = new Set([fileName]);
    for (const file of needs) for (const next of imports.get(file)) needs.add(next);
    modules[relative("static/js", facadeModuleId).replaceAll("\\", "/")] = [...needs];
  }
  await writeFile(`${DIST}/modules.json`, JSON.stringify(modules));
}

/** A file that works offline, and a worker, each need all their code in one piece. */
async function whole(folder) {
  const entries = await filesIn(`static/js/pages/${folder}`, ".js");
  const output = { dir: `${DIST}/${folder}`, codeSplitting: false };
  await Promise.all(entries.map((entry) => scripts(entry, output)));
}

async function styles() {
  const targets = Object.fromEntries(
    Object.entries(BROWSERS).map(([name, version]) => [
      name.replace("ios", "ios_saf"),
      version << 16,
    ]),
  );
  for (const filename of await filesIn("static/css/pages", ".css")) {
    const { code, dependencies } = bundle({
      filename,
      targets,
      minify: true,
      analyzeDependencies: true,
    });
    // `width < 480px` comes out as a bare `not`, which needs a media type before Safari 16.4.
    let text = code.toString().replace(/(@media |,)not \(/g, "$1not all and (");
    // Pictures are put inside, since an offline file can fetch nothing.
    for (const { url, placeholder, loc } of dependencies) {
      const picture = readFileSync(resolve(dirname(loc.filePath), url), "base64");
      text = text.replaceAll(placeholder, `data:image/svg+xml;base64,${picture}`);
    }
    await writeFile(join(DIST, relative("static/css/pages", filename)), text);
  }
}

await rm(DIST, { recursive: true, force: true });
await cp("static/icon.svg", `${DIST}/icon.svg`);
await Promise.all([pages(), whole("offline"), whole("workers"), styles()]);
