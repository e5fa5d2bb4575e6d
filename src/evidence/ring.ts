/** The latest bytes of a stream. */
export class Ring {
  /** How many bytes have come since it was last emptied, the overwritten ones included. */
  total = 0;
  readonly #size: number;
  /** Made only when needed, as most logs are short. */
  #bytes: Buffer | undefined;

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
      (this.#bytes ??= Buffer.alloc(this.#size)).set(part, position);
      this.total += part.length;
      at += part.length;
    }
  }

  /** Oldest first. The next `append` may write over them. */
  parts(): Buffer[] {
    const oldest = this.overwritten % this.#size;
    return this.#bytes ? [this.#bytes.subarray(oldest, this.total), this.#bytes.subarray(0, oldest)] : [];
  }

  empty(): void {
    this.total = 0;
  }
}
