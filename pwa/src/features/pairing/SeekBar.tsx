import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isLive } from "../../contracts/pace";
import type { MatchSummary } from "../../generated/player-operations";
import { pathTo } from "../../hosts/online/links";
import type { Seek } from "../../hosts/online/seeks/seek";
import { forgetSeek, liveSeeksIn, seeks, stopSeek } from "../../hosts/online/seeks/tracker";
import { navigate, path } from "../../lib/navigation";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { useWakeLock } from "../../table/use-wake-lock";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { useAction } from "../../ui/use-action";
import { describeGames } from "../shared/describe-games";
import { describePace } from "../shared/describe-pace";
import { SearchAgain } from "./SearchAgain";
import { say } from "./sentences";
import "./seek-bar.css";

function Bar({ isCall, children }: { isCall?: boolean; children: ComponentChildren }) {
  return (
    <aside class={`seek-bar ${isCall ? "is-call" : ""}`} aria-label={sayCommon.findPlayer}>
      {children}
    </aside>
  );
}

function CloseButton({ match }: { match: MatchSummary }) {
  return <Button kind="quiet" icon="close" label={sayCommon.close} onClick={() => forgetSeek(match.id)} />;
}

/** A live call is also a dialog, since the player may have scrolled, or have another dialog open. */
function Call({ match }: { match: MatchSummary }) {
  const [showsDialog, setShowsDialog] = useState(isLive(match));
  const opponent = match.players.find((_, seat) => seat !== match.seat)?.name;
  const whoIsHere = opponent ? say.isHere(opponent) : say.someoneIsHere;
  const game = describeGames([match.game]);
  const playButton = (
    <Button kind="primary" onClick={() => navigate(pathTo("match", match.id))}>
      {say.play}
    </Button>
  );
  return (
    <>
      <Bar isCall>
        <p role="alert">
          {whoIsHere} {game}
        </p>
        {playButton}
        <CloseButton match={match} />
      </Bar>
      {showsDialog && (
        <Dialog title={whoIsHere} onClose={() => setShowsDialog(false)}>
          <p class="handwritten">
            {game} · {describePace(match)}
          </p>
          <p class="faint">{say.comeNow}</p>
          {playButton}
        </Dialog>
      )}
    </>
  );
}

function Searching({ live }: { live: readonly Seek[] }) {
  const { isBusy, error, run } = useAction();
  const ids = live.map(({ match }) => match.id);
  const news = live.some(({ isCutOff }) => isCutOff) ? say.cutOff : say.searching;
  return (
    <Bar>
      <Link to={ids.length > 1 ? "/inbox" : pathTo("match", ids[0] ?? "")}>
        <p role="status">{error ?? news}</p>
      </Link>
      <Button kind="quiet" disabled={isBusy} onClick={() => run(() => Promise.all(ids.map(stopSeek)))}>
        {say.stop}
      </Button>
    </Bar>
  );
}

function Ended({ seek: { match, stage, wish } }: { seek: Seek }) {
  const action = useAction();
  return (
    <Bar>
      <p role="status">{action.error ?? (stage === "missed" ? say.missed : say.lapsed)}</p>
      {wish && <SearchAgain wish={wish} how="push" action={action} />}
      <CloseButton match={match} />
    </Bar>
  );
}

/** Above every screen: a call to a match, or else a live search, or else the end of one. */
export function SeekBar() {
  const all = useObservable(seeks);
  const pagePath = useObservable(path);
  // A screen that went to sleep would end the search.
  useWakeLock(liveSeeksIn(all).length > 0);

  const elsewhere = all.filter(({ match }) => pagePath !== pathTo("match", match.id));
  const calls = elsewhere.filter(({ stage }) => stage === "called").map(({ match }) => match);
  const call = calls.find(isLive) ?? calls[0];
  if (call) return <Call key={call.id} match={call} />;
  const live = liveSeeksIn(elsewhere);
  if (live.length) return <Searching live={live} />;
  const ended = elsewhere.find(({ match }) => match.status === "FINISHED");
  return ended ? <Ended key={ended.match.id} seek={ended} /> : null;
}
