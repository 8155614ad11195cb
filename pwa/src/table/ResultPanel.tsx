import type { ComponentType } from "preact";
import type { AnyGame } from "../contracts/game";
import type { Host, TableState } from "../contracts/host";
import { download } from "../lib/download";
import { navigate } from "../lib/navigation";
import { useLoaded } from "../lib/use-loaded";
import { Button } from "../ui/Button";
import { line, Stroke } from "../ui/pen";
import { numbered } from "../ui/display-names";
import { seatShape } from "../ui/SeatMark";
import { useAction } from "../ui/use-action";
import { describeEndReason, describeResult, formatRatingChange } from "./describe";
import { NewStamps } from "./NewStamps";
import { Ranking } from "./Ranking";
import { ReportButton } from "./report/ReportButton";
import type { ReportSubject } from "./report/ReportDialog";
import { say } from "./sentences";

const loadSessionScore = async (host: Host) => host.sessionScore?.();

/** The seat whose shape is a star. */
const STAR = 4;

/** Stars that draw themselves on each side of the headline. */
function Stars() {
  return (
    <svg class="cheer" viewBox="0 0 40 40" aria-hidden="true">
      <Stroke d={seatShape(STAR, [24, 15], 10)} width={2.5} delay={450} />
      <Stroke d={seatShape(STAR, [9, 31], 5.5)} width={2} delay={700} />
    </svg>
  );
}

/** A large table leaves out those who have not won yet, unless nobody has. */
function describeWins(wins: readonly number[], names: readonly string[]): string {
  const isShown = (seat: number) => names.length <= 3 || Boolean(wins[seat]) || !wins.some(Boolean);
  return names
    .flatMap((name, seat) => (isShown(seat) ? numbered(name, wins[seat] ?? 0, "\u00a0") : []))
    .join(" · ");
}

interface ResultPanelProps {
  host: Host;
  state: TableState;
  game: AnyGame;
  names: readonly string[];
  /** With several, a flag here would not say whose it is, and those on the seats serve. */
  reportable: readonly ReportSubject[];
  /** It takes the place of the rematch. */
  Action?: ComponentType;
}

/** What takes the place of the status line once the match is over: who won, and what to do next. */
export function ResultPanel({ host, state, game, names, reportable, Action }: ResultPanelProps) {
  const { isBusy, error, run } = useAction();
  const { winners, reason, commitment } = state.common;
  const ownSeat = state.own.length === 1 ? state.own[0]?.seat : null;
  const wins = useLoaded(loadSessionScore, host);
  const hasWonHere = state.own.some(({ seat }) => winners.includes(seat ?? -1));
  const { rating, ratingLimit } = state.players[ownSeat ?? -1] ?? {};
  const opponentName = names.length === 2 ? names[1 - (ownSeat ?? 0)] : undefined;
  // At a larger table, this player may have left earlier, for another reason.
  const wasClaimedFrom = reason === "CLAIMED" && names.length === 2 && state.players[ownSeat ?? -1]?.hasLeft;
  const endReason = wasClaimedFrom ? say.lostByAbsence : describeEndReason(reason, game);
  // The file's name carries the commitment as this device first saw it, for `ardoise verify --commitment`.
  const downloadRecord = async () =>
    download(`ardoise-${state.game}-${commitment}.json`, await host.record());
  return (
    <section
      class={`ending ${winners.length === 1 ? `seat-${String(winners[0])}` : ""}`}
      data-reason={reason}
    >
      <div role="alert">
        <h2>
          {hasWonHere && <Stars />}
          {describeResult(state.common, names, ownSeat)}
          {hasWonHere && <Stars />}
        </h2>
        <svg viewBox="0 0 160 10" aria-hidden="true">
          <Stroke
            d={line([
              [4, 4],
              [156, 3],
              [40, 8],
            ])}
            width={2.5}
            delay={300}
          />
        </svg>
        <p class={error ? "fault" : "faint"}>{error ?? endReason}</p>
        <Ranking sight={state.common} names={names} />
        <NewStamps commitment={commitment} />
        {wins && (
          <p class="ending-news">
            {say.sessionScore} {describeWins(wins, names)}
          </p>
        )}
        {rating && (
          <p class="ending-news">
            {say.rating} {rating.before} → {rating.after} ({formatRatingChange(rating)})
          </p>
        )}
        {ratingLimit && <p class="faint">{say.ratingLimits[ratingLimit]}</p>}
        {/* A group counts such a match all the same. */}
        {state.online?.endedBeforeAllMoved && !state.online.groupId && (
          <p class="faint">{state.online.isRated ? say.ratingsUnchanged : say.notCounted}</p>
        )}
        {state.online?.isRematchOffered && <p class="ending-news">{say.rematchOffered(opponentName)}</p>}
      </div>
      {Action && <Action />}
      {!Action && state.own.length > 0 && !state.online?.tournamentId && (
        <Button
          kind="primary"
          icon="turn"
          disabled={isBusy}
          onClick={() => run(async () => navigate(await host.rematch(), "replace"))}
        >
          {say.rematch}
        </Button>
      )}
      {reason !== "CANCELLED" && (
        <Button icon="eye" onClick={() => navigate(state.reviewPath)}>
          {say.review}
        </Button>
      )}
      <Button icon="download" label={say.download} onClick={() => run(downloadRecord)} />
      {reportable.length === 1 && reportable.map((subject) => <ReportButton class="button" {...subject} />)}
    </section>
  );
}
