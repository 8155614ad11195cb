import { useCallback, useEffect, useState } from "preact/hooks";
import { defaultName, ensurePlayer } from "../../api/account";
import { isTokenRefused, player } from "../../api/player";
import { callApi } from "../../api/request";
import { useRequest } from "../../api/use-request";
import { refusalOf } from "../../contracts/refusal";
import { ReadInvitation } from "../../generated/player-operations";
import { joinMatch } from "../../hosts/online/create";
import { isUnfit } from "../../hosts/online/strangers";
import { codeIn } from "../../lib/codes";
import { navigate } from "../../lib/navigation";
import { useObservable } from "../../lib/observable";
import { deviceStorage } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { CodeField } from "../../ui/CodeField";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Link } from "../../ui/Link";
import { PageHeader } from "../../ui/PageHeader";
import { useAction } from "../../ui/use-action";
import { OpenInApp } from "../account/OpenInApp";
import { PlayerName } from "../account/PlayerName";
import { JOIN_PATH } from "../groups/paths";
import { hasHelpingHand } from "../shared/helping-hand/InvitationHelpingHand";
import { InvitationCard } from "../shared/InvitationCard";
import { say as sayShared } from "../shared/sentences";
import { SignedOut } from "../shared/SignInPrompts";
import { say } from "./sentences";

const COMPLETE_CODE = /^([\s-]*[\p{L}\d]){8}[\s-]*$/u;

type Invitation = Extract<ReadInvitation["result"], { __typename: "Invitation" }>;

interface Preview {
  code: string;
  invitation?: Invitation;
  /** Why there is no seat to take. */
  closed?: "over" | "full";
  isGroupCode?: boolean;
}

async function loadPreview(code: string, token?: string): Promise<Preview> {
  try {
    return { code, invitation: await callApi(ReadInvitation, { code }, token) };
  } catch (failure) {
    const { code: refusal, facts } = refusalOf(failure);
    if (refusal === "MATCH_OVER" || facts.status === "finished") return { code, closed: "over" };
    if (facts.isGroupCode === true) return { code, isGroupCode: true };
    if (refusal === "MATCH_FULL") return { code, closed: "full" };
    throw failure;
  }
}

function AlreadySeated({ invitation: { matchId, status, seat, host } }: { invitation: Invitation }) {
  const situation = status === "WAITING" && seat === host ? "HOST" : status;
  return (
    <>
      <p class="handwritten" role="status">
        {say.seated[situation]}
      </p>
      <Button kind="primary" onClick={() => navigate(`/match/${matchId}`, "replace")}>
        {say.open[situation]}
      </Button>
    </>
  );
}

export default function Join({ param }: { param: string }) {
  const [typed, setTyped] = useState(param);
  const [name, setName] = useState(defaultName);
  const isRefused = useObservable(isTokenRefused);
  const token = useObservable(player)?.token;
  const { isBusy, error, run } = useAction();
  const code = codeIn(typed);
  // Wrong guesses are counted, so a code is looked up only once it is whole.
  const preview = useRequest(
    useCallback(async () => (COMPLETE_CODE.test(code) ? loadPreview(code, token) : null), [code, token]),
  );
  const { invitation, closed, isGroupCode } =
    preview.value?.code === code ? preview.value : ({} as Partial<Preview>);
  useEffect(() => {
    if (isGroupCode) navigate(`${JOIN_PATH}/${code}`, "replace");
  }, [isGroupCode, code]);
  // A new player's token arrives while they join, and the invitation is then read again, already with their seat.
  const isSeated = typeof invitation?.seat === "number" && !isBusy;
  const isTurnedDown = invitation !== undefined && invitation.seat === null && isUnfit(invitation);

  // A link whose code was found needs no field for it.
  const isOpenedByLink = Boolean(param && (invitation ?? closed));

  async function readInvitation() {
    try {
      return await callApi(ReadInvitation, { code });
    } catch (failure) {
      if (token || refusalOf(failure).code !== "TOO_MANY_GUESSES") throw failure;
      // Devices without a token share their address's limit on wrong codes, and a player has their own.
      await ensurePlayer(name.trim());
      return callApi(ReadInvitation, { code });
    }
  }

  async function join() {
    // Nobody takes a seat in an uneven match, or one begun on another phone, without having been told.
    const unseen = invitation ? null : await readInvitation();
    if (unseen && (unseen.wasBegunOffline || hasHelpingHand(unseen))) {
      preview.reload();
      return;
    }
    if (!token) deviceStorage.set("name/0", name.trim());
    const path = await joinMatch(name.trim(), code).catch((failure: unknown) => {
      // The last seat may have gone, or it may be ours and the answer lost.
      preview.reload();
      throw failure;
    });
    navigate(path, "replace");
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!closed && !isTurnedDown) run(join);
  }

  /** The end of the form: why there is no seat to take, the way to one's own, or the button that takes one. */
  function action() {
    if (closed ?? isTurnedDown) {
      return (
        <>
          <p class={closed ? "handwritten" : "side-note"} role="alert">
            {closed ? say[closed] : sayShared.unfitForStrangers}
          </p>
          <Link to="/" class="button">
            {say.newMatch}
          </Link>
        </>
      );
    }
    if (invitation && isSeated) return <AlreadySeated invitation={invitation} />;
    return (
      <>
        <PlayerName name={name} onChange={setName} />
        <ErrorMessage>{preview.error ?? error}</ErrorMessage>
        <Button kind="primary" disabled={isBusy}>
          {sayShared.join}
        </Button>
      </>
    );
  }

  return (
    <main class="page">
      <PageHeader title={say.joinTitle} />
      {isRefused ? (
        <SignedOut />
      ) : (
        <form class="stack" onSubmit={submit}>
          {!isOpenedByLink && <CodeField label={say.code} code={typed} onChange={setTyped} />}
          {isOpenedByLink && invitation && !isSeated && !isTurnedDown && (
            <p class="handwritten">{say.invited}</p>
          )}
          {invitation && <InvitationCard invitation={invitation} />}
          {param && !isTurnedDown && <OpenInApp kind="join" code={code} />}
          {action()}
        </form>
      )}
    </main>
  );
}
