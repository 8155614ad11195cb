import { SOFTWARE, WORDS } from "../../generated/credits";
import { VERSION } from "../../generated/version";
import { hasServer } from "../../lib/deployment";
import { say as sayCommon } from "../../lib/sentences";
import { Link } from "../../ui/Link";
import { PageHeader } from "../../ui/PageHeader";
import { HostDetails } from "../privacy/HostDetails";
import { say as sayPrivacy } from "../privacy/sentences";
import { say } from "./sentences";
import "./about.css";

interface Credit {
  name: string;
  url: string;
  licence: string;
  /** A line of credit, or the whole notice where the licence asks for it. */
  text: string;
}

function Credits({ title, credits }: { title: string; credits: readonly Credit[] }) {
  return (
    <section class="credits">
      <h2>{title}</h2>
      {credits.map(({ name, url, licence, text }) => (
        <details>
          <summary>
            {name} <span class="faint">{licence}</span>
          </summary>
          {url && (
            <a href={url} rel="noreferrer">
              {url}
            </a>
          )}
          <p class="faint">{text}</p>
        </details>
      ))}
    </section>
  );
}

export default function About() {
  return (
    <main class="page">
      <PageHeader title={sayCommon.about} />
      <p class="handwritten">Ardoise {VERSION}</p>
      <p>{say.aboutText}</p>
      {!hasServer && <p>{sayCommon.noOnlinePlay}</p>}
      <p>{say.aboutOffline}</p>
      <p>{say.aboutInstall}</p>
      {hasServer && <HostDetails />}
      <Link to="/privacy" class="button">
        {sayPrivacy.title}
      </Link>
      <Credits title={sayCommon.dictionaries} credits={WORDS} />
      <Credits title={say.software} credits={SOFTWARE} />
    </main>
  );
}
