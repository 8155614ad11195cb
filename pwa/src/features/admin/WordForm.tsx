import { useState } from "preact/hooks";
import { AddWord, RemoveWord } from "../../generated/admin-operations";
import { defaultDictionary, DICTIONARIES, type DictionaryLanguage } from "../../lib/dictionaries";
import { interfaceLanguage } from "../../lib/language";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/use-action";
import { say as sayShared } from "../shared/sentences";
import { say } from "./sentences";
import { callAsAdmin } from "./session";
import type { NamesOfUses } from "./word-uses";

interface WordFormProps {
  namesOfUses: NamesOfUses;
  onDone: (news: string) => void;
}

export function WordForm({ namesOfUses, onDone }: WordFormProps) {
  const [language, setLanguage] = useState(defaultDictionary(interfaceLanguage.value));
  const [use, setUse] = useState("playable");
  const [word, setWord] = useState("");
  const { isBusy, error, run } = useAction();
  const { label, choices } = sayShared.dictionaryOption;
  const isDisabled = isBusy || !word.trim();

  async function decide(isAdded: boolean) {
    const decided = await callAsAdmin(isAdded ? AddWord : RemoveWord, { language, use, word });
    // The host may have begun the next word meanwhile.
    setWord((typed) => (typed === word ? "" : typed));
    onDone((isAdded ? say.words.added : say.words.removed)(decided.word));
  }

  function submit(event: Event) {
    event.preventDefault();
    run(() => decide(true));
  }

  return (
    <form class="card stack" onSubmit={submit}>
      <Choice
        label={label}
        isLabelHidden
        choices={(Object.keys(DICTIONARIES) as DictionaryLanguage[]).map((value) => ({
          value,
          text: choices[value],
        }))}
        value={language}
        onChange={setLanguage}
      />
      <select
        class="field"
        aria-label={say.words.use}
        value={use}
        onChange={(event) => setUse(event.currentTarget.value)}
      >
        {Object.entries(namesOfUses).map(([value, name]) => (
          <option value={value}>{name}</option>
        ))}
      </select>
      <input
        class="field"
        aria-label={say.words.word}
        placeholder={say.words.word}
        value={word}
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        onInput={(event) => setWord(event.currentTarget.value)}
      />
      <ErrorMessage>{error}</ErrorMessage>
      <footer>
        <Button kind="primary" disabled={isDisabled}>
          {say.words.add}
        </Button>
        <Button disabled={isDisabled} onClick={() => run(() => decide(false))}>
          {say.words.remove}
        </Button>
      </footer>
    </form>
  );
}
