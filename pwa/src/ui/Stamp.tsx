import type { Level } from "../contracts/host";
import "./stamp.css";

/** A scribble, a pencil and a quill, after the bots' names. */
const DRAWINGS: Record<Level, string> = {
  easy: "M6 14c2-7 5-7 4-3s-1 7 2 2 4-7 3-2 1 4 3 1",
  medium: "m7 17 1-4 6-6.5 3.5 3.5-6.5 6zm1-4 3 3",
  master: "M6.5 18 14 9.5M9 15c-1-5 3-8.5 8.5-8.5 0 5.5-3 9.5-8.5 8.5",
};

/** The mark of a win over a bot. One that is not earned yet is only a dotted ring. Its words are the caller's. */
export function Stamp({ level, isEarned = true }: { level: Level; isEarned?: boolean }) {
  return (
    <svg class={`bot-stamp ${isEarned ? `is-${level}` : "is-blank"}`} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="12" cy="12" r="10.5" />
      {isEarned && <path d={DRAWINGS[level]} />}
    </svg>
  );
}
