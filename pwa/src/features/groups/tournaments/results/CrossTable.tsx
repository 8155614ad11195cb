import { useEffect, useMemo, useState } from "preact/hooks";
import { say as sayGroup } from "../../sentences";
import { formatPoints, markOf } from "../describe";
import { say } from "../sentences";
import { type Encounter, encountersOf, type Entrant } from "../tournament";
import { Pager } from "./Pager";
import type { ResultsProps } from "./props";
import "./cross-table.css";

/** In rem: the widest page, what its margins, the names and the points take, and one column. */
const PAGE_WIDTH = 34;
const TAKEN_WIDTH = 9.5;
const COLUMN_WIDTH = 1.75;
/** With more, a round robin's table would be pages of nearly empty columns. */
const MAX_OPPONENT_COLUMNS = 20;

function columnsThatFit(): number {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.max(1, Math.floor((Math.min(innerWidth / rem, PAGE_WIDTH) - TAKEN_WIDTH) / COLUMN_WIDTH));
}

/** It follows the phone as it is turned. */
function useColumnsThatFit(): number {
  const [count, setCount] = useState(columnsThatFit);
  useEffect(() => {
    const measure = () => setCount(columnsThatFit());
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return count;
}

interface Column {
  number: number;
  label: string;
  /** In a round robin, whose column it is. */
  seed?: number;
}

/** A line for each player, and a column for each opponent in a small round robin, or else for each round. */
export function CrossTable({ tournament, entrants }: ResultsProps) {
  const encounters = useMemo(() => encountersOf(tournament), [tournament]);
  const [chosenPage, setPage] = useState(0);
  const fitting = useColumnsThatFit();
  const rows = [...entrants.values()];
  const isByRound = tournament.format === "SWISS" || rows.length > MAX_OPPONENT_COLUMNS;
  const all: Column[] = isByRound
    ? tournament.rounds.map(({ number }) => ({ number, label: say.round(number) }))
    : rows.map(({ line, name, seed }) => ({ number: line, label: name, seed }));
  // If there must be pages anyway, the names get more room.
  const pageSize = all.length > fitting ? Math.max(1, fitting - 1) : fitting;
  const pageCount = Math.ceil(all.length / pageSize);
  const page = Math.min(chosenPage, pageCount - 1);
  const first = page * pageSize;
  const columns = all.slice(first, first + pageSize);

  function result({ outcome, opponent }: Encounter) {
    const other = entrants.get(opponent ?? 0);
    return (
      <td class={outcome}>
        <span aria-hidden="true">
          {markOf(outcome, tournament.format)}
          {isByRound && <small>{other?.line ?? "–"}</small>}
        </span>
        <span class="unseen">
          {other ? say.against(say.outcomes[outcome], other.name) : say.outcomes[outcome]}
        </span>
      </td>
    );
  }

  function cell({ seed }: Entrant, column: Column) {
    const encounter = encounters
      .get(seed)
      ?.find(({ round, opponent }) =>
        isByRound ? round.number === column.number : opponent === column.seed,
      );
    return encounter ? result(encounter) : <td class={seed === column.seed ? "is-self" : ""} />;
  }

  return (
    <>
      <p class="faint">{say.crossTableAbout[isByRound ? "rounds" : "opponents"]}</p>
      {pageCount > 1 && (
        <Pager
          page={page}
          count={pageCount}
          text={say.columns(first + 1, first + columns.length, all.length)}
          onChange={setPage}
        />
      )}
      <table class="cross-table" aria-label={say.tabs.crossTable}>
        <thead>
          <tr>
            <th scope="col">{sayGroup.columns.name}</th>
            {columns.map(({ number, label }) => (
              <th scope="col">
                <span aria-hidden="true">{number}</span>
                <span class="unseen">{label}</span>
              </th>
            ))}
            <th scope="col">
              <span aria-hidden="true">=</span>
              <span class="unseen">{sayGroup.columns.points}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((entrant) => (
            <tr key={entrant.seed} aria-current={entrant.isMe || undefined}>
              <th scope="row">
                <small>{entrant.line}</small> <bdi translate={false}>{entrant.name}</bdi>
              </th>
              {columns.map((column) => cell(entrant, column))}
              <td>
                <b>{formatPoints(entrant.points)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
