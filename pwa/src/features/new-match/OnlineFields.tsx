import { isLive, longestWait, type Pace } from "../../contracts/pace";
import { Checkbox } from "../../ui/Checkbox";
import { PaceFields } from "../shared/PaceFields";
import { say as sayShared } from "../shared/sentences";
import { say } from "./sentences";

export interface OnlineSettings extends Required<Pace> {
  isRated: boolean;
  allowsHints: boolean;
  isListed: boolean;
  /** Until the player chooses, it is on for a match in the lobby. */
  allowsClaims?: boolean;
}

/** With no more time than this, the clock runs out before anyone could claim. */
const SHORTEST_CLAIM_WAIT = 60;

const offersClaims = (pace: Pace) => isLive(pace) && (longestWait(pace) ?? 0) > SHORTEST_CLAIM_WAIT;

export const allowsClaims = (settings: OnlineSettings, isListed: boolean) =>
  offersClaims(settings) && (settings.allowsClaims ?? isListed);

interface OnlineFieldsProps {
  settings: OnlineSettings;
  canBeRated: boolean;
  canBeListed: boolean;
  /** False while one player has the hints alone. */
  offersHints: boolean;
  onChange: (settings: OnlineSettings) => void;
}

/** The settings that only an online match has. A rated match allows no hints. */
export function OnlineFields({
  settings,
  canBeRated,
  canBeListed,
  offersHints,
  onChange,
}: OnlineFieldsProps) {
  const change = (part: Partial<OnlineSettings>) => onChange({ ...settings, ...part });
  return (
    <div class="stack">
      <PaceFields pace={settings} onChange={change} />
      <div>
        {canBeRated && (
          <Checkbox
            {...say.rated}
            isOn={settings.isRated}
            onChange={(isRated) => change({ isRated, allowsHints: settings.allowsHints && !isRated })}
          />
        )}
        {offersHints && (
          <Checkbox
            {...sayShared.hints}
            isOn={settings.allowsHints}
            onChange={(allowsHints) => change({ allowsHints, isRated: settings.isRated && !allowsHints })}
          />
        )}
        {canBeListed && (
          <Checkbox {...say.listed} isOn={settings.isListed} onChange={(isListed) => change({ isListed })} />
        )}
        {offersClaims(settings) && (
          <Checkbox
            {...say.claims}
            isOn={allowsClaims(settings, settings.isListed && canBeListed)}
            onChange={(isOn) => change({ allowsClaims: isOn })}
          />
        )}
      </div>
    </div>
  );
}
