const MAX_BYTES = 2048;

/** Makes new inputs from those of a corpus, which may grow. The same seed gives the same ones. */
export class Mutator {
  #state;
  #corpus;
  #words;

  constructor(seed, corpus, words) {
    this.#state = seed;
    this.#corpus = corpus;
    this.#words = words.map((word) => Buffer.from(word));
  }

  mutated() {
    let input = this.#pick(this.#corpus);
    for (let edits = this.#pick([1, 1, 2, 3, 6]); edits > 0; edits--) {
      const at = this.#below(input.length + 1);
      const [removed, added] = this.#pick([
        () => [1, Buffer.of(this.#below(256))],
        () => [1, Buffer.of(input[at] + this.#pick([-2, -1, 1, 2]))],
        () => [this.#length(), Buffer.of()],
        () => [0, this.#pick(this.#words)],
        () => [this.#below(8), this.#pick(this.#words)],
        () => [0, this.#pieceOf(input)],
        () => [this.#length() - 1, this.#pieceOf(this.#pick(this.#corpus))],
      ])();
      input = Buffer.concat([input.subarray(0, at), added, input.subarray(at + removed)]).subarray(0, MAX_BYTES);
    }
    return input;
  }

  /** A function that makes one input longer by about `size` bytes, in which a few bytes repeat. */
  stretchable() {
    const input = this.#pick(this.#corpus);
    const at = this.#below(input.length);
    const [word, other] = [this.#pick(this.#words), this.#pick(this.#words)];
    const own = [1, this.#length()].map((length) => input.subarray(at, at + length));
    const piece = this.#pick([word, Buffer.concat([word, other]), ...own.filter(({ length }) => length > 0)]);
    return (size) =>
      Buffer.concat([input.subarray(0, at), Buffer.alloc(size - (size % piece.length), piece), input.subarray(at)]);
  }

  #pieceOf(input) {
    const at = this.#below(input.length);
    return input.subarray(at, at + this.#length());
  }

  #length() {
    return 1 + this.#below(this.#pick([4, 16, 128]));
  }

  #pick(items) {
    return items[this.#below(items.length)];
  }

  #below(limit) {
    this.#state = (Math.imul(this.#state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }
}
