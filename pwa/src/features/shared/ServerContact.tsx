import { useServerInfo } from "../../api/server-info";
import { say } from "./sentences";
import "./server.css";

/** How to reach whoever runs this server. It is nothing if they did not say. */
export function ServerContact() {
  const { contact, contactUrl } = useServerInfo();
  if (!contact) return null;
  // A long e-mail address breaks at its @.
  const parts = contact.split(/(?=@)/).flatMap((part, index) => (index ? [<wbr />, part] : [part]));
  return (
    <p class="server-contact">
      {say.contact}{" "}
      {contactUrl ? (
        <a href={contactUrl} rel="noreferrer">
          <span>{parts}</span>
        </a>
      ) : (
        parts
      )}
    </p>
  );
}
