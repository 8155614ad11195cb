import { speedOf } from "../../../../contracts/pace";
import { say } from "../sentences";
import { type Format, TIE_BREAKS, type Tournament } from "../tournament";

export function TieBreakRules({ format }: { format: Format }) {
  return (
    <details class="card">
      <summary class="handwritten">{say.howTiesBreak}</summary>
      <div class="stack">
        <p>{say.tieBreaksAbout}</p>
        <ol class="tournament-rules">
          {TIE_BREAKS[format].map((tieBreak) => (
            <li>{say.tieBreaks[tieBreak]}</li>
          ))}
        </ol>
        <p>{say.tieBreaksShared}</p>
      </div>
    </details>
  );
}

/** Every rule of this tournament's format. */
export function Rules({ tournament }: { tournament: Tournament }) {
  const { format } = tournament;
  const { rules } = say;
  const speed = speedOf(tournament);
  return (
    <details class="card">
      <summary class="handwritten">{say.howItWorks}</summary>
      <div class="stack">
        <p>{say.formatsAbout[format]}</p>
        <ul class="tournament-rules">
          <li>{say.paceAbout[speed]}</li>
          <li>{format === "KNOCKOUT" ? rules.replays : rules.points}</li>
          <li>{rules.byes[format]}</li>
          <li>{rules.lateEntries[format]}</li>
          <li>{rules.withdrawals[format]}</li>
          <li>{speed === "none" ? rules.untimedNoShows : rules.noShows}</li>
          <li>{rules.blocks}</li>
          {tournament.isRated && <li>{say.rated.note}</li>}
        </ul>
      </div>
    </details>
  );
}
