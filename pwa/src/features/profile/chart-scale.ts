/** Where the points of a rating's chart go, in percent of its width and from its top. */

export interface RatingPoint {
  at: string;
  rating: number;
}

export interface ChartScale {
  /** The ratings of its three lines, from the top down. */
  lines: [number, number, number];
  places: { x: number; y: number }[];
}

/** Both ends are multiples of it, so the middle line is a round number too. */
const RATING_STEP = 20;

export function scaleOf(points: readonly RatingPoint[]): ChartScale {
  const ratings = points.map(({ rating }) => rating);
  const bottom = Math.floor(Math.min(...ratings) / RATING_STEP) * RATING_STEP;
  const top = Math.max(bottom + RATING_STEP, Math.ceil(Math.max(...ratings) / RATING_STEP) * RATING_STEP);
  const times = points.map(({ at }) => Date.parse(at));
  const start = Math.min(...times);
  const span = Math.max(...times) - start;
  const places = points.map(({ at, rating }, index) => ({
    x: 100 * (span ? (Date.parse(at) - start) / span : index / Math.max(1, points.length - 1)),
    y: (100 * (top - rating)) / (top - bottom),
  }));
  return { lines: [top, (top + bottom) / 2, bottom], places };
}
