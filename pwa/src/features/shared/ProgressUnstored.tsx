import { isProgressUnstored } from "../../hosts/progress/store";
import { say } from "../../hosts/progress/sentences";
import { useObservable } from "../../lib/observable";

/** Says so when the browser has refused to store the latest progress. */
export function ProgressUnstored() {
  if (!useObservable(isProgressUnstored)) return null;
  return (
    <p class="side-note" role="status">
      {say.unstored}
    </p>
  );
}
