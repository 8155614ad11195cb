import type { GiveSeatToBotVariables } from "../../../generated/group-operations";
import { giveSeatQuestion } from "../give-seat";
import type { Group } from "../group";
import type { Question } from "../use-confirmation";
import { say } from "./sentences";

/** No bot plays in a tournament, so there the request that would seat one makes the player resign. */
export function forfeitQuestion(
  seat: GiveSeatToBotVariables,
  name: string,
  receive: (group: Group) => void,
): Question {
  return {
    ...giveSeatQuestion(seat, name, receive),
    title: say.forfeitQuestion(name),
    about: say.forfeitAbout,
    confirmLabel: say.forfeitPlayer,
  };
}
