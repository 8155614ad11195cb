import type { GameInfo } from "../../contracts/catalogue";
import { gameName, GAMES } from "../../games/registry";
import {
  dateOfPuzzle,
  gameOfPuzzle,
  LEVELS,
  NO_GAME_PROGRESS,
  type Progress,
} from "../../hosts/progress/progress";
import { say as sayCommon } from "../../lib/sentences";
import { Link } from "../../ui/Link";
import { Stamp } from "../../ui/Stamp";
import { say } from "./sentences";

/** By day and not by id, since two devices may have solved one day's puzzle in two languages. */
function daysSolved({ dailies }: Progress, game: string): number {
  const ids = Object.keys(dailies).filter((id) => dailies[id]?.isSolved && gameOfPuzzle(id) === game);
  return new Set(ids.map(dateOfPuzzle)).size;
}

function GameRecord({ gameInfo, progress }: { gameInfo: GameInfo; progress: Progress }) {
  const { stamps, bestScore, puzzleGrade, bestPuzzleScore } = progress.games[gameInfo.id] ?? NO_GAME_PROGRESS;
  const solved = daysSolved(progress, gameInfo.id);
  const records = [
    gameInfo.hasBestScore && bestScore > 0 && say.bestScore(bestScore),
    solved > 0 && say.dailiesSolved(solved),
    puzzleGrade > 0 && say.hardestSolved(puzzleGrade),
    gameInfo.hasBestScore && bestPuzzleScore > 0 && say.bestPuzzleScore(bestPuzzleScore),
  ].filter(Boolean);
  const bots = stamps.map((level) => sayCommon.bots[level]);
  return (
    <li>
      <Link to={`/new/${gameInfo.id}`}>
        <h3>{gameName(gameInfo)}</h3>
        <span class="stamp-row" role="img" aria-label={bots.length > 0 ? say.beaten(bots) : say.noStamp}>
          {LEVELS.map((level) => (
            <Stamp level={level} isEarned={stamps.includes(level)} />
          ))}
        </span>
        {records.map((record) => (
          <p class="faint">{record}</p>
        ))}
      </Link>
    </li>
  );
}

export function GameRecords({ progress }: { progress: Progress }) {
  return (
    <section class="stack" aria-label={say.stampsAndBests}>
      <h2>{say.stampsAndBests}</h2>
      <p class="stamp-key">
        {LEVELS.map((level) => (
          <span>
            <Stamp level={level} /> {sayCommon.bots[level]}
          </span>
        ))}
      </p>
      <p class="faint">{say.aboutStamps}</p>
      <ul class="game-records bare">
        {GAMES.map((gameInfo) => (
          <GameRecord key={gameInfo.id} gameInfo={gameInfo} progress={progress} />
        ))}
      </ul>
      <p class="faint">{say.aboutBests}</p>
    </section>
  );
}
