// Puts a .br and a .gz beside each built file that they shrink, for the service to send as they are.
import { createHash, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { filesUnder, MODULES, PWA } from "./files.js";

const STATIC = join(PWA, "../service/ardoise_service/static");
const CACHE = join(MODULES, ".cache/ardoise-brotli");
// Brotli's best quality would take a minute on Pyodide alone, for little more than the next best gives.
const LARGEST_AT_BEST_QUALITY = 300_000;

const brotli = (content, quality) =>
  promisify(brotliCompress)(content, {
    params: { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 24 },
  });

/** Large files seldom change, so each is packed once. */
async function brotliOnce(content) {
  const kept = join(CACHE, createHash("sha256").update(content).digest("hex"));
  if (!existsSync(kept)) {
    const draft = `${kept}.${randomUUID()}`;
    await mkdir(CACHE, { recursive: true });
    await writeFile(draft, await brotli(content, 10));
    await rename(draft, kept);
  }
  return readFile(kept);
}

async function compress(path) {
  const content = await readFile(path);
  const siblings = {
    br: await (content.length > LARGEST_AT_BEST_QUALITY ? brotliOnce(content) : brotli(content, 11)),
    gz: await promisify(gzip)(content),
  };
  for (const [extension, packed] of Object.entries(siblings)) {
    if (packed.length < content.length * 0.97) await writeFile(`${path}.${extension}`, packed);
  }
}

const compressible = filesUnder(STATIC).filter((path) => !/\.(png|jpg|woff2?|bin|br|gz)$/.test(path));
await Promise.all(compressible.map((path) => compress(join(STATIC, path))));
