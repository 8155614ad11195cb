import { subscribe } from "../../api/reconnecting-socket";
import { FollowPresence, type WholeMatch } from "../../generated/match-operations";

export type SeatsPresence = FollowPresence["presence"]["seats"];

function isPlayingWithPeople({ status, seat, players }: WholeMatch): boolean {
  const isPlaying = status === "PLAYING" && typeof seat === "number" && !players[seat]?.hasLeft;
  return isPlaying && players.filter(({ bot }) => !bot).length > 1;
}

/** Who is connected to a match, for as long as this device's player is playing it. */
export class FollowedPresence {
  /** By seat. Empty while it is not known: a phone that has lost the server says nothing of the others. */
  seats: SeatsPresence = [];
  #unsubscribe?: () => void;
  #isWanted = false;

  constructor(private readonly onChange: () => void) {}

  start(): void {
    this.#isWanted = true;
  }

  /** Call it with each new state of the match. */
  update(match?: WholeMatch): void {
    if (!this.#isWanted || !match || !isPlayingWithPeople(match)) {
      this.#unfollow();
      return;
    }
    this.#unsubscribe ??= subscribe(
      FollowPresence,
      { matchId: match.id },
      {
        onData: ({ presence }) => {
          // The server has none to show, as in a match that is not live.
          if (!presence.seats.length) this.stop();
          this.#show(presence.seats);
        },
        onInterrupted: () => this.#show([]),
        onRestart: () => undefined,
      },
    );
  }

  /** An answer that comes later starts nothing, since following would count the player as connected. */
  stop(): void {
    this.#isWanted = false;
    this.#unfollow();
  }

  #unfollow(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.seats = [];
  }

  #show(seats: SeatsPresence): void {
    this.seats = seats;
    this.onChange();
  }
}
