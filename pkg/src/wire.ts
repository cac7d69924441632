/** Reads a reply of the core in place. See pkg/wasm/src/wire.rs. */

/** Where the numbers, the ASCII strings and the other strings start, and how long each part is. */
type Extents = [number, number, number, number, number, number];

export class Wire {
  private readonly numbers: Uint8Array;
  private readonly ascii: string;
  private readonly wide: string;
  private next = 0;
  private asciiNext = 0;
  private wideNext = 0;
  private lastSection: string[] = [];

  constructor({ buffer }: WebAssembly.Memory, address: number) {
    const extents = Array.from(new Uint32Array(buffer, address >>> 0, 6)) as Extents;
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    this.numbers = new Uint8Array(buffer, extents[0], extents[1]);
    this.ascii = decoder.decode(new Uint8Array(buffer, extents[2], extents[3]));
    this.wide = decoder.decode(new Uint8Array(buffer, extents[4], extents[5]));
  }

  number(): number {
    const byte = this.numbers[this.next++] as number;
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.number();
  }

  flag(): boolean {
    return this.numbers[this.next++] === 1;
  }

  hundredths(): number {
    return this.number() / 100;
  }

  string(): string {
    const code = this.number();
    return code & 1
      ? this.wide.slice(this.wideNext, (this.wideNext += code >> 1))
      : this.ascii.slice(this.asciiNext, (this.asciiNext += code >> 1));
  }

  section(): string[] {
    if (this.flag()) this.lastSection = this.list(readString);
    return this.lastSection.slice();
  }

  list<T>(read: (wire: Wire) => T): T[] {
    const items: T[] = [];
    for (let left = this.number(); left > 0; left--) items.push(read(this));
    return items;
  }
}

export const readString = (wire: Wire): string => wire.string();
