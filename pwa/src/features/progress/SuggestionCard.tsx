import type { Level } from "../../contracts/host";
import { findGameInfo, gameName } from "../../games/registry";
import { navigate } from "../../lib/navigation";
import { say as sayCommon } from "../../lib/sentences";
import { deviceStorage } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { say } from "./sentences";
import type { Suggestion } from "./suggestion";

/** The form starts from the mode and the level that were last used. */
function openForm(game: string, level: Level): void {
  deviceStorage.set("mode", "bot");
  deviceStorage.set("level", level);
  navigate(`/new/${game}`);
}

function describe(suggestion: Suggestion): string {
  if (suggestion.kind !== "match") return say.suggest[suggestion.kind];
  const gameInfo = findGameInfo(suggestion.game);
  return say.suggest.match(gameInfo ? gameName(gameInfo) : "", sayCommon.bots[suggestion.level]);
}

export function SuggestionCard({ suggestion }: { suggestion: Suggestion }) {
  const follow = () =>
    suggestion.kind === "match" ? openForm(suggestion.game, suggestion.level) : navigate("/puzzles");
  return (
    <section class="suggestion" aria-label={say.idea}>
      <h2>{say.idea}</h2>
      <Button icon="bulb" onClick={follow}>
        {describe(suggestion)}
      </Button>
    </section>
  );
}
