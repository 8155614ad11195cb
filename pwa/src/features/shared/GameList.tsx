import type { ComponentType } from "preact";
import type { GameInfo } from "../../contracts/catalogue";
import { gameName, GAMES } from "../../games/registry";
import { say as sayCommon } from "../../lib/sentences";
import { CoverArt } from "../../ui/CoverArt";
import { Link } from "../../ui/Link";
import { minutesFor } from "./game-length";
import "./game-list.css";

function categoryOf({ traits }: GameInfo): keyof typeof sayCommon.kinds {
  if (traits.includes("words")) return "words";
  if (traits.includes("hidden")) return "secrets";
  return traits.includes("chance") ? "dice" : "tactics";
}

/** The length for this many players, or else from the fewest to the most. */
function lengthOf(gameInfo: GameInfo, players: number | undefined): string {
  const lengths = (players ? [players] : gameInfo.seats).map((count) => minutesFor(gameInfo, count));
  return sayCommon.minutes(Math.min(...lengths), Math.max(...lengths));
}

interface GameListProps {
  /** Added to the address of each game's new-match form. */
  query?: string;
  games?: readonly GameInfo[];
  /** How many will play, if that is known. */
  players?: number;
  /** Drawn on the edge of each card. */
  Badge?: ComponentType<{ game: string }>;
}

/** A card for each game, which links to its new-match form. */
export function GameList({ query = "", games = GAMES, players, Badge }: GameListProps) {
  return (
    <ul class="shelf bare" aria-label={sayCommon.games}>
      {games.map((gameInfo) => (
        <li key={gameInfo.id}>
          <Link to={`/new/${gameInfo.id}${query}`} class="slate">
            <div class="shelf-picture">
              <CoverArt gameInfo={gameInfo} />
              <span class={`shelf-kind is-${categoryOf(gameInfo)}`}>
                {sayCommon.kinds[categoryOf(gameInfo)]}
              </span>
            </div>
            <div>
              <h2>{gameName(gameInfo)}</h2>
              <p>{gameInfo.say.blurb}</p>
              <p class="faint">
                {[
                  lengthOf(gameInfo, players),
                  ...(gameInfo.shortMinutes ? [sayCommon.shortVersion(gameInfo.shortMinutes)] : []),
                  sayCommon.players(Math.min(...gameInfo.seats), Math.max(...gameInfo.seats)),
                  sayCommon.age(gameInfo.age),
                ]
                  .map((fact) => fact.replaceAll(" ", "\u00a0"))
                  .join("\u00a0· ")}
              </p>
            </div>
            {Badge && <Badge game={gameInfo.id} />}
          </Link>
        </li>
      ))}
    </ul>
  );
}
