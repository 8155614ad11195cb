import { useCallback } from "preact/hooks";
import { callApi } from "../../api/request";
import { useRequest } from "../../api/use-request";
import { isLive } from "../../contracts/pace";
import { findGameInfo, loadGame } from "../../games/registry";
import { ReadSeek } from "../../generated/player-operations";
import { type Seek, soughtGamesOf } from "../../hosts/online/seeks/seek";
import { stopSeek } from "../../hosts/online/seeks/tracker";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { useLoaded } from "../../lib/use-loaded";
import { say as sayOnline } from "../../table/online/sentences";
import { ringsWhenCalled } from "../../table/settings";
import { LinkField } from "../../table/share/LinkField";
import { Button } from "../../ui/Button";
import { Checkbox } from "../../ui/Checkbox";
import { CoverArt } from "../../ui/CoverArt";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Link } from "../../ui/Link";
import { PageHeader } from "../../ui/PageHeader";
import { QrCode } from "../../ui/QrCode";
import { useAction } from "../../ui/use-action";
import { describeGames } from "../shared/describe-games";
import { describePace } from "../shared/describe-pace";
import { PushOffer } from "../shared/push-offer/PushOffer";
import { say as sayShared } from "../shared/sentences";
import { SearchAgain } from "./SearchAgain";
import { say } from "./sentences";
import "../shared/online.css";
import "./seek-room.css";

const MOST_COVERS = 3;

/** A seek can also be joined by its code, as a match of its first game. */
function InvitationLink({ match: { game, soughtGames }, code }: Pick<Seek, "match"> & { code: string }) {
  const link = `${location.origin}/join/${code}`;
  return (
    <details class="card">
      <summary class="handwritten">{say.inviteFriend}</summary>
      <div class="stack">
        {soughtGames.length > 1 && <p class="faint">{say.linkLeadsTo(describeGames([game]))}</p>}
        <div class="stack centred">
          <QrCode link={link} label={sayOnline.qr} />
          <output class="invite-code" aria-label={sayOnline.code}>
            {code}
          </output>
        </div>
        <LinkField link={link} label={sayOnline.link} title={describeGames([game])} />
      </div>
    </details>
  );
}

function Waiting({ seek: { match, isCutOff } }: { seek: Seek }) {
  const { isBusy, error, run } = useAction();
  const rings = useObservable(ringsWhenCalled);
  const details = useRequest(useCallback(() => callApi(ReadSeek, { id: match.id }), [match.id])).value;
  const game = useLoaded(loadGame, match.game);
  // A race begins when someone comes, however long a move may take.
  const isRace = details && game?.hasOwnClock?.(details.viewJson);
  const slowWait = isRace ? sayOnline.stayClose : say.slowWait;
  const games = soughtGamesOf(match);
  const covers = games.slice(0, MOST_COVERS).flatMap((id) => findGameInfo(id) ?? []);
  const terms = [describeGames(games), describePace(match), match.isRated && sayShared.rated];
  return (
    <>
      <div class="stack centred">
        <div class="seek-covers">
          {covers.map((gameInfo) => (
            <CoverArt key={gameInfo.id} gameInfo={gameInfo} />
          ))}
        </div>
        <h2 aria-live="polite">{isCutOff ? say.cutOff : say.searching}</h2>
        <p>{terms.filter(Boolean).join(" · ")}</p>
        <p class="faint">{isLive(match) ? say.liveWait : slowWait}</p>
      </div>
      <div class="seek-pastimes">
        <Link to={`/new/${match.game}?bot`} class="button">
          {say.playBot}
        </Link>
        <Link to="/puzzles" class="button">
          {say.playPuzzle}
        </Link>
      </div>
      <Link to="/lobby" how="back" class="button">
        {say.seeLobby}
      </Link>
      <ErrorMessage>{error}</ErrorMessage>
      <Button kind="quiet" disabled={isBusy} onClick={() => run(() => stopSeek(match.id))}>
        {say.stopSearch}
      </Button>
      <Checkbox {...say.rings} isOn={rings} onChange={(isOn) => (ringsWhenCalled.value = isOn)} />
      <PushOffer />
      {details?.code && <InvitationLink match={match} code={details.code} />}
    </>
  );
}

function Lapsed({ seek: { wish } }: { seek: Seek }) {
  const action = useAction();
  return (
    <>
      <div class="stack centred" role="status">
        <h2>{say.lapsed}</h2>
        <p class="faint">{say.whyLapsed}</p>
      </div>
      <ErrorMessage>{action.error}</ErrorMessage>
      {wish && <SearchAgain wish={wish} how="replace" action={action} />}
      <Link to="/lobby" how="back" class="button">
        {say.seeLobby}
      </Link>
    </>
  );
}

/** The screen of a seek that has not begun. It gives way to the table when someone comes. */
export function SeekRoom({ seek }: { seek: Seek }) {
  return (
    <main class="page invite">
      <PageHeader title={sayCommon.findPlayer} />
      {seek.stage === "waiting" ? <Waiting seek={seek} /> : <Lapsed seek={seek} />}
    </main>
  );
}
