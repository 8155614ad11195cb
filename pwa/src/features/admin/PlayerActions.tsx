import { useState } from "preact/hooks";
import { refusalOf } from "../../contracts/refusal";
import {
  type AdminPlayerFields,
  BanPlayer,
  DeletePlayer,
  RenamePlayer,
  RenameReportedGroup,
  UnbanPlayer,
} from "../../generated/admin-operations";
import { say as sayCommon } from "../../lib/sentences";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { NameField } from "../../ui/NameField";
import { useAction } from "../../ui/use-action";
import { say } from "./sentences";
import { callAsAdmin } from "./session";

type Action = "ban" | "unban" | "rename" | "renameGroup" | "delete";

async function deletePlayer(playerId: string): Promise<void> {
  await callAsAdmin(DeletePlayer, { playerId }).catch((failure: unknown) => {
    // An earlier try has deleted them, and only its answer was lost.
    if (refusalOf(failure).code !== "PLAYER_NOT_FOUND") throw failure;
  });
}

const PERFORM: Record<Action, (id: string, name: string) => Promise<unknown>> = {
  ban: (playerId) => callAsAdmin(BanPlayer, { playerId }),
  unban: (playerId) => callAsAdmin(UnbanPlayer, { playerId }),
  rename: (playerId, name) => callAsAdmin(RenamePlayer, { playerId, name }),
  renameGroup: (groupId, name) => callAsAdmin(RenameReportedGroup, { groupId, name }),
  delete: deletePlayer,
};

/** It gets a sentence that says what was done. */
type OnDone = (news: string) => void;

interface ActionDialogProps {
  action: Action;
  /** A player, or for `renameGroup` a group. */
  target: { id: string; name: string };
  onDone: OnDone;
  onClose: () => void;
}

export function ActionDialog({ action, target, onDone, onClose }: ActionDialogProps) {
  const [newName, setNewName] = useState("");
  const { isBusy, error, run } = useAction();
  const { label, question, effect, done } = say.actions[action];

  function submit(event: Event) {
    event.preventDefault();
    run(async () => {
      await PERFORM[action](target.id, newName.trim());
      onClose();
      onDone(done(target.name));
    });
  }

  return (
    <Dialog title={question(target.name)} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <PlayerId id={target.id} />
        <p>{effect}</p>
        {(action === "rename" || action === "renameGroup") && (
          <NameField label={say.newName} name={newName} isRequired onChange={setNewName} />
        )}
        <ErrorMessage>{error}</ErrorMessage>
        <Button kind={action === "delete" ? "plain" : "primary"} disabled={isBusy}>
          {action === "delete" ? <span class="fault">{say.deleteForGood}</span> : label}
        </Button>
        <Button onClick={onClose}>{sayCommon.cancel}</Button>
      </form>
    </Dialog>
  );
}

/** Names are not unique, so the id goes with each. */
export function PlayerId({ id }: { id: string }) {
  return (
    <code class="faint" translate={false}>
      {id}
    </code>
  );
}

/** What the host can do to a player. Each button first says what it will do. */
export function PlayerActions({ player, onDone }: { player: AdminPlayerFields; onDone: OnDone }) {
  const [chosen, setChosen] = useState<Action>();
  const actions: Action[] = [player.bannedAt ? "unban" : "ban", "rename", "delete"];
  return (
    <>
      <footer>
        {actions.map((action) => (
          <Button key={action} onClick={() => setChosen(action)}>
            {say.actions[action].label}
          </Button>
        ))}
      </footer>
      {chosen && (
        <ActionDialog action={chosen} target={player} onDone={onDone} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}
