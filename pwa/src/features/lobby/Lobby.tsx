import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { player } from "../../api/player";
import { callApi } from "../../api/request";
import { PAGE_SIZE, usePagedRequest, useRequest } from "../../api/use-request";
import { type InvitationSummary, ReadLobby } from "../../generated/player-operations";
import { joinMatch } from "../../hosts/online/create";
import { navigate } from "../../lib/navigation";
import { ReportButton } from "../../table/report/ReportButton";
import { Button } from "../../ui/Button";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Link } from "../../ui/Link";
import { useAction } from "../../ui/use-action";
import { BlockButton } from "../account/BlockButton";
import { readMe } from "../account/read-me";
import { QuickPairing } from "../pairing/QuickPairing";
import { GameSelect } from "../shared/GameSelect";
import { hostName, InvitationCard } from "../shared/InvitationCard";
import { ListStatus } from "../shared/ListStatus";
import { OnlineLayout } from "../shared/OnlineLayout";
import { say as sayShared } from "../shared/sentences";
import { useRefresh } from "../shared/use-refresh";
import { say } from "./sentences";

function LobbyCard({
  invitation,
  isMine,
  onBlocked,
}: {
  invitation: InvitationSummary;
  isMine: boolean;
  onBlocked: () => void;
}) {
  const { isBusy, error, run } = useAction();
  const { code, hostId } = invitation;
  const ownLabel = invitation.soughtGames.length ? say.yourSearch : say.yourOwn;
  // A newcomer has a name to give first.
  const join = async () => navigate(player.value ? await joinMatch("", code) : `/join/${code}`);
  return (
    <InvitationCard invitation={invitation}>
      <ErrorMessage>{error}</ErrorMessage>
      <footer>
        <Button kind={isMine ? "plain" : "primary"} disabled={isBusy} onClick={() => run(join)}>
          {isMine ? ownLabel : sayShared.join}
        </Button>
        {hostId && !isMine && (
          <>
            <BlockButton id={hostId} name={hostName(invitation)} run={run} onBlocked={onBlocked} />
            <ReportButton playerId={hostId} name={hostName(invitation)} onBlocked={onBlocked} />
          </>
        )}
      </footer>
    </InvitationCard>
  );
}

function LobbyList({ game, onCount }: { game: string; onCount: (othersWaiting: number) => void }) {
  const me = useRequest(readMe).value;
  const paged = usePagedRequest(
    useCallback((cursor) => callApi(ReadLobby, { game: game || null, cursor, limit: PAGE_SIZE }), [game]),
  );
  const { reload } = paged;
  useRefresh(reload);
  const invitations = paged.value?.flatMap(({ items }) => items) ?? [];
  const othersWaiting = invitations.filter(({ seatOffered }) => seatOffered !== null).length;
  useEffect(() => onCount(othersWaiting), [onCount, othersWaiting]);
  return (
    <>
      {invitations.map((invitation) => (
        <LobbyCard
          key={invitation.matchId}
          invitation={invitation}
          isMine={!!me && invitation.hostId === me.id}
          onBlocked={reload}
        />
      ))}
      <ListStatus of={paged} empty={!invitations.length && say.emptyLobby} />
    </>
  );
}

export default function Lobby() {
  const [game, setGame] = useState("");
  const [othersWaiting, setOthersWaiting] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  // On a small phone, the list begins below the fold.
  const showList = othersWaiting > 0 && (
    <Button kind="quiet" onClick={() => heading.current?.scrollIntoView()}>
      {say.countWaiting(othersWaiting)}
    </Button>
  );
  return (
    <OnlineLayout tab="lobby" isPublic>
      <QuickPairing besideTitle={showList} />
      <p class="faint">{say.lobbyHow}</p>
      <h2 ref={heading}>{say.whoWaits}</h2>
      <GameSelect game={game} any={sayShared.allGames} onChange={setGame} />
      <LobbyList key={game} game={game} onCount={setOthersWaiting} />
      <Link to={game ? `/new/${game}?listed` : "/challenge"} class="button">
        {say.offerMatch}
      </Link>
      <Link to="/bots" class="button">
        {say.otherBots}
      </Link>
    </OnlineLayout>
  );
}
