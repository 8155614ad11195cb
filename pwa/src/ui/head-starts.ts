import type { HeadStartSize } from "../contracts/helping-hand";
import { HEAD_STARTS } from "../generated/head-starts";
import { inInterfaceLanguage } from "../lib/language";

export const hasHeadStart = (gameId: string) => HEAD_STARTS[gameId]?.small !== undefined;

/** What a head start gives in this game, such as "10 écus more". */
export const describeHeadStart = (gameId: string, size: HeadStartSize) =>
  inInterfaceLanguage(HEAD_STARTS[gameId]?.[size] ?? {});
