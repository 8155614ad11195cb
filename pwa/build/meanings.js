import { readFileSync } from "node:fs";
import { join } from "node:path";
import { emit, PWA, readJson } from "./files.js";

const DATA = join(PWA, "../service/ardoise_service/analysis/meanings_data");

/** Each language's meanings, and where each shard starts in their file. */
export function emitMeanings() {
  const offsets = {};
  for (const language of ["fr", "en"]) {
    emit(`meanings-${language}.bin`, readFileSync(join(DATA, `${language}.bin`)));
    offsets[language] = readJson(DATA, `${language}.json`);
  }
  emit("meaning-offsets.ts", `export const SHARD_OFFSETS = ${JSON.stringify(offsets)};\n`);
}
