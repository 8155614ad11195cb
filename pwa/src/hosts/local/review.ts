import { RefusalError } from "../../contracts/refusal";
import type { Reel, ReviewSource, TurningPoint } from "../../contracts/review";
import { callCore, CoreClient } from "./core";
import { loadSave } from "./load-save";
import { isFinished, type Save } from "./save-format";
import { say } from "./sentences";
import { uploadForReplay } from "./sharing";

async function readReel({ match, options }: Save, seat: number, first: number, count: number): Promise<Reel> {
  const reel = await callCore({ type: "rewind", record: match.record, seat, first, count }, options);
  const frames = reel.frames.map(({ events, ...frame }) => ({
    ...frame,
    ruling: events.find((event) => event.type === "taken-back" || event.type === "timed-out"),
  }));
  return { steps: reel.steps, frames };
}

/** The analysis is long, so it gets a worker of its own, and nothing else waits behind it. */
async function findTurningPoints({ match, options }: Save, signal: AbortSignal): Promise<TurningPoint[]> {
  const core = new CoreClient();
  signal.addEventListener("abort", () => core.stop());
  try {
    const { turningPoints } = await core.call({ type: "assess", record: match.record }, options);
    return turningPoints;
  } finally {
    core.stop();
  }
}

/** A finished match on this device. It needs no network. */
export async function localReviewSource(id: string): Promise<ReviewSource> {
  const save = await loadSave(id);
  if (!isFinished(save)) throw RefusalError.of("MATCH_NOT_FINISHED", say.notFinished);
  const firstPerson = save.players.findIndex(({ bot }) => !bot);
  return {
    game: save.game,
    players: save.players,
    seat: Math.max(0, firstPerson),
    reel: (seat, first, count) => readReel(save, seat, first, count),
    turningPoints: (signal) => findTurningPoints(save, signal),
    retryPath: ({ seat, step }) => (save.players[seat]?.bot ? null : `/retry/${id}_${step}`),
    link: () => uploadForReplay(save),
  };
}
