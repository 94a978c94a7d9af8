// Puts the page together: node bundle.js BUILD NOTICE..., where each NOTICE is NAME=FILE. web/build.sh runs it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildSync } from "esbuild";

const MAX_BYTES = 2 ** 20;
// The oldest that the manual names. The styles get the prefixes that these need, such as Safari's for user-select.
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];
const [build, ...notices] = process.argv.slice(2);

function compile(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    outdir: "unwritten",
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  });
  const textOf = (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text;
  return { script: textOf(".js"), style: textOf(".css") };
}

// A table is a zstd stream with its header in a skippable frame, so zstd gives its content, and the core needs none.
function tables() {
  const folder = join(build, "share", "foregone");
  return readdirSync(folder)
    .filter((name) => name.endsWith(".fgt"))
    .sort()
    .map((name) => ({
      game: basename(name, ".fgt"),
      header: readFileSync(join(folder, name), "base64"),
      content: execFileSync("zstd", ["-dc", join(folder, name)]).toString("base64"),
    }));
}

function noticeText(notice) {
  const [, name, file] = /^(.*?)=(.*)$/s.exec(notice);
  return `${name}\n\n${readFileSync(file, "utf8").trim()}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

const digest = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const { script, style } = compile("src/main.tsx");
const assets = {
  wasm: readFileSync(join(build, "web", "core", "core.wasm"), "base64"),
  tables: tables(),
  worker: compile("src/core/worker.ts").script,
};
const parts = {
  // The browser itself then refuses any request, and any script but this one.
  policy: `default-src 'none'; script-src ${digest(script)} 'wasm-unsafe-eval'; style-src ${digest(style)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'`,
  style: `<style>${style}</style>`,
  notices: notices.map(noticeText).join("\n\n\n"),
  assets: JSON.stringify(assets).replaceAll("<", "\\u003c"),
  script,
};
const page = readFileSync("src/page.html", "utf8").replace(/@(\w+)@/g, (_, name) => parts[name]);

const path = join(build, "web", "foregone.html");
const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MAX_BYTES}`);
writeFileSync(`${path}.new`, page);
renameSync(`${path}.new`, path);
console.log(`${path}: ${bytes} bytes`);
