import { useState } from "preact/hooks";
import { deleteMe, rename } from "../../api/account";
import { exportMe } from "../../api/account-export";
import { pushStatus, turnPushesOff, turnPushesOn } from "../../api/pushes";
import { useRequest } from "../../api/use-request";
import type { MyAccount } from "../../generated/player-operations";
import { formatDate } from "../../lib/format-time";
import { navigate } from "../../lib/navigation";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { NameField } from "../../ui/NameField";
import { useAction } from "../../ui/use-action";
import { ListStatus } from "../shared/ListStatus";
import { OnlineLayout } from "../shared/OnlineLayout";
import { PrivacyLink } from "../privacy/PrivacyLink";
import { ServerContact } from "../shared/ServerContact";
import { SignInLinks } from "../shared/SignInPrompts";
import { AliasNotice } from "./AliasNotice";
import { BlockedPlayers } from "./BlockedPlayers";
import { Devices } from "./Devices";
import { Preferences } from "./Preferences";
import { ProfileLink } from "./ProfileLink";
import { readMe } from "./read-me";
import { RecoveryPhrase } from "./RecoveryPhrase";
import { say } from "./sentences";
import { Holiday } from "./time-off/Holiday";
import { QuietHours } from "./time-off/QuietHours";
import { Uploads } from "./Uploads";

interface NameFormProps {
  me: MyAccount;
  onChange: () => void;
}

function NameForm({ me, onChange }: NameFormProps) {
  const [typed, setTyped] = useState<string>();
  const { isBusy, error, run } = useAction();
  const name = typed ?? me.name;
  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      setTyped((await rename(name)).name);
      onChange();
    });
  }
  if (me.nameLockedUntil) {
    return (
      <section class="card stack">
        <h2>{say.yourName}</h2>
        <p>{say.renamedByHost(me.name, formatDate(me.nameLockedUntil))}</p>
        <AliasNotice name={me.name} />
      </section>
    );
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{say.yourName}</h2>
      <div class="card-line">
        <NameField label={say.yourName} name={name} isRequired onChange={setTyped} />
        <Button disabled={isBusy || name.trim() === me.name}>{say.rename}</Button>
      </div>
      <ErrorMessage>{error}</ErrorMessage>
      <AliasNotice name={name} />
    </form>
  );
}

function Notifications() {
  const status = useObservable(pushStatus);
  const { isBusy, error, run } = useAction();
  return (
    <section class="card stack">
      <h2>{say.notifications}</h2>
      <p role="status">{say.pushes[status]}</p>
      <ErrorMessage>{error}</ErrorMessage>
      {(status === "on" || status === "off") && (
        <Button disabled={isBusy} onClick={() => run(status === "on" ? turnPushesOff : turnPushesOn)}>
          {status === "on" ? say.turnOff : say.turnOn}
        </Button>
      )}
    </section>
  );
}

function Privacy() {
  const [isConfirming, setConfirming] = useState(false);
  const { isBusy, error, run } = useAction();
  function deleteAccount() {
    setConfirming(false);
    run(() => deleteMe().then(() => navigate("/", "replace")));
  }
  return (
    <section class="card stack">
      <h2>{say.myData}</h2>
      <PrivacyLink />
      <Button icon="download" disabled={isBusy} onClick={() => run(exportMe)}>
        {say.exportMe}
      </Button>
      <Button kind="quiet" disabled={isBusy} onClick={() => setConfirming(true)}>
        <span class="fault">{say.deleteMe}</span>
      </Button>
      <ErrorMessage>{error}</ErrorMessage>
      {isConfirming && (
        <Dialog title={say.deleteQuestion} onClose={() => setConfirming(false)}>
          <p>{say.deleteWhat}</p>
          <Button onClick={deleteAccount}>
            <span class="fault">{say.deleteForGood}</span>
          </Button>
          <Button kind="primary" onClick={() => setConfirming(false)}>
            {sayCommon.cancel}
          </Button>
        </Dialog>
      )}
    </section>
  );
}

function Settings() {
  const request = useRequest(readMe);
  const { value: me, reload } = request;
  if (!me) return <ListStatus of={request} />;
  return (
    <>
      <NameForm me={me} onChange={reload} />
      <ProfileLink />
      <Notifications />
      <QuietHours />
      <Holiday />
      <RecoveryPhrase me={me} onChange={reload} />
      <Devices />
      <Preferences />
      <BlockedPlayers />
      <Uploads />
      <details class="card">
        <summary class="handwritten">{say.otherPlayer}</summary>
        <div class="stack">
          <SignInLinks />
        </div>
      </details>
      <Privacy />
      <ServerContact />
    </>
  );
}

export default function Account() {
  return (
    <OnlineLayout tab="account" whileBanned={<Privacy />}>
      <Settings />
    </OnlineLayout>
  );
}
