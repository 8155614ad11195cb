import { askForPairing } from "../../hosts/online/seeks/ask";
import type { Wish } from "../../hosts/online/seeks/seek";
import { type How, navigate, path } from "../../lib/navigation";
import { Button } from "../../ui/Button";
import type { useAction } from "../../ui/use-action";
import { say } from "./sentences";

interface SearchAgainProps {
  wish: Wish;
  how: How;
  action: ReturnType<typeof useAction>;
}

export function SearchAgain({ wish, how, action: { isBusy, run } }: SearchAgainProps) {
  async function search() {
    const askedFrom = path.value;
    const matchPath = await askForPairing("", wish);
    if (path.value === askedFrom) navigate(matchPath, how);
  }
  return (
    <Button kind="primary" disabled={isBusy} onClick={() => run(search)}>
      {say.searchAgain}
    </Button>
  );
}
