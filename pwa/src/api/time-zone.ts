/** Has the player's quiet hours follow this device when it travels. */
import { MoveQuietHours, ReadQuietHours } from "../generated/player-operations";
import { deviceStorage } from "../lib/storage";
import { TaskQueue } from "../lib/task-queue";
import { isTokenRefused, player } from "./player";
import { callApi } from "./request";

const LAST_ZONE_KEY = "time-zone";

export const deviceTimeZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Only a device whose own zone has changed says so. One that stayed at home thus never undoes it. */
async function sendZoneIfChanged(): Promise<void> {
  const timeZone = deviceTimeZone();
  const lastZone = deviceStorage.get(LAST_ZONE_KEY, timeZone);
  if (lastZone !== timeZone && player.value && !isTokenRefused.value) {
    // The zone of a player who has no quiet hours is never sent.
    const { hours } = await callApi(ReadQuietHours, {});
    if (hours) await callApi(MoveQuietHours, { timeZone });
  }
  deviceStorage.set(LAST_ZONE_KEY, timeZone);
}

const checks = new TaskQueue();

/** It never fails: the next call tries again. */
export const followTravel = () => checks.run(sendZoneIfChanged).catch(() => undefined);

export function keepTimeZoneCurrent(): void {
  void followTravel();
  addEventListener("online", () => void followTravel());
  document.addEventListener("visibilitychange", () => void followTravel());
}
