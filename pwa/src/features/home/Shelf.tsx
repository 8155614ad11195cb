import { useEffect, useRef, useState } from "preact/hooks";
import { GAMES } from "../../games/registry";
import { countEarlierSaves } from "../../hosts/local/earlier-saves";
import { tabStorage } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { GameList } from "../shared/GameList";
import { ProgressUnstored } from "../shared/ProgressUnstored";
import { GameStamps } from "./GameStamps";
import { say } from "./sentences";
import {
  choicesFor,
  CRITERIA,
  offeredPart,
  remediesFor,
  type ShelfFilter,
  suitableGames,
} from "./shelf-filter";

/** The filter lasts as long as the tab, so that it is there after a match, and hides no game on another day. */
const STORAGE_KEY = "shelf-filter";
const CHOICES = choicesFor(GAMES);

/** The games, under the filters for the number of players, the time at hand and the age. */
export function Shelf() {
  const [filter, setFilter] = useState(() =>
    offeredPart(GAMES, tabStorage.get<ShelfFilter>(STORAGE_KEY, {})),
  );
  const controls = useRef<HTMLDivElement>(null);
  const games = suitableGames(GAMES, filter);
  const remedies = games.length === 0 ? remediesFor(GAMES, filter) : {};

  useEffect(() => void countEarlierSaves(), []);

  function choose(chosen: ShelfFilter) {
    tabStorage.set(STORAGE_KEY, chosen);
    setFilter(chosen);
  }

  /** The button that was pressed goes away, so the focus moves to the filters. On a select, it would open a picker. */
  function widen(chosen: ShelfFilter) {
    choose(chosen);
    controls.current?.focus();
  }

  function summary(): string {
    if (games.length === 0) return say.noGame;
    if (games.length < GAMES.length) return say.someGames(games.length, GAMES.length);
    return filter.players === 1 ? say.alone : "";
  }

  return (
    <div>
      <ProgressUnstored />
      <div ref={controls} class="shelf-filters" role="group" tabindex={-1} aria-label={say.filters}>
        {CRITERIA.map((criterion) => (
          <label>
            {say.criteria[criterion]}
            <select
              class={filter[criterion] ? "button primary" : "button"}
              value={filter[criterion] ?? ""}
              onChange={({ currentTarget }) =>
                choose({ ...filter, [criterion]: Number(currentTarget.value) || undefined })
              }
            >
              <option value="">{say.any[criterion]}</option>
              {CHOICES[criterion].map((value) => (
                <option value={value}>
                  {say.choice[criterion](value)}
                  {criterion === "age" && value === CHOICES.age.at(-1) && "+"}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <p class="shelf-summary faint" aria-live="polite">
        {summary()}
      </p>
      {games.length > 0 && <GameList games={games} players={filter.players} Badge={GameStamps} />}
      {games.length < GAMES.length && (
        <div class="home-links shelf-remedies">
          {remedies.minutes && (
            <Button onClick={() => widen({ ...filter, minutes: remedies.minutes })}>
              {say.allowMinutes(remedies.minutes)}
            </Button>
          )}
          {remedies.players && (
            <Button onClick={() => widen({ ...filter, players: remedies.players })}>
              {say.splitUp(remedies.players)}
            </Button>
          )}
          <Button onClick={() => widen({})}>{say.allGames}</Button>
        </div>
      )}
    </div>
  );
}
