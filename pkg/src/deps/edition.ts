/** One version of a package, and what has been learnt about it so far. */

import { findInstalled, isPlain, type Installed, type Project } from "./installed/index.js";
import type { Locked } from "./lockfiles/format.js";
import { mergeMetadata, type Metadata } from "./metadata.js";
import type { Ecosystem } from "./types.js";

/** Asks the user's package manager, which may also unpack the package. It rejects with a sentence for people. */
export type AskManager = (ecosystem: Ecosystem, name: string, version: string) => Promise<Metadata>;

export interface Surroundings {
  project?: Project | undefined;
  ask?: AskManager | undefined;
}

export class Edition {
  /** It may be of another version. */
  installed: Installed | undefined;
  /** Why the package manager could not tell. */
  failure: string | undefined;
  #answer: Metadata | undefined;
  readonly #ecosystem: Ecosystem;
  readonly #locked: Locked;
  readonly #surroundings: Surroundings;

  private constructor(ecosystem: Ecosystem, locked: Locked, surroundings: Surroundings) {
    this.#ecosystem = ecosystem;
    this.#locked = locked;
    this.#surroundings = surroundings;
  }

  static async find(ecosystem: Ecosystem, locked: Locked, surroundings: Surroundings): Promise<Edition> {
    const edition = new Edition(ecosystem, locked, surroundings);
    await edition.#look();
    return edition;
  }

  get version(): string {
    return this.#locked.version;
  }

  get isInstalled(): boolean {
    return this.installed?.version === this.version;
  }

  get metadata(): Metadata {
    const copy = this.installed?.metadata ?? {};
    // These seldom change, so any version's will do.
    const { repository, directory, changelog, modules, commands } = copy;
    const lasting = { repository, directory, changelog, modules, commands };
    return mergeMetadata(this.isInstalled ? copy : {}, this.#answer, this.#locked.metadata, lasting);
  }

  /** Asks once at most, and only about what came from a registry. */
  async ask(): Promise<void> {
    const { ask } = this.#surroundings;
    if (!ask || this.#answer || this.#locked.origin !== "registry" || !isPlain(this.#locked)) return;
    this.#answer = await ask(this.#ecosystem, this.#locked.name, this.version).catch((error: Error) => {
      this.failure = error.message;
      return {};
    });
    if (!this.isInstalled) await this.#look();
  }

  async #look(): Promise<void> {
    const { project } = this.#surroundings;
    this.installed = project && (await findInstalled(this.#ecosystem, this.#locked, project));
  }
}
