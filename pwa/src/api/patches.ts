/** After a stream's first result, the server sends only what has changed. */

export type JsonObject = Record<string, unknown>;

const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An object is patched in turn, and any other value replaces the old one. `old` is left as it is. */
export function applyPatch(old: JsonObject, patch: JsonObject): JsonObject {
  const changed = Object.entries(patch).map(([key, value]): [string, unknown] => {
    const before = old[key];
    return [key, isObject(value) && isObject(before) ? applyPatch(before, value) : value];
  });
  return { ...old, ...Object.fromEntries(changed) };
}
