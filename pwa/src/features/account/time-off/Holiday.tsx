import { useState } from "preact/hooks";
import { callApi } from "../../../api/request";
import { serverNow } from "../../../api/server-time";
import { findGameInfo, gameName } from "../../../games/registry";
import { EndHoliday, type OwnHoliday, ReadHoliday, StartHoliday } from "../../../generated/player-operations";
import { DAY_MS } from "../../../lib/durations";
import { formatDate, formatDateTime, formatDay } from "../../../lib/format-time";
import { range } from "../../../lib/range";
import { Button } from "../../../ui/Button";
import { ConfirmDialog } from "../../../ui/Dialog";
import { ErrorMessage } from "../../../ui/ErrorMessage";
import { Link } from "../../../ui/Link";
import { ListStatus } from "../../shared/ListStatus";
import { say } from "./sentences";
import { type Setting, useSetting } from "./use-setting";
import "../../../ui/fields.css";
import "./time-off.css";

const readHoliday = (): Promise<OwnHoliday> => callApi(ReadHoliday, {});

/** Starts a holiday, or lengthens the current one. */
function LengthForm({ value: { current, daysLeft }, isBusy, change }: Setting<OwnHoliday>) {
  const [chosenDays, setChosenDays] = useState(0);
  const [isConfirming, setConfirming] = useState(false);
  const lengths = range(daysLeft).map((index) => (current?.days ?? 0) + index + 1);
  const days = lengths.includes(chosenDays) ? chosenDays : 0;
  const start = current ? Date.parse(current.startedAt) : serverNow();
  const endAfter = (count: number) => new Date(start + count * DAY_MS).toISOString();
  const action = current ? say.holiday.lengthen : say.holiday.go;
  return (
    <>
      <label class="time-off-field">
        {current ? say.holiday.howMuchLonger : say.holiday.howLong}
        <select
          class="field"
          value={days}
          onChange={(event) => setChosenDays(Number(event.currentTarget.value))}
        >
          <option value={0}>{say.holiday.choose}</option>
          {lengths.map((count) => (
            <option value={count}>{say.holiday.length(count, formatDay(endAfter(count)))}</option>
          ))}
        </select>
      </label>
      <Button disabled={isBusy || !days} onClick={() => setConfirming(true)}>
        {action}
      </Button>
      {isConfirming && (
        <ConfirmDialog
          title={say.holiday.goQuestion(formatDateTime(endAfter(days)))}
          about={current ? undefined : say.holiday.goAbout}
          confirmLabel={action}
          onConfirm={() =>
            change(
              () => callApi(StartHoliday, { days }),
              (holiday) => holiday.current?.days === days,
            )
          }
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

function ComeBackButton({ isBusy, change }: Setting<OwnHoliday>) {
  const [isConfirming, setConfirming] = useState(false);
  return (
    <>
      <Button kind="primary" disabled={isBusy} onClick={() => setConfirming(true)}>
        {say.holiday.comeBack}
      </Button>
      {isConfirming && (
        <ConfirmDialog
          title={say.holiday.comeBackQuestion}
          about={say.holiday.comeBackAbout}
          confirmLabel={say.holiday.comeBack}
          onConfirm={() =>
            change(
              () => callApi(EndHoliday, {}),
              (holiday) => !holiday.current,
            )
          }
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}

function UnpausedMatches({ matches }: { matches: OwnHoliday["unpausedMatches"] }) {
  if (!matches.length) return null;
  return (
    <div class="side-note">
      <p>{say.holiday.unpaused}</p>
      <ul class="unpaused-matches bare">
        {matches.map(({ matchId, game, opponents, isInTournament }) => {
          const gameInfo = findGameInfo(game);
          return (
            <li key={matchId}>
              <Link to={`/match/${matchId}`}>
                {say.holiday.against(gameInfo ? gameName(gameInfo) : game, opponents.join(", "))} (
                {isInTournament ? say.holiday.inTournament : say.holiday.live})
              </Link>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function HolidayFields(setting: Setting<OwnHoliday>) {
  const { current, past, daysLeft, daysPerYear, unpausedMatches } = setting.value;
  const [oldest] = past;
  return (
    <>
      <p role="status">
        {current ? (
          <>
            <b>{say.holiday.away(formatDateTime(current.endsAt))}</b> {say.holiday.whileAway}
          </>
        ) : (
          say.holiday.about
        )}
      </p>
      <p class="faint">{say.holiday.exceptions}</p>
      <UnpausedMatches matches={unpausedMatches} />
      {current && <ComeBackButton {...setting} />}
      {daysLeft > 0 && <LengthForm key={current?.startedAt} {...setting} />}
      <ErrorMessage>{setting.error}</ErrorMessage>
      <p class="faint">
        {say.holiday.daysLeft(daysLeft, daysPerYear)}{" "}
        {oldest && say.holiday.daysReturn(oldest.days, formatDate(oldest.daysReturnAt))}
      </p>
    </>
  );
}

export function Holiday() {
  const { request, setting } = useSetting(readHoliday);
  return (
    <section class="card stack" aria-label={say.holiday.title}>
      <h2>{say.holiday.title}</h2>
      {setting ? <HolidayFields {...setting} /> : <ListStatus of={request} />}
    </section>
  );
}
