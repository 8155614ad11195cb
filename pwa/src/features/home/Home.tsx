import { countToAnswer, inbox } from "../../api/inbox";
import { isBanned, isTokenRefused, player } from "../../api/player";
import { useServerInfo } from "../../api/server-info";
import { hasServer } from "../../lib/deployment";
import { chooseLanguage, INTERFACE_LANGUAGES, interfaceLanguage, LANGUAGE_NAMES } from "../../lib/language";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { downloadProgress, offlineStatus, pendingUpdate } from "../../lib/service-worker";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { line, Stroke } from "../../ui/pen";
import { UnsentMoves } from "../shared/UnsentMoves";
import { InstallButton } from "./InstallButton";
import { PlayLinks } from "./PlayLinks";
import { say } from "./sentences";
import { Shelf } from "./Shelf";
import { UnfinishedMatches } from "./UnfinishedMatches";
import "../shared/server.css";
import "./home.css";

/** The dictionary comes last, and adds a fifth to what the service worker counts. */
const WITH_DICTIONARY = 1.2;

function OfflineStatus() {
  const status = useObservable(offlineStatus);
  const progress = useObservable(downloadProgress);
  return (
    <p class="faint" role="status" data-offline={status}>
      {status === "ready" && <Icon name="check" />}
      {say.offline[status]}
      {status === "fetching" && <progress value={progress} max={WITH_DICTIONARY} aria-hidden="true" />}
    </p>
  );
}

function OnlineLinks() {
  const count = countToAnswer(useObservable(inbox));
  const isRefused = useObservable(isTokenRefused);
  const whyRefused = useObservable(isBanned) ? sayCommon.banned : sayCommon.signedOut;
  const hasPlayer = useObservable(player) !== null;
  const { name, needsSignUpCode } = useServerInfo();
  return (
    <>
      {name && <p class="server-name handwritten">{name}</p>}
      <div class="home-links">
        <Link to="/inbox" class="button">
          <Icon name="apart" />
          {sayCommon.inbox}
          {count > 0 && (
            <>
              <b class="count-badge" aria-hidden="true">
                {count}
              </b>
              <span class="unseen">{say.waiting(count)}</span>
            </>
          )}
        </Link>
        <Link to="/join" class="button">
          {say.join}
        </Link>
        <Link to="/groups" class="button">
          <Icon name="together" />
          {say.groups}
        </Link>
        {needsSignUpCode && !hasPlayer && (
          <Link to="/welcome" class="button">
            {say.signUp}
          </Link>
        )}
      </div>
      {isRefused && (
        <p class="side-note" role="status">
          {whyRefused} <Link to="/account">{say.whatToDo}</Link>
        </p>
      )}
    </>
  );
}

export function Home() {
  const update = useObservable(pendingUpdate);
  const otherLanguages = INTERFACE_LANGUAGES.filter((language) => language !== interfaceLanguage.value);
  return (
    <main class="page home">
      <header>
        <div>
          <h1>Ardoise</h1>
          <svg class="seat-1" viewBox="0 0 150 12" aria-hidden="true">
            <Stroke
              d={line([
                [4, 6],
                [146, 3],
                [34, 9],
              ])}
              width={3.5}
              delay={200}
            />
          </svg>
        </div>
        <p class="home-tagline handwritten">{say.tagline}</p>
      </header>
      {hasServer && <OnlineLinks />}
      {!("WebAssembly" in globalThis) && <p class="side-note">{sayCommon.noWebAssembly}</p>}
      {update && (
        <div class="home-update" role="status">
          {say.updateOffer}
          <Button kind="primary" onClick={update.accept}>
            {say.update}
          </Button>
        </div>
      )}
      {hasServer && <UnsentMoves />}
      <UnfinishedMatches />
      <PlayLinks />
      <Shelf />
      <footer>
        <OfflineStatus />
        <InstallButton />
        <Link to="/dictionaries" class="button quiet">
          {sayCommon.dictionaries}
        </Link>
        <Link to="/progress" class="button quiet">
          {sayCommon.progress}
        </Link>
        <Link to="/saves" class="button quiet">
          {sayCommon.saves}
        </Link>
        {otherLanguages.map((language) => (
          <Button kind="quiet" onClick={() => chooseLanguage(language)}>
            <span lang={language}>{LANGUAGE_NAMES[language]}</span>
          </Button>
        ))}
        <Link to="/about" class="button quiet">
          {sayCommon.about}
        </Link>
      </footer>
    </main>
  );
}
