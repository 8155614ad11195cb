/** What the big screen of a group and that of a tournament share. */
import type { ComponentChildren } from "preact";
import { say as sayOnline } from "../../../hosts/online/sentences";
import { navigate } from "../../../lib/navigation";
import { useWakeLock } from "../../../table/use-wake-lock";
import { Button } from "../../../ui/Button";
import type { Group, GroupMatch } from "../group";
import { JoinCode, useValidCode } from "../JoinCode";
import { LiveBoard } from "../LiveBoard";
import { say } from "../sentences";

/** More would be too small to read from the back of a room, so the rest take turns. */
export const BOARDS_AT_ONCE = 6;
export const ROWS_AT_ONCE = 8;

export interface ScreenProps {
  group: Group;
  isConnectionLost?: boolean;
}

export function PageNumber({ number, count }: { number: number; count: number }) {
  return count > 1 ? <small class="faint"> {`${number} / ${count}`}</small> : null;
}

export function Code({ group }: { group: Group }) {
  const code = useValidCode(group);
  return code ? <JoinCode code={code} /> : <p class="screen-note">{say.codeExpired}</p>;
}

export function Names({ title, names }: { title: ComponentChildren; names: readonly string[] }) {
  return (
    <section class="screen-present">
      <h2>{title}</h2>
      <ul class={`bare ${names.length > 16 ? "crowded" : ""}`}>
        {names.map((name) => (
          <li key={name}>
            <bdi translate={false}>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Boards({ groupId, matches }: { groupId: string; matches: readonly GroupMatch[] }) {
  return (
    <div class="screen-boards" data-count={matches.length}>
      {matches.map((match) => (
        <article key={match.id} class="card">
          <LiveBoard groupId={groupId} match={match} />
        </article>
      ))}
    </div>
  );
}

function toggleFullScreen(): Promise<void> {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  return change.catch(() => undefined);
}

interface FrameProps {
  title: ComponentChildren;
  back: { to: string; label: string };
  isConnectionLost?: boolean;
  children: ComponentChildren;
}

export function Frame({ title, back, isConnectionLost, children }: FrameProps) {
  useWakeLock(true);
  return (
    <main class="big-screen">
      <header>
        <Button kind="quiet" icon="back" label={back.label} onClick={() => navigate(back.to, "back")} />
        <h1>{title}</h1>
        {isConnectionLost && (
          <p class="side-note" role="alert">
            {sayOnline.reconnecting}
          </p>
        )}
        {document.fullscreenEnabled && (
          <Button kind="quiet" onClick={toggleFullScreen}>
            {say.fullScreen}
          </Button>
        )}
      </header>
      {children}
    </main>
  );
}
