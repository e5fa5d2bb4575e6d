/* oxlint-disable no-control-regex -- control characters are this file's subject */
const CONTROL = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_k][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])|[\x00-\x1f\x7f-\x9f]/g;
const UNFINISHED = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_k][^\x07\x1b\n]*\x1b?|[ -/]*)$/;
const LONGEST_SEQUENCE = 2048;

const MODE = '(?:1|7|12|25|47|1047|1048|1049|2004)';
/** What only draws. Nothing here makes a terminal answer, report the mouse, or touch a title, a clipboard or a file. */
const DRAWS = new RegExp(
  `^(?:[\\x07-\\x0d]|\\x1b(?:[78=>DEM]|\\([0B]|\\[(?:[\\d;:]*m|[\\d;]*[@A-HJ-MPSXZ\`bdfr]|\\d*T|[su]|4[hl]|\\?${MODE}(?:;${MODE})*[hl])))$`,
);
const OTHER_SCREEN = /^\x1b\[\?.*(?:47|1049)/;
/** Undoes every mode above. The margins are reset between a save and a restore, as that moves the cursor. */
const RESET = '\x1b7\x1b[r\x1b8\x1b[m\x1b(B\x1b>\x1b[4l\x1b[?1l\x1b[?2004l\x1b[?7h\x1b[?25h';

/** Lets a sandbox draw on the user's terminal. An answer to a query would be typed there, perhaps after it has gone. */
export class ScreenFilter {
  readonly #decoder = new TextDecoder();
  #held = '';
  #isOnOtherScreen = false;

  push(chunk: Uint8Array): string {
    const text = this.#held + this.#decoder.decode(chunk, { stream: true });
    this.#held = UNFINISHED.exec(text.slice(-LONGEST_SEQUENCE))?.[0] ?? '';
    return text.slice(0, text.length - this.#held.length).replace(CONTROL, (sequence) => {
      if (!DRAWS.test(sequence)) return '';
      if (OTHER_SCREEN.test(sequence)) this.#isOnOtherScreen = sequence.endsWith('h');
      return sequence;
    });
  }

  /** What puts the terminal back as a shell expects it. */
  end(): string {
    return (this.#isOnOtherScreen ? '\x1b[?1049l' : '') + RESET;
  }
}
