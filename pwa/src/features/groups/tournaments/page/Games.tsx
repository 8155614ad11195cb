import { useState } from "preact/hooks";
import type { OptionValue } from "../../../../contracts/catalogue";
import { findGameInfo, gameName, loadGame } from "../../../../games/registry";
import { useLoaded } from "../../../../lib/use-loaded";
import { RulesDialog } from "../../../../table/rules/RulesDialog";
import { say as sayTable } from "../../../../table/sentences";
import { Button } from "../../../../ui/Button";
import { describeOptions } from "../../../shared/describe-option";
import { GameLine } from "../../page/GamePicker";
import { say } from "../sentences";
import type { Tournament } from "../tournament";

function Game({ terms, round }: { terms: Tournament["games"][number]; round: number | null }) {
  const [showsRules, setShowsRules] = useState(false);
  const game = useLoaded(loadGame, terms.game);
  const gameInfo = findGameInfo(terms.game);
  if (!gameInfo) return null;
  const options = game ? describeOptions(gameInfo, game, terms.options as Record<string, OptionValue>) : [];
  return (
    <li class="card-line">
      <GameLine gameInfo={gameInfo}>
        {(round ? [say.round(round), ...options] : options).join(" · ")}
      </GameLine>
      <Button
        kind="quiet"
        icon="help"
        label={`${sayTable.rules} (${gameName(gameInfo)})`}
        onClick={() => setShowsRules(true)}
      />
      {showsRules && <RulesDialog gameInfo={gameInfo} onClose={() => setShowsRules(false)} />}
    </li>
  );
}

/** What is played, with the options and the rules, so that nobody meets a game for the first time on the clock. */
export function Games({ tournament: { games, roundCount } }: { tournament: Tournament }) {
  const played = games.slice(0, roundCount ?? undefined);
  return (
    <section class="card stack">
      <ul class="stack bare">
        {played.map((terms, index) => (
          <Game terms={terms} round={games.length > 1 ? index + 1 : null} />
        ))}
      </ul>
      {games.length > 1 && games.length < (roundCount ?? Infinity) && <p class="faint">{say.gamesRepeat}</p>}
    </section>
  );
}
