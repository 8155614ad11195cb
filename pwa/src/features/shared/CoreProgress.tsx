import { type CoreWait, coreWait } from "../../hosts/local/core";
import { useObservable } from "../../lib/observable";
import { say } from "./sentences";
import "./core-progress.css";

function sentenceFor(wait: CoreWait): string {
  if (wait.stage === "starting") return say.coreWait.starting;
  return wait.isStalled ? say.coreWait.stalled : say.coreWait.downloading;
}

/** How far the download of the games has come. It shows nothing on a device that has them. */
export function CoreProgress() {
  const wait = useObservable(coreWait);
  if (!wait) return null;
  const percent = wait.stage === "downloading" ? Math.min(99, Math.floor(100 * wait.share)) : undefined;
  return (
    <div class="core-progress">
      {/* The figure is left out of the status, or a screen reader would read out each step. */}
      <p role="status">{sentenceFor(wait)}</p>
      {percent === undefined ? (
        <progress key="starting" aria-label={say.coreWait.starting} />
      ) : (
        <>
          <progress aria-label={say.coreWait.label} max={100} value={percent} />
          <b aria-hidden="true">{say.coreWait.percent(percent)}</b>
        </>
      )}
    </div>
  );
}
