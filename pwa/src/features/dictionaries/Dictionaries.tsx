import { useEffect, useId, useState } from "preact/hooks";
import { DICTIONARY_BYTES } from "../../generated/dictionary-sizes";
import { hasServer } from "../../lib/deployment";
import { DICTIONARIES, type DictionaryLanguage, isKept } from "../../lib/dictionaries";
import { interfaceLanguage } from "../../lib/language";
import { MEANINGS } from "../../lib/meanings";
import { useObservable } from "../../lib/observable";
import { say as sayCommon } from "../../lib/sentences";
import { checkDictionary, offlineStatus, pendingUpdate } from "../../lib/service-worker";
import { Button } from "../../ui/Button";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { Icon } from "../../ui/Icon";
import { PageHeader } from "../../ui/PageHeader";
import { download, downloads, type WordFile } from "./downloads";
import { say } from "./sentences";
import "../shared/online.css";
import "./dictionaries.css";

const megabytes = (bytes: number) =>
  (bytes / 1e6).toLocaleString(interfaceLanguage.value, { maximumFractionDigits: 1 });

const LANGUAGES = Object.keys(DICTIONARIES) as DictionaryLanguage[];

function DictionaryCard({ title, url, bytes }: WordFile & { title: string }) {
  const current = useObservable(downloads)[url];
  const appStatus = useObservable(offlineStatus);
  const update = useObservable(pendingUpdate);
  const [isCached, setCached] = useState<boolean>();
  const titleId = useId();
  const running = current?.status === "running" ? current : undefined;
  const isRunning = running !== undefined;

  // The cache is asked again, since the app fetches its own dictionary and a browser may erase any.
  useEffect(() => {
    void isKept(url).then(setCached);
  }, [url, isRunning, appStatus]);

  const isReady = isCached && (appStatus === "ready" || appStatus === "no-words");
  const isMissing = isCached === false;

  async function fetchIt() {
    await download({ url, bytes });
    if (offlineStatus.value === "no-words") await checkDictionary();
  }

  return (
    <section class="card stack dictionary" aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      <p class="faint">{say.size(megabytes(bytes))}</p>
      <p role="status">
        {isReady && <Icon name="check" />}
        {isCached && (isReady ? say.ready : say.appNotReady)}
        {isMissing && (isRunning ? say.downloading : say.missing)}
      </p>
      {running && <progress value={running.share} aria-labelledby={titleId} />}
      {isMissing && current?.status === "failed" && (
        <ErrorMessage>{say.failures[current.cause]}</ErrorMessage>
      )}
      {running && <Button onClick={running.cancel}>{sayCommon.cancel}</Button>}
      {isMissing && !running && appStatus !== "needs-https" && (
        <>
          {/* The version that waits was installed without this dictionary, and would drop the old one. */}
          {update && <p>{say.updateFirst}</p>}
          <Button kind="primary" icon={update ? undefined : "download"} onClick={update?.accept ?? fetchIt}>
            {update ? say.update : say.download}
          </Button>
        </>
      )}
    </section>
  );
}

export default function Dictionaries() {
  const needsHttps = useObservable(offlineStatus) === "needs-https";
  return (
    <main class="page">
      <PageHeader title={sayCommon.dictionaries} />
      <p>{say.intro}</p>
      {needsHttps && <p class="side-note">{say.needsHttps}</p>}
      {LANGUAGES.map((language) => (
        <DictionaryCard
          key={language}
          title={say.names[language]}
          url={DICTIONARIES[language]}
          bytes={DICTIONARY_BYTES[language]}
        />
      ))}
      <p>{say.aboutMeanings}</p>
      {LANGUAGES.map((language) => (
        <DictionaryCard key={language} title={say.meanings[language]} {...MEANINGS[language]} />
      ))}
      <p class="faint">{say.updates}</p>
      {hasServer && <p class="faint">{say.hostWords}</p>}
    </main>
  );
}
