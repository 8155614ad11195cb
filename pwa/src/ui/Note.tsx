import type { ComponentChildren } from "preact";
import { say } from "../lib/sentences";
import { Button } from "./Button";

interface NoteProps {
  text: string;
  /** It needs an answer, or says that something went wrong. */
  isUrgent?: boolean;
  /** A class, for a style sheet to know it by. */
  kind?: string;
  onClose?: () => void;
  children?: ComponentChildren;
}

/** A strip above the board, with its buttons. */
export function Note({ text, isUrgent, kind = "", onClose, children }: NoteProps) {
  return (
    <div class={`note ${kind} ${isUrgent ? "urgent" : ""}`}>
      <p role={isUrgent ? "alert" : "status"}>{text}</p>
      {children}
      {onClose && <Button kind="quiet" icon="close" label={say.close} onClick={onClose} />}
    </div>
  );
}
