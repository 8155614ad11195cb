import { strToU8, zipSync } from "fflate";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { CORE, emit, filesUnder, MODULES, PWA, readJson, readText } from "./files.js";

const NOT_FOR_PHONES = /__pycache__|\.md$|move_examples\.json$/;

// A fixed date keeps an archive's hash, and so its place in every cache, until its content changes.
// Files are stored as they are: Brotli then does better on the whole than zip would on each.
const zipped = (files) => zipSync(files, { level: 0, mtime: new Date(2020, 0, 1) });

/** The core and the part of the standard library that it needs, as Pyodide's own bytecode. */
async function emitBytecode(core) {
  const sources = zipped(core);
  const script = readText(PWA, "build/precompile.py");
  const version = readJson(MODULES, "pyodide/package.json").version;
  const stamp = createHash("sha256").update(sources).update(script).update(version).digest("hex");
  const stampFile = join(PWA, "src/generated/bytecode.sha256");
  if (existsSync(stampFile) && readText(stampFile) === stamp) return;

  // Without the columns of each instruction, the bytecode is smaller. Tracebacks keep their lines.
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
  python.unpackArchive(sources, "zip");
  const archives = {
    core: Object.fromEntries(Object.entries(core).filter(([path]) => !path.endsWith(".py"))),
    stdlib: {},
  };
  for (const path of python.runPython(`${script}\nprecompile()`)) {
    const [, name, inside] = /^\/compiled\/(\w+)\/(.+)$/.exec(path);
    archives[name][inside] = python.FS.readFile(path);
  }
  for (const [name, files] of Object.entries(archives)) emit(`${name}.zip`, zipped(files));
  emit("bytecode.sha256", stamp);
}

export async function emitArchives() {
  const archives = { core: {}, "words-fr": {}, "words-en": {} };
  for (const path of filesUnder(CORE).filter((path) => !NOT_FOR_PHONES.test(path))) {
    const language = /^words\/(fr|en)\//.exec(path)?.[1];
    archives[language ? `words-${language}` : "core"][`ardoise_core/${path}`] = readFileSync(
      join(CORE, path),
    );
  }
  const { core, ...dictionaries } = archives;
  const sizes = {};
  for (const [name, files] of Object.entries(dictionaries)) {
    const archive = zipped(files);
    emit(`${name}.zip`, archive);
    sizes[name.replace("words-", "")] = archive.length;
  }
  emit("dictionary-sizes.ts", `export const DICTIONARY_BYTES = ${JSON.stringify(sizes)};\n`);
  await emitBytecode(core);
  const bytesOf = (name) => statSync(join(PWA, `src/generated/${name}.zip`)).size;
  const archiveBytes = { core: bytesOf("core"), stdlib: bytesOf("stdlib") };
  emit("archive-sizes.ts", `export const ARCHIVE_BYTES = ${JSON.stringify(archiveBytes)};\n`);
}

export function emitPyodide() {
  const source = join(MODULES, "pyodide");
  const folder = `assets/pyodide-${readJson(source, "package.json").version}`;
  // Many static hosts know no type for ".mjs", and a browser refuses a module of the wrong type.
  const loader = readText(source, "pyodide.mjs").replace("pyodide.asm.mjs", "pyodide.asm.js");
  rmSync(join(PWA, "src/generated/public/assets"), { recursive: true, force: true });
  emit(`public/${folder}/pyodide.js`, loader);
  emit(`public/${folder}/pyodide.asm.js`, readFileSync(join(source, "pyodide.asm.mjs")));
  const wasm = readFileSync(join(source, "pyodide.asm.wasm"));
  emit(`public/${folder}/pyodide.asm.wasm`, wasm);
  // The core needs no package, so the list of them stays behind.
  const { info } = readJson(source, "pyodide-lock.json");
  const lock = JSON.stringify({ info, packages: {} });
  emit(`public/${folder}/pyodide-lock.json`, lock);
  const bytes = JSON.stringify({ wasm: wasm.length, lock: strToU8(lock).length });
  emit("pyodide.ts", `export const PYODIDE_FOLDER = "${folder}/";\nexport const PYODIDE_BYTES = ${bytes};\n`);
}
