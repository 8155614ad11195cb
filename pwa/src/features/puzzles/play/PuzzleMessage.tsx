import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../../contracts/catalogue";
import { say as sayCommon } from "../../../lib/sentences";
import { Button } from "../../../ui/Button";
import { CoverArt } from "../../../ui/CoverArt";
import { Link } from "../../../ui/Link";
import { CoreProgress } from "../../shared/CoreProgress";
import { say } from "../sentences";
import "./puzzle-screen.css";

/** The page that a puzzle's screen leads up to. */
export interface Back {
  to: string;
  label: string;
}

interface PuzzleMessageProps {
  back: Back;
  canRetry?: boolean;
  children: ComponentChildren;
}

/** A whole page that says why there is no puzzle to show. */
export function PuzzleMessage({ back, canRetry, children }: PuzzleMessageProps) {
  return (
    <main class="page centred puzzle-message">
      <h1 class="unseen">{say.title}</h1>
      <p class="handwritten" role="status">
        {children}
      </p>
      {canRetry && (
        <Button kind="primary" onClick={() => location.reload()}>
          {sayCommon.retry}
        </Button>
      )}
      <Link to={back.to} how="back" class="button">
        {back.label}
      </Link>
    </main>
  );
}

/** It fades in after a moment, so that a puzzle which is ready at once brings no flash. */
export function PuzzleLoading({ gameInfo, back }: { gameInfo: GameInfo; back: Back }) {
  return (
    <main class="page centred puzzle-loading">
      <h1 class="unseen">{say.title}</h1>
      <CoverArt gameInfo={gameInfo} />
      <p class="handwritten" role="status">
        {say.loading}
      </p>
      <CoreProgress />
      <Link to={back.to} how="back" class="button">
        {back.label}
      </Link>
    </main>
  );
}
