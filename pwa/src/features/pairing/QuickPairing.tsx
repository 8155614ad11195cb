import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { defaultName } from "../../api/account";
import { player } from "../../api/player";
import { isLive, type Pace } from "../../contracts/pace";
import { askForPairing } from "../../hosts/online/seeks/ask";
import { navigate, path } from "../../lib/navigation";
import { say as sayCommon } from "../../lib/sentences";
import { deviceStorage } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/use-action";
import { PlayerName } from "../account/PlayerName";
import { describePace } from "../shared/describe-pace";
import { USUAL_PACES } from "../shared/PaceFields";
import { GameChoice } from "./GameChoice";
import { say } from "./sentences";
import { chosenGames, countSearch, rememberGames, wishFor } from "./wish";
import "./quick-pairing.css";

/** One tap on a pace looks for someone who plays any of the chosen games. A newcomer gives a name first. */
export function QuickPairing({ besideTitle }: { besideTitle: ComponentChildren }) {
  const [games, setGames] = useState(chosenGames);
  const [name, setName] = useState(defaultName);
  const [paceAwaitingName, setPaceAwaitingName] = useState<Pace | null>(null);
  const { isBusy, error, run } = useAction();

  function choose(chosen: string[]) {
    rememberGames(chosen);
    setGames(chosen);
  }

  async function search(pace: Pace) {
    const askedFrom = path.value;
    if (!player.value) deviceStorage.set("name/0", name.trim());
    const matchPath = await askForPairing(name.trim(), await wishFor(games, pace));
    countSearch();
    if (path.value === askedFrom) navigate(matchPath);
  }

  const onPace = (pace: Pace) => (player.value ? run(() => search(pace)) : setPaceAwaitingName(pace));

  return (
    <section class="card stack quick-pairing" aria-label={sayCommon.findPlayer}>
      <header>
        <h2>{sayCommon.findPlayer}</h2>
        {besideTitle}
      </header>
      <GameChoice games={games} onChange={choose} />
      <div class="quick-paces" role="group" aria-label={say.tapPace}>
        {USUAL_PACES.map((pace) => (
          <Button kind="primary" disabled={isBusy} onClick={() => onPace(pace)}>
            {isLive(pace) ? say.live : say.slow} <small>{describePace(pace)}</small>
          </Button>
        ))}
      </div>
      <small class="faint">{say.stayConnected}</small>
      {paceAwaitingName ? (
        <Dialog title={sayCommon.findPlayer} onClose={() => setPaceAwaitingName(null)}>
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              run(() => search(paceAwaitingName));
            }}
          >
            <PlayerName name={name} onChange={setName} />
            <ErrorMessage>{error}</ErrorMessage>
            <Button kind="primary" disabled={isBusy}>
              {say.search}
            </Button>
          </form>
        </Dialog>
      ) : (
        <ErrorMessage>{error}</ErrorMessage>
      )}
    </section>
  );
}
