import { expect, onTestFinished, vi } from "vitest";
import { skipTime } from "../../support/browser";

/** A forced line of three moves, each of which but the last gets a reply. */
export const MORPION = "morpion_en_2026-01-01";

export function openTab() {
  vi.resetModules();
  return import("./modules");
}

/** Returns the runner once it shows a puzzle or a refusal. Its `close` leaves the screen. */
export async function openPuzzle(app, id = MORPION) {
  const runner = new app.PuzzleRunner(app.sourceForId(app.readId(id)));
  runner.close = runner.open();
  await expect.poll(() => runner.state.value).not.toBeNull();
  return runner;
}

export const solutionOf = (app, id = MORPION) => app.sourceForId(app.readId(id)).solution();

/** Waits for what the runner was asked, and skips the pauses between replies. */
export async function withoutPauses(runner, action) {
  const stop = runner.state.watch(({ passingIndex }) => {
    if (passingIndex !== undefined) queueMicrotask(() => skipTime(700));
  });
  return action.finally(stop);
}

export async function playAll(runner, moves) {
  for (const move of moves) expect(await withoutPauses(runner, runner.play(move))).toBe(true);
}

/** The first free cell is far from the line. */
export const playWrongly = (runner) => playAll(runner, runner.state.value.attempt.legalMoves.slice(0, 1));

/** Sets the device's clock, which then stands still, and its time zone. */
export function setDeviceTime(moment, zone = "Europe/Paris") {
  vi.spyOn(Date, "now").mockReturnValue(Date.parse(moment));
  vi.stubEnv("TZ", zone);
  onTestFinished(() => vi.unstubAllEnvs());
}
