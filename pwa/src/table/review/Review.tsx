import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { GameInfo } from "../../contracts/catalogue";
import type { AnyGame } from "../../contracts/game";
import { placesIn } from "../../contracts/host";
import { refusalOf } from "../../contracts/refusal";
import type { Frame, ReviewSource, TurningPoint } from "../../contracts/review";
import { findGameInfo, gameName, loadGame } from "../../games/registry";
import { hasServer } from "../../lib/deployment";
import { navigate } from "../../lib/navigation";
import { say as sayCommon } from "../../lib/sentences";
import { useLoaded } from "../../lib/use-loaded";
import { READ_ONLY_PROPS } from "../../ui/board/BoardPicture";
import { DraftScope } from "../../ui/board/use-draft";
import { Button } from "../../ui/Button";
import { MessagePage } from "../../ui/MessagePage";
import { HomeLink } from "../../ui/PageHeader";
import { displayNames } from "../../ui/display-names";
import { MeaningsScope } from "../../ui/meanings/Meanings";
import { SeatMark } from "../../ui/SeatMark";
import { TranslatableText } from "../../ui/TranslatableText";
import { describeEndReason, describeHistoryItem, describeResult, moveDescriberFor } from "../describe";
import { LoadingMatch } from "../LoadingMatch";
import { reportSubjects } from "../report/ReportButton";
import { Seats } from "../Seats";
import { say as sayTable } from "../sentences";
import { ShareDialog } from "../share/ShareDialog";
import { leaveBookmark, takeBookmark } from "./bookmark";
import { Controls } from "./Controls";
import { say } from "./sentences";
import { TurningPointComment, TurningPointsDialog } from "./TurningPointsDialog";
import { useAnalysis } from "./use-analysis";
import { useFrame } from "./use-frame";
import "../table.css";
import "./review.css";

interface ReviewTableProps {
  id: string;
  source: ReviewSource;
  gameInfo: GameInfo;
  game: AnyGame;
}

function ReviewTable({ id, source, gameInfo, game }: ReviewTableProps) {
  const [bookmark] = useState(() => takeBookmark(id));
  const [side, setSide] = useState(bookmark?.point.seat ?? source.seat);
  const [step, setStep] = useState(bookmark ? bookmark.point.step - 1 : 0);
  const [dialog, setDialog] = useState<"points" | "share" | null>(null);
  const { frame, steps, error } = useFrame(source, side, step);
  const analysis = useAnalysis(source, frame !== undefined, bookmark?.points);
  if (!frame) return error ? <MessagePage canRetry>{error}</MessagePage> : <LoadingMatch />;

  const { sight } = frame;
  const { points } = analysis;
  const names = displayNames(source.players);
  const describeMove = moveDescriberFor(game, sight.view, names);
  const news = game.news?.(sight, names);
  const point = points?.find((each) => each.step === frame.step + 1);
  const better = point?.seat === sight.seat ? point.better : undefined;
  const otherSide = (side + 1) % names.length;
  const reportable = reportSubjects({ id, game: source.game }, source.players, source.ownSeat ?? null);

  function retryOf(point: TurningPoint): (() => void) | undefined {
    const path = source.retryPath(point);
    if (!path || !points) return undefined;
    return () => {
      leaveBookmark(id, { point, points });
      navigate(path);
    };
  }

  /** The two lines above the board. */
  function describeFrame(frame: Frame): [title: ComponentChildren, detail: ComponentChildren] {
    if (sight.reason !== null) return [describeResult(sight, names), describeEndReason(sight.reason, game)];
    if (frame.step === 0) return [say.beginning, say.noSecrets];
    const event = describeHistoryItem(frame, names, describeMove);
    if (game.describeMove || frame.move === null) return [event, news];
    // Where a move is only a cell, the news says all of it and more.
    return [news ?? event, say.step(frame.step, steps)];
  }
  const [title, detail] = describeFrame(frame);

  return (
    <main class="table is-over review" data-step={frame.step} data-side={sight.seat}>
      <header>
        <h1 class="unseen">{say.title(gameName(gameInfo))}</h1>
        <HomeLink />
        <Seats sight={sight} names={names} reportable={reportable} />
        {hasServer && (
          <Button kind="quiet" icon="share" label={sayTable.shareReplay} onClick={() => setDialog("share")} />
        )}
      </header>
      <div class="table-status">
        <div role="status" class={`seat-${String(frame.seat)}`}>
          {error ? (
            <p class="fault">{error}</p>
          ) : point ? (
            <TurningPointComment point={point} describeMove={describeMove} />
          ) : (
            <>
              <p class="table-prompt">
                <TranslatableText>{title}</TranslatableText>
              </p>
              <p class="faint">
                <TranslatableText>{detail}</TranslatableText>
              </p>
            </>
          )}
        </div>
        {names.length > 1 && (
          <Button
            kind="quiet"
            icon="eye"
            label={say.side(names[otherSide] ?? "")}
            onClick={() => setSide(otherSide)}
          >
            <SeatMark seat={side} />
          </Button>
        )}
      </div>
      <DraftScope key={sight.seat} value={`review/${id}/${String(sight.seat)}`}>
        <div class={`table-board seat-${String(sight.seat)}`}>
          <game.Board
            {...READ_ONLY_PROPS}
            view={sight.view}
            sight={sight}
            seat={sight.seat}
            names={names}
            hinted={placesIn(better?.facts)}
            hint={better}
            clock={() => frame.elapsed}
          />
        </div>
      </DraftScope>
      <Controls step={step} steps={steps} points={points ?? []} onStep={setStep}>
        <Button icon="bulb" label={say.turningPoints} onClick={() => setDialog("points")}>
          <span class={points || analysis.error ? "" : "searching"}>
            {points?.length ?? (analysis.error ? "?" : "…")}
          </span>
        </Button>
      </Controls>
      {dialog === "points" && (
        <TurningPointsDialog
          analysis={analysis}
          describeMove={describeMove}
          steps={steps}
          retryOf={retryOf}
          onPick={(picked) => {
            setSide(picked.seat);
            setStep(picked.step - 1);
            setDialog(null);
          }}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === "share" && (
        <ShareDialog
          title={sayTable.shareReplay}
          about={sayTable.replayAbout}
          link={source.link}
          onClose={() => setDialog(null)}
        />
      )}
    </main>
  );
}

/** Steps through a finished match, with its secrets shown and its turning points marked. */
export function Review({ id, open }: { id: string; open: (id: string) => Promise<ReviewSource> }) {
  const load = useCallback(
    async (id: string) => {
      const source = await open(id).catch((failure: unknown) => refusalOf(failure).detail);
      if (typeof source === "string") return source;
      const gameInfo = findGameInfo(source.game);
      const game = await loadGame(source.game);
      return gameInfo && game ? { source, gameInfo, game } : sayCommon.loadingFailed;
    },
    [open],
  );
  const opened = useLoaded(load, id);
  if (typeof opened === "string") return <MessagePage canRetry>{opened}</MessagePage>;
  if (!opened) return <LoadingMatch />;
  return (
    <MeaningsScope>
      <ReviewTable id={id} {...opened} />
    </MeaningsScope>
  );
}
