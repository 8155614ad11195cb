import { useState } from "preact/hooks";
import { gameName, GAMES } from "../../../games/registry";
import { deviceStorage } from "../../../lib/storage";
import { Choice } from "../../../ui/Choice";
import { CoverArt } from "../../../ui/CoverArt";
import { Link } from "../../../ui/Link";
import { GRADES } from "../days";
import { findKind, kindName } from "../ids";
import { endlessPath } from "../paths";
import { say } from "../sentences";

const STORAGE_KEY = "puzzle-grade";

/** A link to a new puzzle of each kind, at the grade that was last chosen. */
export function EndlessKinds() {
  const [grade, setGrade] = useState(() => deviceStorage.get(STORAGE_KEY, 1));
  function choose(chosen: number) {
    deviceStorage.set(STORAGE_KEY, chosen);
    setGrade(chosen);
  }
  return (
    <section class="stack">
      <h2>{say.endless}</h2>
      <Choice
        label={say.grade}
        isLabelHidden
        choices={GRADES.map((value) => ({ value, text: say.grades[value - 1] ?? "" }))}
        value={grade}
        onChange={choose}
      />
      <ul class="puzzle-kinds bare">
        {GAMES.filter(({ id }) => findKind(id)).map((gameInfo) => (
          <li key={gameInfo.id}>
            <Link to={endlessPath(gameInfo.id, grade)}>
              <CoverArt gameInfo={gameInfo} />
              <h3>{kindName(gameInfo)}</h3>
              <p class="faint">{gameName(gameInfo)}</p>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
