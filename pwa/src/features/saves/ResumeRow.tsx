import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../contracts/host";
import { findGameInfo, gameName } from "../../games/registry";
import { moveCountOf, pathOf, type Save } from "../../hosts/local/save-format";
import { deleteSave } from "../../hosts/local/saves";
import { say as sayCommon } from "../../lib/sentences";
import { Button } from "../../ui/Button";
import { CoverArt } from "../../ui/CoverArt";
import { ConfirmDialog } from "../../ui/Dialog";
import { Link } from "../../ui/Link";
import { displayNames } from "../../ui/display-names";
import "./resume-row.css";

interface ResumeRowProps {
  to: string;
  game: string;
  players: readonly Player[];
  /** Of a finished match. */
  result?: string;
  /** The last line. */
  note?: string;
  isDue?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

export function ResumeRow({ to, game, players, result, note, isDue, children }: ResumeRowProps) {
  const gameInfo = findGameInfo(game);
  if (!gameInfo) return null;
  return (
    <li>
      <Link to={to}>
        <CoverArt gameInfo={gameInfo} />
        <div>
          <h3>{gameName(gameInfo)}</h3>
          <p class="faint">{displayNames(players).join(" · ")}</p>
          {result && <p class="save-result">{result}</p>}
          {note && <p class="faint">{note}</p>}
        </div>
        {isDue && <span class="due">{sayCommon.yourTurn}</span>}
      </Link>
      {children}
    </li>
  );
}

type SaveRowProps = Pick<ResumeRowProps, "result" | "note" | "children"> & {
  save: Save;
  onDeleted: () => void;
};

export function SaveRow({ save, result, note, onDeleted, children }: SaveRowProps) {
  const [isConfirming, setConfirming] = useState(false);
  const gameInfo = findGameInfo(save.game);
  const moveCount = moveCountOf(save);
  // Enough to tell apart two matches between the same people, and two files of one match.
  const details = [
    save.copy && sayCommon.copyNumber(save.copy),
    moveCount !== null && sayCommon.moveCount(moveCount),
    note,
  ];
  return (
    <ResumeRow
      to={pathOf(save)}
      game={save.game}
      players={save.players}
      result={result}
      note={details.filter(Boolean).join(" · ")}
    >
      {children}
      <Button
        kind="quiet"
        icon="close"
        label={gameInfo && sayCommon.deleteMatch(gameName(gameInfo))}
        onClick={() => setConfirming(true)}
      />
      {isConfirming && (
        <ConfirmDialog
          title={sayCommon.deleteMatchQuestion}
          confirmLabel={sayCommon.delete}
          onConfirm={() => deleteSave(save.id).then(onDeleted)}
          onClose={() => setConfirming(false)}
        />
      )}
    </ResumeRow>
  );
}
