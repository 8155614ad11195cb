import { useCallback } from "preact/hooks";
import { inbox } from "../../api/inbox";
import { callApi } from "../../api/request";
import { useServerInfo } from "../../api/server-info";
import { usePagedRequest } from "../../api/use-request";
import { type InboxPage, type MatchSummary, ReadInbox } from "../../generated/player-operations";
import { joinPages } from "../../hosts/online/inbox/pages";
import { INBOX_PAGE_SIZE, isInboxStale } from "../../hosts/online/inbox/subscription";
import { isMyTurn, nextTurn } from "../../hosts/online/inbox/turns";
import { cachedMatch } from "../../hosts/online/match-cache";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { Link } from "../../ui/Link";
import { RecoveryPhraseOffer } from "../account/RecoveryPhraseOffer";
import { RenamedNote } from "../account/RenamedNote";
import { ListStatus, Loading } from "../shared/ListStatus";
import { MatchRow } from "../shared/MatchRow";
import { OnlineLayout } from "../shared/OnlineLayout";
import { PushOffer } from "../shared/push-offer/PushOffer";
import { UnsentMoves } from "../shared/UnsentMoves";
import { ChallengeCard } from "./ChallengeCard";
import { say } from "./sentences";

const isPositionCached = ({ id, version }: MatchSummary) => (cachedMatch(id)?.version ?? -1) >= version;

function MatchSection({ title, matches }: { title: string; matches: InboxPage["matches"] }) {
  const isOffline = useObservable(isInboxStale);
  if (!matches.length) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <ul class="match-rows bare">
        {matches.map((match) => (
          <MatchRow key={match.id} match={match} to={`/match/${match.id}`}>
            {match.offer?.awaits.includes(match.seat ?? -1) && (
              <p class="side-note">{say.offers[match.offer.kind]}</p>
            )}
            {isOffline && isMyTurn(match) && !isPositionCached(match) && (
              <p class="side-note">{say.needsNetwork}</p>
            )}
          </MatchRow>
        ))}
      </ul>
    </section>
  );
}

function InboxSections({ firstPage }: { firstPage: InboxPage }) {
  const paged = usePagedRequest<InboxPage>(
    useCallback(
      async (cursor) => (cursor ? callApi(ReadInbox, { cursor, limit: INBOX_PAGE_SIZE }) : firstPage),
      [firstPage],
    ),
  );
  const { matches, challenges } = joinPages([firstPage, ...(paged.value?.slice(1) ?? [])]);
  const waiting = matches.filter((match) => match.status !== "FINISHED" && !isMyTurn(match));
  const next = nextTurn(firstPage);
  const { allowsStrangers } = useServerInfo();
  return (
    <>
      {next && firstPage.turnCount > 1 && (
        <Link to={`/match/${next.id}`} class="button primary">
          {say.playNext}
        </Link>
      )}
      <MatchSection
        title={`${sayCommon.yourTurn} (${firstPage.turnCount})`}
        matches={matches.filter(isMyTurn)}
      />
      {challenges.length > 0 && (
        <section class="stack" aria-label={say.challenges}>
          <h2>{say.challenges}</h2>
          {challenges.map((invitation) => (
            <ChallengeCard key={invitation.matchId} invitation={invitation} />
          ))}
        </section>
      )}
      <MatchSection title={say.ended} matches={matches.filter(({ status }) => status === "FINISHED")} />
      <RecoveryPhraseOffer matches={matches} />
      {waiting.length > 0 && <PushOffer />}
      <MatchSection title={say.theirTurn} matches={waiting} />
      {paged.value && (
        <ListStatus of={paged} empty={!matches.length && !challenges.length && say.emptyInbox} />
      )}
      {!firstPage.next && (
        <Link to="/" class="button">
          {say.newMatch}
        </Link>
      )}
      {!firstPage.next && allowsStrangers && (
        <Link to="/lobby" class="button">
          {sayCommon.findPlayer}
        </Link>
      )}
    </>
  );
}

export default function Inbox() {
  const firstPage = useObservable(inbox);
  const isStale = useObservable(isInboxStale);
  return (
    <OnlineLayout tab="inbox">
      {isStale && (
        <p class="side-note" role="status">
          {say.mayBeOutdated}
        </p>
      )}
      <RenamedNote />
      <UnsentMoves />
      {firstPage ? <InboxSections firstPage={firstPage} /> : !isStale && <Loading />}
    </OnlineLayout>
  );
}
