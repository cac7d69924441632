/** Numbers, the ASCII strings end to end, the other strings end to end, and whole objects. See pkg/wasm/src/wire.rs. */
export type Message = [Uint32Array, string, string, unknown[]];

export class Wire {
  private readonly numbers: Uint32Array;
  private readonly ascii: string;
  private readonly wide: string;
  private readonly objects: unknown[];
  private next = 0;
  private objectNext = 0;
  private asciiNext = 0;
  private wideNext = 0;
  /** The section of the last entry, which the next one usually shares. */
  lastSection: string[] = [];

  constructor(message: Message) {
    [this.numbers, this.ascii, this.wide, this.objects] = message;
  }

  number(): number {
    return this.numbers[this.next++] as number;
  }

  flag(): boolean {
    return this.number() === 1;
  }

  /** One of `values`, by its index. */
  choice<T>(values: readonly T[]): T {
    return values[this.number()] as T;
  }

  optional(): string | null {
    const code = this.number() - 1;
    if (code < 0) return null;
    return code & 1
      ? this.wide.slice(this.wideNext, (this.wideNext += code >> 1))
      : this.ascii.slice(this.asciiNext, (this.asciiNext += code >> 1));
  }

  string(): string {
    return this.optional() as string;
  }

  object<T>(): T {
    return this.objects[this.objectNext++] as T;
  }

  strings(): string[] {
    return this.list(readString);
  }

  list<T>(read: (wire: Wire) => T): T[] {
    const length = this.number();
    // A literal is allocated at its size, where `push` reserves room for seventeen.
    if (length === 0) return [];
    if (length === 1) return [read(this)];
    if (length === 2) return [read(this), read(this)];
    const items: T[] = [];
    while (items.length < length) items.push(read(this));
    return items;
  }
}

const readString = (wire: Wire): string => wire.string();
