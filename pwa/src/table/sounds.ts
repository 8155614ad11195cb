import { useEffect, useRef } from "preact/hooks";
import type { TableState } from "../contracts/host";
import type { Refusal } from "../contracts/refusal";
import { ringsWhenCalled, sound, vibration } from "./settings";

/** Notes in hertz, one after the other, and a pattern of vibration in milliseconds. */
const SOUNDS = {
  move: { notes: [330], vibrationPattern: [10] },
  turn: { notes: [440, 587], vibrationPattern: [40] },
  refusal: { notes: [196, 165], vibrationPattern: [30, 40, 30] },
  lowTime: { notes: [880, 880, 880], vibrationPattern: [60, 40, 60, 40, 60] },
  win: { notes: [523, 659, 784, 1047], vibrationPattern: [40, 60, 40, 60, 120] },
  end: { notes: [440, 392, 349], vibrationPattern: [120] },
  call: { notes: [659, 880, 659, 880, 1047], vibrationPattern: [150, 80, 150] },
};
const NOTE_SECONDS = 0.11;

let audio: AudioContext | undefined;

/** Plays a sound and its vibration, each only if the player has turned it on. */
export function playSound(name: keyof typeof SOUNDS): void {
  play(name, { sounds: sound.value, vibrates: vibration.value });
}

/** Someone has come for a player who waits. It has its own switch, since they may not be looking. */
export function ringCall(): void {
  play("call", { sounds: ringsWhenCalled.value, vibrates: ringsWhenCalled.value });
}

function play(name: keyof typeof SOUNDS, { sounds, vibrates }: { sounds: boolean; vibrates: boolean }): void {
  // Browsers refuse both until the page has been touched.
  if ("userActivation" in navigator && !navigator.userActivation.hasBeenActive) return;
  const { notes, vibrationPattern } = SOUNDS[name];
  if (vibrates && "vibrate" in navigator) navigator.vibrate(vibrationPattern);
  if (!sounds) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

function soundFor({ own, common: { reason, winners, toAct } }: TableState): keyof typeof SOUNDS {
  const isAmong = (seats: readonly number[]) => own.some(({ seat }) => seats.includes(seat ?? -1));
  if (reason !== null) return isAmong(winners) ? "win" : "end";
  return own.length === 1 && isAmong(toAct) ? "turn" : "move";
}

/** Plays a sound for each change of turn or of score, the end, and each refusal. Opening a match is silent. */
export function useSounds(state: TableState, refusal: Refusal | null): void {
  const { toAct, scores, reason } = state.common;
  const situation = JSON.stringify([toAct, scores, reason, state.own.map(({ turn }) => turn)]);
  const lastSituation = useRef(situation);
  useEffect(() => {
    if (lastSituation.current !== situation) playSound(soundFor(state));
    lastSituation.current = situation;
  }, [situation, state]);
  useEffect(() => {
    if (refusal) playSound("refusal");
  }, [refusal]);
}
