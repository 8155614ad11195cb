import { useState } from "preact/hooks";
import { findGameInfo, gameName } from "../../games/registry";
import { exportSave } from "../../hosts/local/record-files";
import { isFinished, type Save } from "../../hosts/local/save-format";
import { soleSeatOf } from "../../hosts/local/save-progress";
import { exportEverything, importFile } from "../../hosts/local/saves-file";
import { formatDate } from "../../lib/format-time";
import { navigate, path } from "../../lib/navigation";
import { say as sayCommon } from "../../lib/sentences";
import { describeResult } from "../../table/describe";
import { Button } from "../../ui/Button";
import { displayNames } from "../../ui/display-names";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { PageHeader } from "../../ui/PageHeader";
import { useAction } from "../../ui/use-action";
import { ProgressUnstored } from "../shared/ProgressUnstored";
import { SaveRow } from "./ResumeRow";
import { SavesUnreadable } from "./SavesUnreadable";
import { say } from "./sentences";
import { useSaves } from "./use-saves";
import "./saves.css";

interface SaveListProps {
  title: string;
  note: string;
  saves: Save[];
  onDeleted: () => void;
}

const resultOf = (save: Save) =>
  isFinished(save)
    ? describeResult(save.match.spectator, displayNames(save.players), soleSeatOf(save))
    : undefined;

function SaveList({ title, note, saves, onDeleted }: SaveListProps) {
  if (!saves.length) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <p class="faint">{note}</p>
      <ul class="bookmarks bare">
        {saves.map((save) => {
          const gameInfo = findGameInfo(save.game);
          return (
            <SaveRow
              key={save.id}
              save={save}
              result={resultOf(save)}
              note={formatDate(save.savedAt)}
              onDeleted={onDeleted}
            >
              <Button
                kind="quiet"
                icon="download"
                label={gameInfo && say.exportSave(gameName(gameInfo))}
                onClick={() => exportSave(save)}
              />
            </SaveRow>
          );
        })}
      </ul>
    </section>
  );
}

export default function Saves() {
  const { saves, reload } = useSaves();
  const { isBusy, error, run } = useAction();
  const exporting = useAction();
  const [news, setNews] = useState("");

  function openFile(field: HTMLInputElement) {
    const file = field.files?.[0];
    const here = path.value;
    // Once emptied, the field accepts the same file again, which may have been repaired.
    field.value = "";
    if (!file) return;
    setNews("");
    run(async () => {
      const imported = await importFile(file);
      if ("path" in imported) {
        if (path.value === here) navigate(imported.path);
        return;
      }
      const { matchCount, failures } = imported;
      const lacking = failures.length > 0 ? [say.notImported(failures.length), ...new Set(failures)] : [];
      setNews([say.imported(matchCount), ...lacking].join(" "));
      reload();
    });
  }

  return (
    <main class="page">
      <PageHeader title={sayCommon.saves} />
      <label class="button file-button">
        {isBusy ? say.importing : say.importSave}
        <input
          type="file"
          class="unseen"
          disabled={isBusy}
          onChange={(event) => openFile(event.currentTarget)}
        />
      </label>
      <ErrorMessage>{error}</ErrorMessage>
      {news && <p role="status">{news}</p>}
      <div class="stack">
        <Button icon="download" disabled={exporting.isBusy} onClick={() => exporting.run(exportEverything)}>
          {say.exportEverything}
        </Button>
        <p class="faint">{say.aboutExport}</p>
        <ErrorMessage>{exporting.error}</ErrorMessage>
      </div>
      <ProgressUnstored />
      {saves === null && <SavesUnreadable />}
      {saves?.length === 0 && <p class="faint">{say.noSaves}</p>}
      <SaveList
        {...say.unfinished}
        saves={saves?.filter((save) => !isFinished(save)) ?? []}
        onDeleted={reload}
      />
      <SaveList {...say.finished} saves={saves?.filter(isFinished) ?? []} onDeleted={reload} />
    </main>
  );
}
