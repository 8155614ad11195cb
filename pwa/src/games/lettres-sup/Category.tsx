import { say } from "./sentences";

/** A picture for each category, for those who read slowly. */
const PICTURES: Record<string, string> = {
  object: "M5 7h11v10q0 3-3 3H8q-3 0-3-3zm11 2.5c5.5-1 5.5 7 0 6",
  "first-name": "M12 21a9 9 0 1 0-.1 0M9 9.5v1m6-1v1M8 14.5q4 4 8 0",
  animal: "M4.5 12V4l4.5 3h6l4.5-3v8c0 10.5-15 10.5-15 0M9 12v.5m6-.5v.5m-4 3h2",
  "fruit-or-vegetable": "M12 8C2 3 2 22 10 21q2-.8 4 0c8 1 8-18-2-13q0-4 3-5",
  job: "M3.5 8h17v12h-17zM9 8V4.5h6V8M3.5 13q8.5 3 17 0",
  country: "M5 21V4c5-3 8 3 14 0v10c-6 3-9-3-14 0",
  clothing: "M8.5 4q3.5 4 7 0L22 8l-2.5 4-2.5-1.5V20H7v-9.5L4.5 12 2 8z",
  sport: "M12 21a9 9 0 1 0-.1 0M5.5 6q6 6 0 12m13-12q-6 6 0 12",
  "body-part": "M2 12q10-13 20 0-10 13-20 0m10 2.5a2.5 2.5 0 1 0-.1 0",
  city: "M3 20.5V10h7m0 10.5V4h10v16.5M2 20.5h20M14 8.5h2m-2 4h2m-2 4h2M6 14.5h1",
  plant: "M12 21V11q0-7 8-7 0 8-8 8m0 4q-8 0-8-8 8 0 8 7",
  colour: "M2.5 18c0-17 19-17 19 0M7 18c0-10 10-10 10 0m-5.5 0q.5-2 1 0",
  instrument: "M9 18V5.5L19 3v13M9 18a2.5 2.5 0 1 0 0 .1M19 16a2.5 2.5 0 1 0 0 .1",
  verb: "M15 6.5a2 2 0 1 0-.1 0M6 11l4-2.5 4 1 2 3h3.5M13 9.5 10.5 15l4 2v4.5m-4-6.5-2 3.5H4",
  adjective: "M12 3l2.7 6 6.3.6-4.8 4.4 1.4 6.5L12 17l-5.6 3.5 1.4-6.5L3 9.6 9.3 9z",
  mammal: "M12 12q3 0 5.5 5.5 1 4-5.5 2-6.5 2-5.5-2Q9 12 12 12M4 10v2m5-7.5v3m6-3v3m5 2.5v2",
  capital: "M2.5 20.5h19M3 9.5l9-6 9 6zM6 13v4.5m6-4.5v4.5m6-4.5v4.5",
  language: "M3.5 4.5h17v12H11l-5 4v-4H3.5zM8 9h8m-8 3.5h5",
  nationality: "M5 3h14v18H5zM12 14a3.5 3.5 0 1 0-.1 0M9 17.5h6",
};

/** With `isPictureOnly`, the name is left to screen readers. */
export function Category({ name, isPictureOnly }: { name: string; isPictureOnly?: boolean }) {
  const names: Record<string, string> = say.categories;
  return (
    <span class="school-category">
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PICTURES[name]} />
      </svg>
      {isPictureOnly ? <span class="unseen">{names[name]}</span> : names[name]}
    </span>
  );
}
