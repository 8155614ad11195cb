import { newStamps } from "../hosts/progress/match-results";
import { say } from "../hosts/progress/sentences";
import { useObservable } from "../lib/observable";
import { say as sayCommon } from "../lib/sentences";
import { Stamp } from "../ui/Stamp";

/** A line under the result, if this match has just earned a stamp. */
export function NewStamps({ commitment }: { commitment: string }) {
  const earned = useObservable(newStamps);
  if (earned?.commitment !== commitment) return null;
  return (
    <p class="ending-news">
      {earned.levels.map((level) => (
        <Stamp level={level} />
      ))}{" "}
      {say.newStamps(earned.levels.map((level) => sayCommon.bots[level]))}
    </p>
  );
}
