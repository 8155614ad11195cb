import { useCallback } from "preact/hooks";
import { callApi } from "../../api/request";
import { PAGE_SIZE, usePagedRequest } from "../../api/use-request";
import { ReadLadder } from "../../generated/bot-operations";
import { LEVELS } from "../../hosts/online/players";
import { say as sayCommon } from "../../lib/sentences";
import { GameSelect } from "../shared/GameSelect";
import { ListStatus } from "../shared/ListStatus";
import { say } from "./sentences";

const DEFAULT_GAME = "morpion";

function LadderTable({ game }: { game: string }) {
  const paged = usePagedRequest(
    useCallback((cursor) => callApi(ReadLadder, { game, cursor, limit: PAGE_SIZE }), [game]),
  );
  const entries = paged.value?.flatMap(({ items }) => items) ?? [];
  return (
    <>
      {entries.length > 0 && (
        <div class="card">
          <table class="number-table bot-ladder">
            <thead>
              <tr>
                {[say.bot, say.rating, say.matchCount].map((heading) => (
                  <th scope="col">{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {entries.map(({ player, level, rating, matches }) => (
                <tr class={level ? "mark" : undefined}>
                  <th scope="row">
                    <bdi translate={false}>{level ? sayCommon.bots[LEVELS[level]] : player?.name}</bdi>
                  </th>
                  <td>{rating}</td>
                  <td>{level ? say.mark : matches}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <ListStatus of={paged} empty={entries.every(({ level }) => level) && say.emptyLadder} />
    </>
  );
}

export function Ladder({ game, onGame }: { game: string; onGame: (game: string) => void }) {
  const shown = game || DEFAULT_GAME;
  return (
    <>
      <GameSelect game={shown} onChange={onGame} />
      <LadderTable key={shown} game={shown} />
      <p class="faint">{say.ladderHow}</p>
    </>
  );
}
