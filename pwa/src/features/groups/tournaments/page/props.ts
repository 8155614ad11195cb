import type { GroupProps } from "../../page/props";
import type { ResultsProps } from "../results/props";
import type { ShowAnswer } from "../use-tournament";

/** What each part of a tournament's page is given. */
export interface TournamentProps extends GroupProps, ResultsProps {
  showAnswer: ShowAnswer;
}
