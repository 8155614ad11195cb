// node digests_in_pyodide.mjs EXPRESSION STDLIB.zip ARCHIVE.zip...
// Prints the value of a Python expression over digests.py, as JSON, from the archives that the phone downloads.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "../../../pwa/node_modules/pyodide/pyodide.mjs";

const [expression, stdLibURL, ...archives] = process.argv.slice(2);
const python = await loadPyodide({ stdLibURL });
for (const archive of archives) python.unpackArchive(new Uint8Array(readFileSync(archive)), "zip");
python.runPython(readFileSync(join(import.meta.dirname, "digests.py"), "utf8"));
console.log(python.runPython(`import json; json.dumps(${expression})`));
