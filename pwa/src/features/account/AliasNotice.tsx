import { useCallback, useEffect, useState } from "preact/hooks";
import { callApi } from "../../api/request";
import { useServerInfo } from "../../api/server-info";
import { useRequest } from "../../api/use-request";
import { CheckName } from "../../generated/player-operations";
import { say } from "./sentences";

const TYPING_PAUSE_MS = 600;

function useOnceTyped(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

interface AliasNoticeProps {
  name: string;
  /** For a name that is not being typed, which needs no advice. */
  isBrief?: boolean;
}

/** Says so if strangers would not be shown this name, and what they would see instead. */
export function AliasNotice({ name: typed, isBrief }: AliasNoticeProps) {
  const { allowsStrangers } = useServerInfo();
  const name = useOnceTyped(allowsStrangers ? typed.trim() : "");
  const { value: check, error } = useRequest(
    useCallback(async () => (name ? callApi(CheckName, { name }) : null), [name]),
  );
  if (!allowsStrangers || !check?.isNameHidden || error) return null;
  if (isBrief && check.alias) return <p class="alias-notice faint">{say.aliasShown(check.alias)}</p>;
  return (
    <p class="alias-notice side-note" role="status">
      {check.alias ? say.aliasForName(check.alias) : say.someAliasShown} {say.aliasAdvice}
    </p>
  );
}
