import { useState } from "preact/hooks";
import { pushStatus, turnPushesOn } from "../../../api/pushes";
import { useObservable } from "../../../lib/observable";
import { deviceStorage } from "../../../lib/storage";
import { Button } from "../../../ui/Button";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { useAction } from "../../../ui/use-action";
import { say } from "./sentences";

/** Shown when the player is waiting for someone, which is when a notification makes sense. */
export function PushOffer() {
  const status = useObservable(pushStatus);
  const [isDismissed, setDismissed] = useState(deviceStorage.get("pushes-declined", false));
  const { isBusy, error, run } = useAction();
  if (status !== "off" || isDismissed) return null;
  function dismiss() {
    deviceStorage.set("pushes-declined", true);
    setDismissed(true);
  }
  return (
    <div class="card stack">
      <p>{say.pushOffer}</p>
      <ErrorMessage>{error}</ErrorMessage>
      <footer>
        <Button disabled={isBusy} onClick={() => run(turnPushesOn)}>
          {say.tellMe}
        </Button>
        <Button kind="quiet" onClick={dismiss}>
          {say.noThanks}
        </Button>
      </footer>
    </div>
  );
}
