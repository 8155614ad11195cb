import type { TresorDuDragonGamble as Gamble, View } from "../../generated/views/tresor-du-dragon";
import { InlineDrawing } from "./drawings";
import { say } from "./sentences";

/** In a puzzle: what the knight has, and the odds against each monster. The sword's are shown if it can help. */
export function Stakes({ view, gamble }: { view: View; gamble: Gamble }) {
  const knight = view.knights[0];
  if (!knight) return null;
  const isOneFightEnough = view.visited.every(({ gold }) => !gold || knight.gold + gold >= gamble.goldNeeded);
  const showsSword = !knight.hasSword && (knight.gold >= view.swordPrice || !isOneFightEnough);
  return (
    <div class="castle-stakes">
      <p aria-live="polite" aria-atomic="true">
        {knight.turnsLeft !== null && (
          <span>
            <InlineDrawing of="hourglass" />
            {say.steps(knight.turnsLeft)}
          </span>
        )}
        <span>
          <InlineDrawing of="coin" label={say.gold} />
          {knight.gold}/{gamble.goldNeeded}
          {knight.hasSword && <InlineDrawing of="sword" label={say.sword} />}
          {knight.hasSpell && <InlineDrawing of="spell" label={say.spell} />}
        </span>
        <span class={gamble.chance < gamble.chanceNeeded ? "fault" : ""}>{say.chances(gamble.chance)}</span>
      </p>
      <ul class="bare" aria-label={say.odds}>
        {gamble.odds.map(({ monster, chance, chanceWithSword }) => (
          <li key={monster}>
            <InlineDrawing of={monster} label={say.monsters[monster]} />
            {say.percent(knight.hasSword ? chanceWithSword : chance)}
            {showsSword && (
              <small>
                <InlineDrawing of="sword" label={say.withSword} />
                {say.percent(chanceWithSword)}
              </small>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
