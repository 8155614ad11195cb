import type { Entrants, Pairing, Tournament } from "../tournament";

/** What each view of a tournament's results is given. */
export interface ResultsProps {
  tournament: Tournament;
  entrants: Entrants;
}

/** Goes to a pairing's match, to play it or to watch it. */
export type OpenPairing = (pairing: Pairing) => void;
