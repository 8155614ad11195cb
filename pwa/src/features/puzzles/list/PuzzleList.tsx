import { useEffect, useState } from "preact/hooks";
import { preloadCore } from "../../../hosts/local/core";
import { path } from "../../../lib/navigation";
import { say as sayCommon } from "../../../lib/sentences";
import { Button } from "../../../ui/Button";
import { PageHeader } from "../../../ui/PageHeader";
import { addDays, FIRST_DAY, formatDay, useToday } from "../days";
import { dailyPuzzles, readId } from "../ids";
import { noteListPath } from "../paths";
import { isUnderWay, storedAttempts } from "../play/stored-attempts";
import { say } from "../sentences";
import { DayPicker } from "./DayPicker";
import { EndlessKinds } from "./EndlessKinds";
import { PuzzleRow } from "./PuzzleRow";
import "./puzzle-list.css";

const UNFINISHED_SHOWN_AT_FIRST = 2;

/** The day on show is kept in the history's entry, so that Back from a puzzle returns to it. Null is today. */
function useChosenDay(askedDay: string | null) {
  const entry = () => (history.state ?? {}) as { puzzleDay?: string | null };
  const [day, setDay] = useState(() => ("puzzleDay" in entry() ? (entry().puzzleDay ?? null) : askedDay));
  function choose(puzzleDay: string | null) {
    history.replaceState({ ...entry(), puzzleDay }, "");
    setDay(puzzleDay);
  }
  return [day, choose] as const;
}

function describeDay(day: string, today: string): string {
  if (day === today) return say.today;
  if (day === addDays(today, -1)) return say.yesterday;
  return formatDay(day, { weekday: "long", day: "numeric", month: "long" });
}

/** The puzzles that were left half done, other than those of the day on show. */
function UnfinishedPuzzles({ listedIds }: { listedIds: string[] }) {
  const [isExpanded, setExpanded] = useState(false);
  const addresses = storedAttempts()
    .filter((attempt) => isUnderWay(attempt) && !listedIds.includes(attempt.key))
    .flatMap(({ key }) => readId(key) ?? []);
  if (addresses.length === 0) return null;
  const shown = isExpanded ? addresses : addresses.slice(0, UNFINISHED_SHOWN_AT_FIRST);
  return (
    <section class="stack puzzles-unfinished">
      <h2>{say.carryOn}</h2>
      <ul class="stack bare">
        {shown.map((address) => (
          <PuzzleRow key={address.id} address={address} showsDay />
        ))}
      </ul>
      {shown.length < addresses.length && (
        <Button kind="quiet" onClick={() => setExpanded(true)}>
          {say.showAll(addresses.length)}
        </Button>
      )}
    </section>
  );
}

/** A day's three puzzles, then the endless ones. It asks nothing of the core, which starts meanwhile. */
export function PuzzleList({ askedDay }: { askedDay: string | null }) {
  const today = useToday();
  const [chosenDay, chooseDay] = useChosenDay(askedDay);
  const day = chosenDay && FIRST_DAY <= chosenDay && chosenDay < today ? chosenDay : today;
  const dailies = dailyPuzzles(day);
  const canPlay = "WebAssembly" in globalThis;
  useEffect(() => {
    noteListPath(path.value);
    if (canPlay) preloadCore();
  }, [canPlay]);
  return (
    <main class="page puzzle-list">
      <PageHeader title={say.title} />
      {!canPlay && <p class="side-note">{sayCommon.noWebAssembly}</p>}
      <section class="stack puzzles-of-day">
        <h2 aria-live="polite">{describeDay(day, today)}</h2>
        <DayPicker
          day={day}
          today={today}
          onChange={(chosen) => chooseDay(chosen === today ? null : chosen)}
        />
        <ul class="stack bare">
          {dailies.map((address) => (
            <PuzzleRow key={address.id} address={address} />
          ))}
        </ul>
        {day !== today && (
          <Button kind="quiet" onClick={() => chooseDay(null)}>
            {say.backToToday}
          </Button>
        )}
      </section>
      <UnfinishedPuzzles listedIds={dailies.map(({ id }) => id)} />
      <EndlessKinds />
    </main>
  );
}
