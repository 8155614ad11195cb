/** Months, written as 2027-01, and their days. They are reckoned in UTC, where each day has 24 hours. */
import { interfaceLanguage } from "../../lib/language";
import { range } from "../../lib/range";

export const monthOf = (day: string) => day.slice(0, 7);

export function addMonths(month: string, count: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + count);
  return monthOf(first.toISOString());
}

export function daysOf(month: string): string[] {
  const lastDay = new Date(Date.parse(`${addMonths(month, 1)}-01`) - 1);
  return range(lastDay.getUTCDate()).map((index) => `${month}-${String(index + 1).padStart(2, "0")}`);
}

/** From 0 for a Monday. */
export const weekdayOf = (day: string) => (new Date(day).getUTCDay() + 6) % 7;

/** Any week that begins on a Monday, for the names of its days. */
export const WEEK = daysOf("2024-01").slice(0, 7);

export const formatDay = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(interfaceLanguage.value, { ...parts, timeZone: "UTC" }).format(new Date(day));
