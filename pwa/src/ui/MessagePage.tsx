import type { ComponentChildren } from "preact";
import { say } from "../lib/sentences";
import { Button } from "./Button";
import { Link } from "./Link";

interface MessagePageProps {
  children: ComponentChildren;
  canRetry?: boolean;
  /** Shown under the message. */
  detail?: ComponentChildren;
}

/** A whole page for one message, with a link to the home screen. */
export function MessagePage({ children, canRetry, detail }: MessagePageProps) {
  return (
    <main class="page centred">
      <h1 class="unseen">Ardoise</h1>
      <p class="handwritten" role="status">
        {children}
      </p>
      {detail}
      {canRetry && (
        <Button kind="primary" onClick={() => location.reload()}>
          {say.retry}
        </Button>
      )}
      <Link to="/" class="button">
        {say.home}
      </Link>
    </main>
  );
}
