import { expect, test } from "vitest";
import { scaleOf } from "../../../src/features/profile/chart-scale";

const onDay = (day, rating) => ({ at: new Date(Date.UTC(2027, 0, day)).toISOString(), rating });

test("points are placed by their dates, between round ratings", () => {
  expect(scaleOf([onDay(1, 1000), onDay(2, 1075), onDay(5, 985)])).toEqual({
    lines: [1080, 1030, 980],
    places: [
      { x: 0, y: 80 },
      { x: 25, y: 5 },
      { x: 100, y: 95 },
    ],
  });
});

test("a rating that has not moved, in a single moment, still has a line", () => {
  expect(scaleOf([onDay(1, 1000), onDay(1, 1000)]).places).toEqual([
    { x: 0, y: 100 },
    { x: 100, y: 100 },
  ]);
});
