import { useState } from "preact/hooks";
import { tabStorage } from "../../../../lib/storage";
import { Choice } from "../../../../ui/Choice";
import { Bracket } from "../results/Bracket";
import { CrossTable } from "../results/CrossTable";
import type { OpenPairing, ResultsProps } from "../results/props";
import { Rounds } from "../results/Rounds";
import { Standings } from "../results/Standings";
import { say } from "../sentences";
import { type Entrant, ownEntrant } from "../tournament";
import { TieBreakRules } from "./Rules";

type Tab = keyof typeof say.tabs;

/** In longer standings, the reader's own line is likely to be off the screen. */
const LINES_IN_SIGHT = 8;

interface Props extends ResultsProps {
  onOpen: OpenPairing;
  onPick: (entrant: Entrant) => void;
}

/** The standings, the cross table or the bracket, and the matches. The choice outlasts a visit to a match. */
export function Results({ tournament, entrants, onOpen, onPick }: Props) {
  const { id, format, status } = tournament;
  const isKnockout = format === "KNOCKOUT";
  const tabs: Tab[] = isKnockout ? ["bracket", "standings", "rounds"] : ["standings", "crossTable", "rounds"];
  const key = `online/tournament-tab/${id}`;
  const [tab, setTab] = useState(() => tabStorage.get<Tab>(key, isKnockout ? "bracket" : "standings"));
  const me = ownEntrant(entrants);
  const shared = { tournament, entrants };

  function choose(chosen: Tab) {
    tabStorage.set(key, chosen);
    setTab(chosen);
  }

  return (
    <section class="stack">
      <Choice
        label={say.show}
        isLabelHidden
        choices={tabs.map((value) => ({ value, text: say.tabs[value] }))}
        value={tab}
        onChange={choose}
      />
      {tab === "standings" && (
        <div class="stack group-members">
          {me && me.line > LINES_IN_SIGHT && status === "PLAYING" && (
            <p class="side-note">{say.yourPlace(me.rank, entrants.size)}</p>
          )}
          <Standings tournament={tournament} rows={[...entrants.values()]} onPick={onPick} />
          {!isKnockout && <TieBreakRules format={format} />}
        </div>
      )}
      {tab === "crossTable" && <CrossTable {...shared} />}
      {tab === "bracket" && <Bracket {...shared} onOpen={onOpen} />}
      {tab === "rounds" && <Rounds {...shared} onOpen={onOpen} />}
    </section>
  );
}
