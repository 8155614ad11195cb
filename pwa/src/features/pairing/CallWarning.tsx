import { liveSeeksIn, seeks } from "../../hosts/online/seeks/tracker";
import { useObservable } from "../../lib/observable";
import { say } from "./sentences";

/** Shown before a clock that cannot be stopped, to a player who may be called away from it. */
export function CallWarning() {
  return liveSeeksIn(useObservable(seeks)).length ? <p>{say.mayBeCalled}</p> : null;
}
