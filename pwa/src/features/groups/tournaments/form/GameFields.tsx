import { GAMES } from "../../../../games/registry";
import { Button } from "../../../../ui/Button";
import { Choice } from "../../../../ui/Choice";
import { GameSelect } from "../../../shared/GameSelect";
import { say } from "../sentences";

const MAX_GAMES = 30;

/** With the shortest game that is not in the list yet, if there is one. */
function withAnotherGame(games: readonly string[]): string[] {
  const [shortest] = GAMES.filter(({ id }) => !games.includes(id)).sort(
    (one, other) => one.minutes - other.minutes,
  );
  return [...games, shortest?.id ?? games[games.length % GAMES.length] ?? ""];
}

interface GameFieldsProps {
  /** By round. */
  games: readonly string[];
  hasSeveral: boolean;
  onChange: (change: { games?: string[]; hasSeveral?: boolean }) => void;
}

/** One game, or a list of them. The list is kept while "always the same" is chosen. */
export function GameFields({ games, hasSeveral, onChange }: GameFieldsProps) {
  return (
    <>
      <Choice
        label={say.whichGames}
        choices={[
          { value: false, text: say.oneGame },
          { value: true, text: say.severalGames },
        ]}
        value={hasSeveral}
        onChange={(value) =>
          onChange({ hasSeveral: value, games: games.length > 1 ? [...games] : withAnotherGame(games) })
        }
      />
      {(hasSeveral ? games : games.slice(0, 1)).map((game, index) => (
        <div class="card-line">
          {hasSeveral && <span aria-hidden="true">{index + 1}</span>}
          <GameSelect
            game={game}
            label={hasSeveral ? say.gameOfRound(index + 1) : undefined}
            onChange={(chosen) =>
              onChange({ games: games.map((each, at) => (at === index ? chosen : each)) })
            }
          />
          {hasSeveral && games.length > 2 && (
            <Button
              kind="quiet"
              icon="close"
              label={say.removeGame(index + 1)}
              onClick={() => onChange({ games: games.filter((_, at) => at !== index) })}
            />
          )}
        </div>
      ))}
      {hasSeveral && (
        <>
          <Button
            icon="plus"
            disabled={games.length >= MAX_GAMES}
            onClick={() => onChange({ games: withAnotherGame(games) })}
          >
            {say.addGame}
          </Button>
          <p class="faint">{say.gamesRepeat}</p>
        </>
      )}
    </>
  );
}
