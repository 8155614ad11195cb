/** Asking for a recovery phrase, once the player has a slow match to lose. */
import { useCallback, useState } from "preact/hooks";
import { inbox } from "../../api/inbox";
import { serverNow } from "../../api/server-time";
import { useRequest } from "../../api/use-request";
import { longestWait } from "../../contracts/pace";
import type { MatchSummary } from "../../generated/player-operations";
import { isMyTurn } from "../../hosts/online/inbox/turns";
import { DAY_MS, HOUR_MS } from "../../lib/durations";
import { useObservable } from "../../lib/observable";
import { deviceStorage } from "../../lib/storage";
import { Button } from "../../ui/Button";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Note } from "../../ui/Note";
import { readMe } from "./read-me";
import { useNewPhrase } from "./RecoveryPhrase";
import { say } from "./sentences";

const ASK_AFTER_KEY = "online/ask-for-phrase-after";

/** A day or more a move or in the bank, or no limit in a match that began over an hour ago. */
function isSlow(match: MatchSummary): boolean {
  if (match.status === "FINISHED") return false;
  const seconds = longestWait(match);
  return seconds ? 1000 * seconds >= DAY_MS : serverNow() - Date.parse(match.startedAt ?? "") > HOUR_MS;
}

function useOffer(hasSlowMatch: boolean) {
  const [askAfter, setAskAfter] = useState(deviceStorage.get(ASK_AFTER_KEY, 0));
  const isWanted = hasSlowMatch && serverNow() >= askAfter;
  const me = useRequest(useCallback(async () => (isWanted ? readMe() : null), [isWanted]));
  function postpone() {
    const moment = serverNow() + 3 * DAY_MS;
    deviceStorage.set(ASK_AFTER_KEY, moment);
    setAskAfter(moment);
  }
  return {
    isShown: isWanted && me.value?.hasConfirmedPhrase === false,
    postpone,
    ...useNewPhrase(me.reload),
  };
}

/** For the inbox, where an untimed match counts from its start. */
export function RecoveryPhraseOffer({ matches }: { matches: readonly MatchSummary[] }) {
  const { isShown, isBusy, error, create, postpone, dialog } = useOffer(
    matches.some((match) => isSlow(match) || (match.status === "PLAYING" && !longestWait(match))),
  );
  return (
    <>
      {isShown && (
        <div class="card stack">
          <p>{say.phraseOffer}</p>
          <ErrorMessage>{error}</ErrorMessage>
          <footer>
            <Button disabled={isBusy} onClick={create}>
              {say.createPhrase}
            </Button>
            <Button kind="quiet" onClick={postpone}>
              {say.later}
            </Button>
          </footer>
        </div>
      )}
      {dialog}
    </>
  );
}

/** For the table, since someone who came by a link may never open the inbox. It is hidden while it is their turn. */
export function RecoveryPhraseNote({ matchId }: { matchId: string }) {
  const match = useObservable(inbox)?.matches.find((each) => each.id === matchId);
  const { isShown, isBusy, error, create, postpone, dialog } = useOffer(match !== undefined && isSlow(match));
  return (
    <>
      {isShown && match && !isMyTurn(match) && (
        <Note text={error ?? say.phraseNote} onClose={postpone}>
          <Button disabled={isBusy} onClick={create}>
            {say.create}
          </Button>
        </Note>
      )}
      {dialog}
    </>
  );
}
