/** Cards laid over the castle, for the moments when no place is to be tapped. */
import { useState } from "preact/hooks";
import type { BoardProps } from "../../contracts/game";
import type {
  TresorDuDragonEncounter as Encounter,
  TresorDuDragonFoughtTagged as Fought,
  View,
} from "../../generated/views/tresor-du-dragon";
import { Button } from "../../ui/Button";
import { describeFight } from "./describe-turn";
import { InlineDrawing } from "./drawings";
import { centreOf, extentOf, placeIn } from "./plan";
import { Clash } from "./Rolls";
import { say } from "./sentences";
import "../../ui/fields.css";

/** A card keeps clear of the room that it is about. */
function cardClass(view: View, id: string): string {
  const place = placeIn(view, id);
  return `castle-card ${place && centreOf(place)[1] < extentOf(view.castle)[1] / 2 ? "low" : ""}`;
}

/** A stranger would not be shown a made-up name, so only the list is offered. */
export function NamingCard({ view, sight, canPlay, play, isTextMasked }: BoardProps<View>) {
  const [name, setName] = useState("");
  return (
    <form
      class="castle-card naming"
      onSubmit={(event) => {
        event.preventDefault();
        void play(`knight ${name}`);
      }}
    >
      {!isTextMasked && (
        <div>
          <input
            class="field"
            translate
            aria-label={say.ownName}
            placeholder={say.ownName}
            value={name}
            maxLength={view.longestName}
            autocomplete="off"
            autocapitalize="words"
            autoCorrect="off"
            spellcheck={false}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Button kind="primary" icon="check" label={say.takeName} disabled={!canPlay || !name.trim()} />
        </div>
      )}
      {sight.legalMoves.map((move) => (
        <Button isFocusTarget disabled={!canPlay} onClick={() => play(move)}>
          {move.slice("knight ".length)}
        </Button>
      ))}
    </form>
  );
}

export function EncounterCard({ view, encounter }: { view: View; encounter: Encounter }) {
  const { monster, gold, chance, monsterStrength, knightStrength, seat } = encounter;
  return (
    <section class={`${cardClass(view, encounter.place)} castle-encounter`} translate>
      <InlineDrawing of={monster} />
      <div>
        <h2>{say.monsters[monster]}</h2>
        <p>
          <InlineDrawing of="coin" /> {say.coins(gold)}
        </p>
        {!view.gamble && (
          <p>
            <span>
              <InlineDrawing of={monster} label={say.monsters[monster]} /> {say.handful(monsterStrength)}
            </span>
            <span>
              <InlineDrawing of={seat} label={say.knight} /> {say.handful(knightStrength)}
            </span>
          </p>
        )}
        <div class="odds" aria-hidden="true">
          <i style={{ width: `${chance}%` }} />
        </div>
        <p class="faint">{say.chance(chance)}</p>
        {view.gamble && (
          <p class="castle-cost">{say.ifYouFight(view.gamble.chance, view.gamble.chanceAfterFight ?? 0)}</p>
        )}
      </div>
    </section>
  );
}

interface FightCardProps {
  view: View;
  fought: Fought;
  /** Whether it speaks to the player who fought. */
  isOwn: boolean;
  /** Gives it a button of its own, since a finished match has no action bar. */
  onClose?: () => void;
}

export function FightCard({ view, fought, isOwn, onClose }: FightCardProps) {
  return (
    <section class={`${cardClass(view, fought.place)} castle-fight`} translate>
      {fought.clashes.map((clash, index) => (
        <>
          {index > 0 && <p class="faint">{say.tie}</p>}
          <Clash fought={fought} clash={clash} />
        </>
      ))}
      <h2>{isOwn ? (fought.isWon ? say.victory : say.defeat)(fought.gold) : describeFight(view, fought)}</h2>
      {onClose && <Button kind="quiet" icon="close" label={say.carryOn} onClick={onClose} />}
    </section>
  );
}
