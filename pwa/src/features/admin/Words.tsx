import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { PAGE_SIZE, usePagedRequest } from "../../api/use-request";
import {
  AddWord,
  DismissWord,
  type Language,
  ReadHostWords,
  ReadWordSuggestions,
  UndoWord,
} from "../../generated/admin-operations";
import type { DictionaryLanguage } from "../../lib/dictionaries";
import { formatDate } from "../../lib/format-time";
import { interfaceLanguage } from "../../lib/language";
import { useLoaded } from "../../lib/use-loaded";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/use-action";
import { ListStatus } from "../shared/ListStatus";
import { say as sayShared } from "../shared/sentences";
import { say } from "./sentences";
import { callAsAdmin } from "./session";
import { useNews } from "./use-news";
import { loadNamesOfUses, type NamesOfUses } from "./word-uses";
import { WordForm } from "./WordForm";

const readHostWords = (cursor: string | null) => callAsAdmin(ReadHostWords, { cursor, limit: PAGE_SIZE });
const readSuggestions = (cursor: string | null) =>
  callAsAdmin(ReadWordSuggestions, { cursor, limit: PAGE_SIZE });

interface UsedWord {
  language: Language;
  use: string;
  word: string;
}

const keyOf = ({ language, use, word }: UsedWord) => `${language} ${use} ${word}`;

interface WordAction {
  label: string;
  isPrimary?: boolean;
  call: (word: UsedWord) => Promise<unknown>;
  news: (word: string) => string;
}

interface WordCardProps {
  of: UsedWord;
  namesOfUses: NamesOfUses;
  actions: WordAction[];
  onDone: (news: string) => void;
  onFailed: () => void;
  children: ComponentChildren;
}

function WordCard({ of: { language, use, word }, namesOfUses, actions, ...props }: WordCardProps) {
  const { isBusy, error, run } = useAction();
  const dictionary = sayShared.dictionaryOption.choices[language.toLowerCase() as DictionaryLanguage];

  async function act({ call, news }: WordAction) {
    await call({ language, use, word }).catch((failure: unknown) => {
      // Perhaps only the answer was lost.
      props.onFailed();
      throw failure;
    });
    props.onDone(news(word));
  }

  return (
    <article class="card stack admin-word">
      <h2 translate={false}>{word}</h2>
      <p class="faint">
        {dictionary} · {namesOfUses[use] ?? use}
      </p>
      {props.children}
      <ErrorMessage>{error}</ErrorMessage>
      <footer>
        {actions.map((action) => (
          <Button
            kind={action.isPrimary ? "primary" : "plain"}
            disabled={isBusy}
            onClick={() => run(() => act(action))}
          >
            {action.label}
          </Button>
        ))}
      </footer>
    </article>
  );
}

function HostWords({ namesOfUses }: { namesOfUses: NamesOfUses }) {
  const paged = usePagedRequest(readHostWords);
  const { news, onDone } = useNews(paged.reload);
  const words = paged.value?.flatMap(({ items }) => items) ?? [];
  const actions: WordAction[] = [
    { label: say.words.undo, call: (word) => callAsAdmin(UndoWord, word), news: say.words.undone },
  ];
  return (
    <>
      <p class="faint">{say.words.how}</p>
      <WordForm namesOfUses={namesOfUses} onDone={onDone} />
      {words.map((each) => (
        <WordCard key={keyOf(each)} of={each} onFailed={paged.reload} {...{ namesOfUses, actions, onDone }}>
          <p>
            {(each.isAdded ? say.words.addedOn : say.words.removedOn)(formatDate(each.decidedAt))}{" "}
            {each.isAdded === each.isInDictionary && say.words.sameAsDictionary}{" "}
            {each.isAdded && !each.isDecent && say.words.rude}
          </p>
        </WordCard>
      ))}
      <ListStatus of={paged} empty={!words.length && say.words.none} />
      {news}
    </>
  );
}

function Suggestions({ namesOfUses }: { namesOfUses: NamesOfUses }) {
  const paged = usePagedRequest(readSuggestions);
  const { news, onDone } = useNews(paged.reload);
  const words = paged.value?.flatMap(({ items }) => items) ?? [];
  const actions: WordAction[] = [
    {
      label: say.words.adopt,
      isPrimary: true,
      call: (word) => callAsAdmin(AddWord, word),
      news: say.words.added,
    },
    { label: say.words.dismiss, call: (word) => callAsAdmin(DismissWord, word), news: say.words.dismissed },
  ];
  return (
    <>
      <p class="faint">{say.words.suggestionsHow}</p>
      {words.map((each) => (
        <WordCard key={keyOf(each)} of={each} onFailed={paged.reload} {...{ namesOfUses, actions, onDone }}>
          <p>{say.words.acceptedIn(each.count)}</p>
        </WordCard>
      ))}
      <ListStatus of={paged} empty={!words.length && say.words.noSuggestions} />
      {news}
    </>
  );
}

const LISTS = { own: HostWords, suggested: Suggestions };

export function Words() {
  const [list, setList] = useState<keyof typeof LISTS>("own");
  const namesOfUses = useLoaded(loadNamesOfUses, interfaceLanguage.value);
  const choices = (["own", "suggested"] as const).map((value) => ({ value, text: say.words.lists[value] }));
  const List = LISTS[list];
  return (
    <>
      <Choice label={say.tabs.words} isLabelHidden choices={choices} value={list} onChange={setList} />
      {namesOfUses && <List namesOfUses={namesOfUses} />}
    </>
  );
}
