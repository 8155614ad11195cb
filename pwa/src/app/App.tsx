import { useErrorBoundary } from "preact/hooks";
import { isTokenRefused } from "../api/player";
import { wasRestored } from "../api/player-session";
import { Home } from "../features/home/Home";
import { hasServer } from "../lib/deployment";
import { interfaceLanguage } from "../lib/language";
import { path } from "../lib/navigation";
import { useObservable } from "../lib/observable";
import { say } from "../lib/sentences";
import { useLoaded } from "../lib/use-loaded";
import { MessagePage } from "../ui/MessagePage";
import { topBar } from "./online-session";
import { loadScreen, ONLINE_SCREENS } from "./routes";
import { useHeadingFocus } from "./use-heading-focus";
import { usePageTitle } from "./use-page-title";
import "./start-up.css";

function LazyScreen({ name, param }: { name: string; param: string }) {
  const isRestored = useObservable(wasRestored) && ONLINE_SCREENS.has(name);
  // An online table has nothing to show to a refused token. The inbox says why, and what can be done.
  const isLockedOut = useObservable(isTokenRefused) && ["match", "replay"].includes(name);
  const screen = useLoaded(loadScreen, isLockedOut ? "inbox" : name);
  if (screen === null) return <MessagePage>{say.noSuchPage}</MessagePage>;
  return screen ? <screen.default key={isRestored} param={param} /> : null;
}

function Page({ pagePath }: { pagePath: string }) {
  const [failure] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  useHeadingFocus();
  const [, name = "", param = ""] = pagePath.split("/");
  if (failure) return <MessagePage canRetry>{say.loadingFailed}</MessagePage>;
  if (!hasServer && ONLINE_SCREENS.has(name)) return <MessagePage>{say.noOnlinePlay}</MessagePage>;
  return name ? <LazyScreen name={name} param={param} /> : <Home />;
}

export function App() {
  const pagePath = useObservable(path);
  const language = useObservable(interfaceLanguage);
  const top = useObservable(topBar);
  usePageTitle();
  return (
    <>
      {top && <top.Bar key={language} />}
      {/* The key starts the page afresh when either changes. */}
      <Page key={`${language}${pagePath}`} pagePath={pagePath} />
    </>
  );
}
