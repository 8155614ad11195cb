import { useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import { useRequest } from "../../../api/use-request";
import { type GroupRole, RemoveMember, SetRole } from "../../../generated/group-operations";
import { Block, ReadBlocked, Unblock } from "../../../generated/player-operations";
import { ReportButton } from "../../../table/report/ReportButton";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { useAction } from "../../../ui/use-action";
import { say as sayAccount } from "../../account/sentences";
import type { Member } from "../group";
import { say } from "../sentences";
import { describeMember } from "../StandingsTable";
import { ChallengeDialog } from "./Challenges";
import { useRenewCode } from "./Invitation";
import type { GroupDialogProps } from "./props";
import { useConfirmation } from "../use-confirmation";

const readBlocked = () => callApi(ReadBlocked, {});

/** What one member can do with another, and what the host can do besides. */
export function MemberDialog({ member, ...props }: GroupDialogProps & { member: Member }) {
  const { group, receive, onClose } = props;
  const { playerId, name, role } = member;
  const [isChallenging, setChallenging] = useState(false);
  const { confirm, dialog } = useConfirmation();
  const { isBusy, error, run } = useAction();
  const renewCode = useRenewCode(props);
  const blocked = useRequest(readBlocked);
  const isBlocked = blocked.value?.items.some(({ id }) => id === playerId) ?? false;
  const setRole = (newRole: GroupRole) =>
    callApi(SetRole, { groupId: group.id, playerId, role: newRole }).then(receive);

  function block() {
    confirm({
      title: sayAccount.blockNamed(name),
      about: say.blockAbout(name),
      confirmLabel: sayAccount.block,
      action: () => callApi(Block, { playerId }).then(blocked.reload),
    });
  }

  function handOver() {
    confirm({
      title: say.handOverQuestion(name),
      about: say.handOverAbout,
      confirmLabel: say.handOver,
      action: () => setRole("HOST").then(onClose),
    });
  }

  function remove() {
    confirm({
      title: say.removeQuestion(name),
      about: say.removeAbout,
      confirmLabel: say.remove,
      // With the old code they could come back under a new name. It goes first: the dialog closes as they leave.
      async action() {
        if (group.code) await renewCode();
        receive(await callApi(RemoveMember, { groupId: group.id, playerId }));
        onClose();
      },
    });
  }

  if (isChallenging) return <ChallengeDialog group={group} opponent={member} onClose={onClose} />;
  return (
    dialog ?? (
      <Dialog title={name} onClose={onClose}>
        <p class="faint">
          {[describeMember(member), say.record(member.played, member.wins)].filter(Boolean).join(" · ")}
        </p>
        <ErrorMessage>{error}</ErrorMessage>
        {isBlocked ? (
          <Button
            disabled={isBusy}
            onClick={() => run(() => callApi(Unblock, { playerId }).then(blocked.reload))}
          >
            {sayAccount.unblock}
          </Button>
        ) : (
          <>
            <Button kind="primary" onClick={() => setChallenging(true)}>
              {say.challenge(name)}
            </Button>
            <Button onClick={block}>{sayAccount.block}</Button>
          </>
        )}
        <ReportButton
          class="button"
          showsLabel
          playerId={playerId}
          name={name}
          groupId={role === "HOST" ? group.id : undefined}
          onOpen={onClose}
        />
        {group.myRole === "HOST" && (
          <>
            <h3>{say.asHost}</h3>
            <Button
              disabled={isBusy}
              onClick={() => run(() => setRole(role === "MEMBER" ? "ORGANISER" : "MEMBER"))}
            >
              {role === "MEMBER" ? say.makeOrganiser : say.unmakeOrganiser}
            </Button>
            <Button onClick={handOver}>{say.handOver}</Button>
            <Button onClick={remove}>{say.remove}</Button>
          </>
        )}
      </Dialog>
    )
  );
}
