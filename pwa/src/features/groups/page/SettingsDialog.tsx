import { useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import { refusalOf } from "../../../contracts/refusal";
import {
  DeleteGroup,
  LeaveGroup,
  ReadmitMember,
  RenameGroup,
  StartEvening,
} from "../../../generated/group-operations";
import { navigate } from "../../../lib/navigation";
import { ReportButton } from "../../../table/report/ReportButton";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { markedName } from "../../../ui/display-names";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { Link } from "../../../ui/Link";
import { NameField } from "../../../ui/NameField";
import { useAction } from "../../../ui/use-action";
import { stopAttending } from "../following/attendance";
import { isOrganiser, namedMembers } from "../group";
import { bigScreenPath, GROUPS_PATH } from "../paths";
import { say } from "../sentences";
import { useRenewCode } from "./Invitation";
import type { GroupDialogProps, GroupProps } from "./props";
import { useAskingButtons } from "../use-confirmation";

function RenameForm({ group, receive, onClose }: GroupDialogProps) {
  const [name, setName] = useState(group.name);
  const { isBusy, error, run } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    run(() => callApi(RenameGroup, { groupId: group.id, name: name.trim() }).then(receive).then(onClose));
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="card-line">
        <NameField label={say.groupName} name={name} isRequired onChange={setName} />
        <Button disabled={isBusy || name.trim() === group.name}>{say.rename}</Button>
      </div>
      <ErrorMessage>{error}</ErrorMessage>
    </form>
  );
}

function RemovedMembers({ group, receive }: GroupProps) {
  const { isBusy, error, run } = useAction();
  if (!group.removed.length) return null;
  return (
    <details>
      <summary class="handwritten">{say.removedMembers}</summary>
      <div class="stack">
        <p class="faint">{say.readmitAbout}</p>
        <ErrorMessage>{error}</ErrorMessage>
        {group.removed.map(({ id: playerId, ...player }) => (
          <Button
            key={playerId}
            disabled={isBusy}
            onClick={() => run(() => callApi(ReadmitMember, { groupId: group.id, playerId }).then(receive))}
          >
            {say.readmit(markedName(player))}
          </Button>
        ))}
      </div>
    </details>
  );
}

async function quit(request: Promise<unknown>): Promise<void> {
  try {
    await request;
  } catch (failure) {
    // With this code, an earlier try has worked and its answer was lost.
    if (refusalOf(failure).code !== "GROUP_NOT_FOUND") throw failure;
  }
  stopAttending();
  navigate(GROUPS_PATH, "back");
}

export function SettingsDialog(props: GroupDialogProps) {
  const { group, receive, onClose } = props;
  const { askingButton, dialog } = useAskingButtons(onClose);
  const renewCode = useRenewCode(props);
  const isHost = group.myRole === "HOST";
  const groupId = group.id;
  const host = namedMembers(group).find(({ role }) => role === "HOST");

  function whatLeavingDoes(): string {
    if (group.members.length === 1) return say.leaveAloneAbout;
    return isHost ? `${say.leaveAbout} ${say.hostPassesOn}` : say.leaveAbout;
  }

  return (
    dialog ?? (
      <Dialog title={say.settings} onClose={onClose}>
        <Link to={bigScreenPath(groupId)} class="button">
          {say.bigScreen}
        </Link>
        <p class="faint">{say.bigScreenAbout}</p>
        {isOrganiser(group) && (
          <>
            {askingButton(say.renewCode, say.renewQuestion, say.renewAbout, renewCode)}
            {askingButton(say.newEvening, say.newEveningQuestion, say.newEveningAbout, () =>
              callApi(StartEvening, { groupId }).then(receive),
            )}
          </>
        )}
        {isHost && <RenameForm {...props} />}
        {!isHost && host && (
          <ReportButton
            class="button"
            showsLabel
            playerId={host.playerId}
            name={host.name}
            groupId={groupId}
            onOpen={onClose}
          />
        )}
        <RemovedMembers {...props} />
        {askingButton(say.leave, say.leaveQuestion, whatLeavingDoes(), () =>
          quit(callApi(LeaveGroup, { groupId })),
        )}
        {isHost &&
          askingButton(say.deleteGroup, say.deleteQuestion, say.deleteAbout, () =>
            quit(callApi(DeleteGroup, { groupId })),
          )}
      </Dialog>
    )
  );
}
