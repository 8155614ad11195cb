import { interfaceLanguage } from "./language";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

const formatUnit = (count: number, unit: string) =>
  new Intl.NumberFormat(interfaceLanguage.value, { style: "unit", unit, unitDisplay: "long" }).format(count);

/** Rounded down, so that nobody counts on time that they do not have. */
export function formatDuration(seconds: number): string {
  // A unit serves for exactly one of it, or from two on: 90 minutes would lose too much as "1 hour".
  const fitting = UNITS.find(([, length]) => seconds === length || seconds >= 2 * length);
  const [unit, length] = fitting ?? ["second", 1];
  return formatUnit(Math.floor(seconds / length), unit);
}

/** With the hours after the days: "6 days" alone would hide nearly a whole one. */
export function formatTimeLeft(seconds: number): string {
  const hours = Math.floor((seconds % 86_400) / 3600);
  return seconds >= 2 * 86_400 && hours
    ? `${formatDuration(seconds)} ${hours}\u00a0h`
    : formatDuration(seconds);
}

export const formatDate = (moment: string | number) =>
  new Intl.DateTimeFormat(interfaceLanguage.value, { dateStyle: "medium" }).format(new Date(moment));

export const formatDateTime = (moment: string) =>
  new Intl.DateTimeFormat(interfaceLanguage.value, { dateStyle: "medium", timeStyle: "short" }).format(
    new Date(moment),
  );

/** Such as "12 January", for a day that is near. */
export const formatDay = (moment: string) =>
  new Intl.DateTimeFormat(interfaceLanguage.value, { day: "numeric", month: "long" }).format(
    new Date(moment),
  );
