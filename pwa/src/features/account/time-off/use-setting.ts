import { useEffect, useState } from "preact/hooks";
import { useRequest } from "../../../api/use-request";
import { useAction } from "../../../ui/use-action";

export interface Setting<T> {
  value: T;
  isBusy: boolean;
  error: string | null;
  /** `send` answers with the new value. If it fails, `isDone` tells whether only its answer was lost. */
  change: (send: () => Promise<T>, isDone: (value: T) => boolean) => void;
}

/** A setting that the server keeps, and that another device may change too. `setting` is null until it is read. */
export function useSetting<T>(read: () => Promise<T>) {
  const request = useRequest(read);
  const { isBusy, error, run } = useAction();
  const [answer, setAnswer] = useState<{ value: T; replaces?: T }>();
  const { reload } = request;
  useEffect(() => {
    const reloadIfShown = () => document.hidden || reload();
    document.addEventListener("visibilitychange", reloadIfShown);
    return () => document.removeEventListener("visibilitychange", reloadIfShown);
  }, [reload]);

  function change(send: () => Promise<T>, isDone: (value: T) => boolean) {
    const show = (value: T) => setAnswer({ value, replaces: request.value });
    run(async () => {
      try {
        show(await send());
      } catch (failure) {
        const stored = await read();
        show(stored);
        if (!isDone(stored)) throw failure;
      }
    });
  }

  const value = answer && answer.replaces === request.value ? answer.value : request.value;
  const setting: Setting<T> | null = value === undefined ? null : { value, isBusy, error, change };
  return { request, setting };
}
