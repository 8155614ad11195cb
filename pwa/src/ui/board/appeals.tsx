/** The house rule by which a player asks the others to accept a refused word. */
import type { BoardProps } from "../../contracts/game";
import { Button } from "../Button";
import { ActionBar } from "./BoardLayout";
import { say } from "./sentences";

interface Appeal {
  seat: number;
  move: string;
  words: readonly string[];
  awaited: readonly number[];
  isAccepted?: boolean;
}

export interface ViewWithAppeals {
  appeal?: Appeal | null;
  appealsLeft?: readonly number[];
}

const APPEALABLE = ["WORD_UNKNOWN", "WORD_CONJUGATED", "WORD_PROPER_NOUN", "WORD_ABBREVIATION"];

/** The appeal that is being voted on, if any. */
export const openAppeal = ({ appeal }: ViewWithAppeals) => (appeal?.awaited.length ? appeal : null);

/** The appeal that the board shows. A match may end during the vote, and the word then never counted. */
export const shownAppeal = ({ view, sight }: BoardProps<ViewWithAppeals>) =>
  sight.reason === null ? openAppeal(view) : null;

type RefusedTurn = Pick<BoardProps<ViewWithAppeals>, "view" | "seat" | "refusal" | "refusedMove">;

/** Whether the dictionary has just refused this very move, and the seat may still ask for it. */
export function mayAppeal({ view, seat, refusal, refusedMove }: RefusedTurn, move: string): boolean {
  const hasAppealsLeft = Boolean(view.appealsLeft?.[seat ?? -1]);
  return move === refusedMove && APPEALABLE.includes(refusal?.code ?? "") && hasAppealsLeft;
}

/** The news of an appeal that is open or lost. One that is won is told as the move that it played. */
export function appealNews({ appeal, appealsLeft }: ViewWithAppeals, names: readonly string[]) {
  if (!appeal || appeal.isAccepted) return undefined;
  const name = names[appeal.seat] ?? "";
  const words = appeal.words.join(" + ");
  if (appeal.awaited.length) return say.appeals.asks(name, words);
  return say.appeals.lost(name, words, appealsLeft?.[appeal.seat] ?? 0);
}

export function AppealButton({ disabled, onClick }: { disabled?: boolean; onClick: () => unknown }) {
  return (
    <Button kind="primary" disabled={disabled} onClick={onClick}>
      {say.appeals.ask}
    </Button>
  );
}

/** The answers, for the seat whose turn it is to vote. */
export function AppealVotes({ sight, names, canPlay, play }: BoardProps<unknown>) {
  if (!sight.legalMoves.includes("accept")) return null;
  return (
    <ActionBar>
      <Button isFocusTarget disabled={!canPlay} onClick={() => play("refuse")}>
        {say.appeals.refuse}
      </Button>
      {names.length > 2 && (
        <Button disabled={!canPlay} onClick={() => play("abstain")}>
          {say.appeals.abstain}
        </Button>
      )}
      <Button disabled={!canPlay} onClick={() => play("accept")}>
        {say.appeals.accept}
      </Button>
    </ActionBar>
  );
}
