/** GraphQL queries and mutations, over HTTP. What goes by the socket is in `reconnecting-socket.ts`. */
import { RefusalError } from "../contracts/refusal";
import type { Operation, ProblemFields } from "../generated/match-operations";
import { interfaceLanguage } from "../lib/language";
import { say as sayCommon } from "../lib/sentences";
import { authorizationHeader, player } from "./player";
import { handleRefusedToken } from "./player-session";
import { say } from "./sentences";
import { type MatchTiming, syncClockFromHeaders, syncClockFromMatch } from "./server-time";

const TIMEOUT_MS = 10_000;

/** As a `token`, it sends a request that no player signs. */
export const ANONYMOUS = "";

/** Every operation of the app names its one root field `result`. */
export interface ResponseBody<Result> {
  data?: { result: Result } | null;
  errors?: { message: string; extensions?: { code?: string } }[];
}

type Problem = ProblemFields & { __typename: "Problem" };

const isProblem = (result: { __typename: string }): result is Problem => result.__typename === "Problem";

/** The server has not answered. It may still have done what was asked. */
export const unreachableError = () => RefusalError.of("UNREACHABLE", say.unreachable);

async function post<Result>(
  request: object,
  token: string,
  sentAt: number,
  keepalive = false,
): Promise<ResponseBody<Result>> {
  try {
    const response = await fetch("/graphql", {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "accept-language": interfaceLanguage.value,
        ...authorizationHeader(token),
      },
      body: JSON.stringify(request),
      keepalive,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    syncClockFromHeaders(response, sentAt);
    return (await response.json()) as ResponseBody<Result>;
  } catch {
    throw unreachableError();
  }
}

/** The error that a response stands for, if it holds no result to use. */
function errorIn({ data, errors }: ResponseBody<{ __typename: string }>): RefusalError | null {
  const [error] = errors ?? [];
  if (error) return RefusalError.of(error.extensions?.code ?? "INTERNAL_ERROR", error.message);
  if (!data || !isProblem(data.result)) return null;
  const { problemCode, detail, facts } = data.result;
  return new RefusalError({ code: problemCode, detail, facts: facts as Record<string, unknown> });
}

/** A `Problem`, or any other failure, is thrown as a `RefusalError`. `token` is the one that was sent. */
export function resultIn<Result extends { __typename: string }>(
  body: ResponseBody<Result>,
  token: string,
  sentAt: number,
): Exclude<Result, { __typename: "Problem" }> {
  const error = errorIn(body);
  if (error?.refusal.code === "BAD_TOKEN" && token === player.value?.token) {
    handleRefusedToken(error.refusal.facts.isDeleted === true ? "deleted" : "revoked");
    throw RefusalError.of("BAD_TOKEN", sayCommon.signedOut);
  }
  if (error?.refusal.code === "PLAYER_BANNED" && token === player.value?.token) handleRefusedToken("banned");
  if (error) throw error;
  if (!body.data) throw unreachableError();
  // A result that is not a match has neither field, and is ignored.
  syncClockFromMatch(body.data.result as MatchTiming, sentAt);
  return body.data.result as Exclude<Result, { __typename: "Problem" }>;
}

/** Returns the operation's `result`, or throws a `RefusalError`. */
export async function callApi<Result extends { __typename: string }, Variables>(
  query: Operation<{ result: Result }, Variables>,
  variables: NoInfer<Variables>,
  token = player.value?.token ?? ANONYMOUS,
): Promise<Exclude<Result, { __typename: "Problem" }>> {
  const sentAt = Date.now();
  return resultIn(await post<Result>({ query, variables }, token, sentAt), token, sentAt);
}

/** For a small mutation whose answer is of no use. It is delivered even if the page closes meanwhile. */
export function sendAndForget<Variables>(
  query: Operation<unknown, Variables>,
  variables: NoInfer<Variables>,
): void {
  post({ query, variables }, player.value?.token ?? ANONYMOUS, Date.now(), true).catch(() => undefined);
}
