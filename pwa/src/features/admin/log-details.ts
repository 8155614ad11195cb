import { isDictionaryLanguage } from "../../lib/dictionaries";
import { say as sayShared } from "../shared/sentences";
import { say } from "./sentences";
import type { NamesOfUses } from "./word-uses";

/** From `fr animal ours blanc`. A dismissed suggestion is logged without its word. */
function describeWord(detail: string, namesOfUses: NamesOfUses): string {
  const [language, use, ...word] = detail.split(" ");
  if (!isDictionaryLanguage(language) || !use) return detail;
  const parts = [word.join(" "), sayShared.dictionaryOption.choices[language], namesOfUses[use] ?? use];
  return parts.filter(Boolean).join(" · ");
}

function describeInvitation(detail: string): string {
  const [, hint, uses, days] = /^(\S+), (\d+) uses, (\d+) days$/.exec(detail) ?? [];
  return hint ? `${hint} · ${say.loggedInvitation(Number(uses), Number(days))}` : detail;
}

/** The server stores a detail as one English line. One that is not understood here is shown as it is. */
export function describeDetail(action: string, detail: string, namesOfUses: NamesOfUses): string {
  if (action.endsWith("-word")) return describeWord(detail, namesOfUses);
  return action === "create-invitation" ? describeInvitation(detail) : detail;
}
