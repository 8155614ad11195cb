import type { View } from "../../generated/views/donjon";

/** The puzzle of the pile that was just played. The core's `games/donjon/puzzle.py` reads the code. */
export function challengePath(
  { variant, drawn }: Pick<View, "variant" | "drawn">,
  points: number,
  language: string,
) {
  const tiles = drawn.map((tile) => String(tile).padStart(2, "0")).join("");
  const code = (variant === "free" ? "f" : "s") + tiles;
  return `/puzzles/donjon_${language === "fr" ? "fr" : "en"}_sent_${code}?beat=${points}`;
}
