import { say as sayShared } from "../shared/sentences";
import { say } from "./sentences";

const RESULTS = ["won", "drawn", "lost"] as const;

export type ResultsRow = { name: string } & Record<(typeof RESULTS)[number], number>;

export const matchesIn = ({ won, drawn, lost }: Omit<ResultsRow, "name">) => won + drawn + lost;

function Row({ row }: { row: ResultsRow }) {
  return (
    <tr>
      <th scope="row">
        {row.name}
        <span class="results-bar" aria-hidden="true">
          {RESULTS.map((result) => row[result] > 0 && <span class={result} style={{ flex: row[result] }} />)}
        </span>
      </th>
      {RESULTS.map((result) => (
        <td>{row[result]}</td>
      ))}
    </tr>
  );
}

/** A row for each game, and their total if there are several. */
export function ResultsTable({ rows }: { rows: readonly ResultsRow[] }) {
  const sum = (result: (typeof RESULTS)[number]) => rows.reduce((total, row) => total + row[result], 0);
  return (
    <table class="number-table results-table">
      <thead>
        <tr>
          <th scope="col">{sayShared.game}</th>
          {RESULTS.map((result) => (
            <th scope="col" class={result}>
              {say[result]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row row={row} />
        ))}
      </tbody>
      {rows.length > 1 && (
        <tfoot>
          <Row row={{ name: say.total, won: sum("won"), drawn: sum("drawn"), lost: sum("lost") }} />
        </tfoot>
      )}
    </table>
  );
}
