/** Days, written as 2027-01-31, and the puzzles that each has. The core's `puzzles/schedule.py` deals them alike. */
import { useEffect, useState } from "preact/hooks";
import { SCHEDULE } from "../../generated/puzzles";
import { localDay } from "../../hosts/progress/progress";
import { DAY_MS, HOUR_MS } from "../../lib/durations";
import { interfaceLanguage } from "../../lib/language";

export const FIRST_DAY = SCHEDULE.firstDay;
export const GRADES = [1, 2, 3];

/** A day begins first in the Line Islands, this long before it does in UTC. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;
const MS_BETWEEN_DATE_CHECKS = 10_000;

// A day is reckoned in UTC, where each has 24 hours.
const dayAt = (moment: number) => new Date(moment).toISOString().slice(0, 10);

export const addDays = (day: string, count: number) => dayAt(Date.parse(day) + count * DAY_MS);

export const isDay = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/** Where the device is. A device whose date is too early gets the first day. */
export function today(): string {
  const day = localDay(Date.now());
  return day < FIRST_DAY ? FIRST_DAY : day;
}

/** Whether a friend, somewhere on Earth, can have reached this day. */
export const hasBegunSomewhere = (day: string) =>
  day <= addDays(today(), 1) || day <= dayAt(Date.now() + EARLIEST_ZONE_MS);

/** Today, kept up with midnight and with changes of the device's clock or time zone. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const check = () => setDay(today());
    const timer = setInterval(check, MS_BETWEEN_DATE_CHECKS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return day;
}

export function formatDay(day: string, parts: Intl.DateTimeFormatOptions = { dateStyle: "medium" }): string {
  return new Intl.DateTimeFormat(interfaceLanguage.value, { ...parts, timeZone: "UTC" }).format(
    new Date(day),
  );
}

/** The day's three games, the easiest first. */
export function gamesOn(day: string): { game: string; grade: number }[] {
  const number = (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;
  const games = [SCHEDULE.dailyGame, ...(SCHEDULE.pairs[number % SCHEDULE.pairs.length] ?? [])];
  return GRADES.map((grade) => ({ game: games[(grade - 1 + number) % games.length] ?? "", grade }));
}
