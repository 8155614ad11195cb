import { findGameInfo, gameName } from "../../games/registry";
import { DAY_MS } from "../../lib/durations";
import { interfaceLanguage } from "../../lib/language";

export const formatCount = (count: number) => new Intl.NumberFormat(interfaceLanguage.value).format(count);

/** The server counts days in UTC. In the device's own zone, a day might be shown as the one before. */
export function formatDay(day: string, daysEarlier = 0): string {
  const style = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  return new Intl.DateTimeFormat(interfaceLanguage.value, style).format(
    Date.parse(day) - daysEarlier * DAY_MS,
  );
}

/** A server that is newer than the app may have a game that the app does not know. */
export function nameOfGame(id: string): string {
  const gameInfo = findGameInfo(id);
  return gameInfo ? gameName(gameInfo) : id;
}
