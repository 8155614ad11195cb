import { ANGLES, type Heading } from "./hexes";
import { say } from "./sentences";

/** In a puzzle: the wind of each turn, as an arrow that flies with it. `turn` counts from 0. */
export function WindForecast({ winds, turn }: { winds: readonly Heading[]; turn: number }) {
  return (
    <ol class="regatta-winds bare" aria-label={say.winds}>
      {winds.map((wind, index) => (
        <li key={index} class={index < turn ? "past" : ""} aria-current={index === turn ? "step" : undefined}>
          <svg viewBox="-30 -30 60 60" role="img" aria-label={say.windOfTurn(index + 1, say.compass[wind])}>
            <path d="M0 29-15 6h9v-30l6 5 6-5V6h9z" transform={`rotate(${ANGLES[wind]})`} />
          </svg>
          <span aria-hidden="true">{index + 1}</span>
        </li>
      ))}
    </ol>
  );
}
