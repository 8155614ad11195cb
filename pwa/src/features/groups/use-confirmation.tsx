import { useState } from "preact/hooks";
import { say as sayCommon } from "../../lib/sentences";
import { useStayOnPage } from "../../lib/stay-on-page";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/use-action";

export interface Question {
  title: string;
  /** What will follow from it. */
  about?: string;
  confirmLabel: string;
  action: () => Promise<unknown>;
}

function QuestionDialog({ title, about, confirmLabel, action, onClose }: Question & { onClose: () => void }) {
  const { isBusy, error, run } = useAction();
  useStayOnPage();
  return (
    <Dialog title={title} onClose={onClose}>
      {about && <p>{about}</p>}
      <ErrorMessage>{error}</ErrorMessage>
      <Button kind="primary" disabled={isBusy} onClick={() => run(() => action().then(onClose))}>
        {confirmLabel}
      </Button>
      <Button onClick={onClose}>{sayCommon.cancel}</Button>
    </Dialog>
  );
}

/** `confirm` asks a question in `dialog`, which stays open, with any refusal, until the action has been done. */
export function useConfirmation() {
  const [question, confirm] = useState<Question | null>(null);
  return { confirm, dialog: question && <QuestionDialog {...question} onClose={() => confirm(null)} /> };
}

/** For a menu whose buttons ask before they act. It is closed once one of them has acted. */
export function useAskingButtons(onClose: () => void) {
  const { confirm, dialog } = useConfirmation();

  function askingButton(label: string, title: string, about: string, action: () => Promise<unknown>) {
    const question = { title, about, confirmLabel: label, action: () => action().then(onClose) };
    return <Button onClick={() => confirm(question)}>{label}</Button>;
  }

  return { askingButton, dialog };
}
