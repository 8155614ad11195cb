import { callApi } from "../../api/request";
import { useRequest } from "../../api/use-request";
import { ReadBlocked, Unblock } from "../../generated/player-operations";
import { Button } from "../../ui/Button";
import { markedName } from "../../ui/display-names";
import { ErrorMessage } from "../../ui/ErrorMessage";
import { useAction } from "../../ui/use-action";
import { ListStatus } from "../shared/ListStatus";
import { say } from "./sentences";

export const readBlocked = async () =>
  (await callApi(ReadBlocked, {})).items.map((each) => ({ id: each.id, name: markedName(each) }));

export function BlockedPlayers() {
  const blocked = useRequest(readBlocked);
  const { error, run } = useAction();
  return (
    <section class="card stack" aria-label={say.blocked}>
      <h2>{say.blocked}</h2>
      {blocked.value?.length === 0 && <p class="faint">{say.nobodyBlocked}</p>}
      {blocked.value?.map(({ id, name }) => (
        <div key={id} class="card-line">
          <bdi>{name}</bdi>
          <Button
            label={`${say.unblock} ${name}`}
            onClick={() => run(() => callApi(Unblock, { playerId: id }).then(blocked.reload))}
          >
            {say.unblock}
          </Button>
        </div>
      ))}
      <ErrorMessage>{error}</ErrorMessage>
      <ListStatus of={blocked} />
    </section>
  );
}
