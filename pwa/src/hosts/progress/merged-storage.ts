/**
 * A value in `localStorage` that is only ever merged into, so that two tabs lose nothing of each other's.
 * Each player has their own, and the device has one for when it has no player.
 */
import { player } from "../../api/player";
import { BASE } from "../../lib/base-path";
import { Observable } from "../../lib/observable";
import { scopedName } from "../../lib/storage-names";

const NO_PLAYER = "device";

export interface MergedFormat<T> {
  /** Part of the key. It names the format's version, so that no release writes over a later one's value. */
  name: string;
  empty: T;
  merge: (one: T, other: T) => T;
  encode: (value: T) => unknown;
  decode: (json: unknown) => T;
}

export class MergedStorage<T> {
  /** The current player's value. */
  readonly current: Observable<T>;
  /** The browser has refused the latest write. The value lasts until the page closes, or a write succeeds. */
  readonly isUnstored = new Observable(false);
  readonly #prefix: string;
  /** By owner, what the browser would not store. */
  readonly #unstored = new Map<string, T>();
  #owner = NO_PLAYER;

  constructor(private readonly format: MergedFormat<T>) {
    this.#prefix = `${scopedName("ardoise", BASE)}/${format.name}/`;
    this.current = new Observable(format.empty);
    player.watch((current) => this.#switchTo(current?.id ?? NO_PLAYER));
    addEventListener("storage", ({ key, newValue }) => {
      // If two tabs wrote at the same moment, this puts back what the other wrote over.
      if (key === this.#prefix + this.#owner && newValue !== null) this.add(this.current.value);
    });
  }

  /** What is stored now, which another tab may have changed a moment ago. */
  read(owner = this.#owner): T {
    const unstored = this.#unstored.get(owner) ?? this.format.empty;
    return this.format.merge(this.#decoded(this.#storedText(owner)) ?? this.format.empty, unstored);
  }

  /** Returns whether the result is stored. */
  add(addition: T): boolean {
    const merged = this.format.merge(this.read(), addition);
    const text = this.#textOf(merged);
    const isStored = this.#write(text);
    if (isStored) this.#unstored.delete(this.#owner);
    else this.#unstored.set(this.#owner, merged);
    if (this.isUnstored.value === isStored) this.isUnstored.value = !isStored;
    if (text !== this.#textOf(this.current.value)) this.current.value = merged;
    return isStored;
  }

  /** The players who have left a value on this device. */
  formerOwners(): string[] {
    const owners = new Set([...this.#storedOwners(), ...this.#unstored.keys()]);
    return [...owners].filter((owner) => owner !== this.#owner && owner !== NO_PLAYER);
  }

  /** Moves another owner's value into the current one. It is erased only once the result is stored. */
  takeOver(owner: string): void {
    if (this.add(this.read(owner))) this.erase(owner);
  }

  erase(owner: string): void {
    this.#unstored.delete(owner);
    try {
      localStorage.removeItem(this.#prefix + owner);
    } catch {
      // Blocked storage holds nothing.
    }
  }

  #switchTo(owner: string): void {
    this.#owner = owner;
    this.current.value = this.read();
    // What was earned with no account goes to the next one.
    if (owner !== NO_PLAYER) this.takeOver(NO_PLAYER);
  }

  #textOf(value: T): string {
    return JSON.stringify(this.format.encode(value));
  }

  #storedOwners(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return keys.map((key) => key.slice(this.#prefix.length)).filter((owner) => !owner.includes("/"));
    } catch {
      return [];
    }
  }

  #storedText(owner: string): string | null {
    try {
      return localStorage.getItem(this.#prefix + owner);
    } catch {
      return null;
    }
  }

  #decoded(text: string | null): T | null {
    try {
      return text === null ? null : this.format.decode(JSON.parse(text));
    } catch {
      return null;
    }
  }

  #write(text: string): boolean {
    const key = this.#prefix + this.#owner;
    const stored = this.#storedText(this.#owner);
    if (text === (stored ?? this.#textOf(this.format.empty))) return true;
    try {
      // A value that cannot be read is kept beside the new one, for whoever can mend it.
      if (stored !== null && this.#decoded(stored) === null) localStorage.setItem(`${key}/damaged`, stored);
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
