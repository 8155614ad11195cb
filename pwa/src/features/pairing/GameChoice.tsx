import { gameName } from "../../games/registry";
import { describeGames } from "../shared/describe-games";
import { say as sayShared } from "../shared/sentences";
import { say } from "./sentences";
import { GAMES_FOR_TWO } from "./wish";

interface GameChoiceProps {
  /** Empty for any game. */
  games: readonly string[];
  onChange: (games: string[]) => void;
}

/** The games that would do, in one line that opens on a box for each. */
export function GameChoice({ games, onChange }: GameChoiceProps) {
  const allIds = GAMES_FOR_TWO.map(({ id }) => id);
  const toggle = (toggled: string) =>
    onChange(allIds.filter((id) => games.includes(id) !== (id === toggled)));
  return (
    <details class="game-choice">
      <summary>
        <span class="handwritten">{describeGames(games.length ? games : allIds)}</span>
        <span class="faint">{say.change}</span>
      </summary>
      <fieldset class="choice names">
        <legend class="unseen">{say.whichGames}</legend>
        <div>
          <label>
            <input type="checkbox" checked={!games.length} onChange={() => onChange([])} />
            {sayShared.anyGame}
          </label>
          {GAMES_FOR_TWO.map((gameInfo) => (
            <label key={gameInfo.id}>
              <input
                type="checkbox"
                checked={games.includes(gameInfo.id)}
                onChange={() => toggle(gameInfo.id)}
              />
              {gameName(gameInfo)}
            </label>
          ))}
        </div>
      </fieldset>
    </details>
  );
}
