/** Names that the page and the workers must agree on. */

/** Caches, channels and storage belong to a whole origin, so a copy under a path adds that path to its names. */
export const scopedName = (name: string, base: string) => (base === "/" ? name : `${name}@${base}`);

export const wordsCache = (base: string) => scopedName("ardoise-words", base);
export const progressChannel = (base: string) => scopedName("ardoise-progress", base);
export const downloadLock = (base: string) => scopedName("ardoise-download", base);
