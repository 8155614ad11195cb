import { useServerInfo } from "../../api/server-info";
import { useObservable } from "../../lib/observable";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { PageHeader } from "../../ui/PageHeader";
import { ActionLog } from "./ActionLog";
import { Bots } from "./Bots";
import { Figures } from "./Figures";
import { Players } from "./Players";
import { Reports } from "./Reports";
import { say } from "./sentences";
import { adminToken, signOut } from "./session";
import { SignIn } from "./SignIn";
import { SignUpCodes } from "./SignUpCodes";
import { Words } from "./Words";
import "../shared/online.css";
import "./admin.css";

/** By the second part of the path. */
const TABS = {
  reports: Reports,
  players: Players,
  bots: Bots,
  words: Words,
  figures: Figures,
  log: ActionLog,
  invitations: SignUpCodes,
};

type Tab = keyof typeof TABS;

function Tabs({ wanted }: { wanted: string }) {
  const { needsSignUpCode, allowsStrangers } = useServerInfo();
  const isOff: Partial<Record<Tab, boolean>> = { invitations: !needsSignUpCode, bots: !allowsStrangers };
  const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => !isOff[tab]);
  const current = tabs.find((tab) => tab === wanted) ?? "reports";
  const Content = TABS[current];
  return (
    <>
      <nav class="sub-tabs" aria-label={say.title}>
        {tabs.map((tab) => (
          <Link to={`/admin/${tab}`} aria-current={tab === current ? "page" : undefined}>
            {say.tabs[tab]}
          </Link>
        ))}
      </nav>
      <Content />
    </>
  );
}

export default function Admin({ param }: { param: string }) {
  const isSignedIn = useObservable(adminToken) !== null;
  return (
    <main class="page admin">
      <PageHeader title={say.title}>
        {isSignedIn && (
          <Button kind="quiet" onClick={signOut}>
            {say.signOut}
          </Button>
        )}
      </PageHeader>
      {isSignedIn ? <Tabs wanted={param} /> : <SignIn />}
    </main>
  );
}
