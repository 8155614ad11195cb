import { say } from "../sentences";
import type { Entrants } from "../tournament";
import "./podium.css";

const NAMES_ON_A_STEP = 4;

/** The first three places. Those who share one share its step, and the next step may then be missing. */
export function Podium({ entrants }: { entrants: Entrants }) {
  return (
    <ol class="podium bare" aria-label={say.podium}>
      {[1, 2, 3].map((place) => {
        const holders = [...entrants.values()].filter(({ rank }) => rank === place);
        const others = holders.length - NAMES_ON_A_STEP;
        return (
          holders.length > 0 && (
            <li key={place} data-place={place}>
              <span class="unseen">{say.place(place)}</span>
              {holders.slice(0, NAMES_ON_A_STEP).map(({ name }) => (
                <bdi translate={false}>{name}</bdi>
              ))}
              {others > 0 && <small>+ {say.andOthers(others)}</small>}
              <b aria-hidden="true">{place}</b>
            </li>
          )
        );
      })}
    </ol>
  );
}
