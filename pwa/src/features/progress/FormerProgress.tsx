import { useState } from "preact/hooks";
import {
  eraseProgress,
  formerPlayers,
  stampCountOf,
  takeOverProgress,
} from "../../hosts/progress/former-players";
import { say as sayCommon } from "../../lib/sentences";
import { Button } from "../../ui/Button";
import { ConfirmDialog } from "../../ui/Dialog";
import { say } from "./sentences";

const ACTIONS = { add: takeOverProgress, wipe: eraseProgress };

/** What an earlier profile has left on this device joins the present one only if someone asks for that. */
export function FormerProgress() {
  const [asked, setAsked] = useState<{ action: keyof typeof ACTIONS; playerId: string } | null>(null);
  const players = formerPlayers();
  return (
    <>
      {players.map((playerId) => (
        <section key={playerId} class="former-progress">
          <p>{say.former.about(stampCountOf(playerId))}</p>
          <Button onClick={() => setAsked({ action: "add", playerId })}>{say.former.add.label}</Button>
          <Button onClick={() => setAsked({ action: "wipe", playerId })}>{sayCommon.delete}</Button>
        </section>
      ))}
      {asked && (
        <ConfirmDialog
          title={say.former[asked.action].question}
          about={say.former[asked.action].about}
          confirmLabel={say.former[asked.action].label}
          onConfirm={() => ACTIONS[asked.action](asked.playerId)}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}
