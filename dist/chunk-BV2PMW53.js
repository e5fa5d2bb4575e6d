import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/evidence/plain-text.ts
var SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|[ -/]*[0-~])/g;
var UNFINISHED = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b\n]*\x1b?|[ -/]*)$|\r+$/;
var CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
var LONGEST_SEQUENCE = 2048;
function plainText(text) {
  return text.replace(SEQUENCE, "").replace(/\r+\n?/g, "\n").replace(CONTROL, "");
}
var PlainTextStream = class {
  #decoder = new TextDecoder();
  #held = "";
  push(chunk) {
    const text = this.#held + this.#decoder.decode(chunk, { stream: true });
    this.#held = UNFINISHED.exec(text.slice(-LONGEST_SEQUENCE))?.[0] ?? "";
    return plainText(text.slice(0, text.length - this.#held.length));
  }
  end() {
    const text = this.#held + this.#decoder.decode();
    this.#held = "";
    return plainText(text);
  }
};

export {
  plainText,
  PlainTextStream
};
