/** Progress that players have left on this device. It is hidden, and comes back with its player. */
import { recentAttempts } from "./recent-attempts";
import { progressStorage } from "./store";

export const formerPlayers = () => progressStorage.formerOwners();

/** For one person who has had two profiles. Their attempts stay behind, since the server takes each only once. */
export function takeOverProgress(playerId: string): void {
  progressStorage.takeOver(playerId);
  if (!formerPlayers().includes(playerId)) recentAttempts.erase(playerId);
}

export function eraseProgress(playerId: string): void {
  progressStorage.erase(playerId);
  recentAttempts.erase(playerId);
}

/** It helps to tell two former players apart, whose names the device has not kept. */
export function stampCountOf(playerId: string): number {
  return Object.values(progressStorage.read(playerId).games).flatMap(({ stamps }) => stamps).length;
}
