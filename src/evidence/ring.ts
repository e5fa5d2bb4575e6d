/** The latest bytes of a stream. */
export class Ring {
  /** How many bytes have come since it was last emptied, the overwritten ones included. */
  total = 0;
  readonly #size: number;
  /** It grows as needed, since most logs are short. */
  #bytes = Buffer.alloc(0);

  constructor(size: number) {
    this.#size = size;
  }

  get overwritten(): number {
    return Math.max(0, this.total - this.#size);
  }

  append(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; ) {
      const position = this.total % this.#size;
      const part = bytes.subarray(at, at + this.#size - position);
      if (position + part.length > this.#bytes.length) {
        const grown = Buffer.alloc(Math.min(this.#size, 16 * (position + part.length)));
        grown.set(this.#bytes);
        this.#bytes = grown;
      }
      this.#bytes.set(part, position);
      this.total += part.length;
      at += part.length;
    }
  }

  /** Oldest first. The next `append` may write over them. */
  parts(): Buffer[] {
    const oldest = this.overwritten % this.#size;
    return [this.#bytes.subarray(oldest, this.total), this.#bytes.subarray(0, oldest)];
  }

  empty(): void {
    this.total = 0;
  }
}
