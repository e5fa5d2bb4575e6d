import { Session } from 'node:inspector';

// The target's bundle, and the two libraries whose branches lead to most of the input's shapes.
const WATCHED = /\/target\.js$|\/node_modules\/(?:dns-packet|unbash)\//;

/** The blocks of code that have run, by V8's own counters. Only code that is loaded after this starts has them. */
export class Coverage {
  #session = new Session();
  #covered = new Set();
  /** By function, where its known blocks start. */
  #starts = new Map();

  constructor() {
    this.#session.connect();
    this.#session.post('Profiler.enable');
    this.#session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  }

  get size() {
    return this.#covered.size;
  }

  /** The blocks that ran since the last call, and have not been added. */
  takeNew() {
    let scripts;
    this.#session.post('Profiler.takePreciseCoverage', (_, { result }) => (scripts = result));
    return scripts
      .filter(({ url }) => WATCHED.test(url))
      .flatMap(({ scriptId, functions }) => functions.flatMap(({ ranges }) => this.#blocksRun(scriptId, ranges)))
      .filter((block) => !this.#covered.has(block));
  }

  add(blocks) {
    for (const block of blocks) this.#covered.add(block);
  }

  stop() {
    this.#session.disconnect();
  }

  // V8 lists a block only where its count differs from that of the block around it, which comes earlier in the list.
  #blocksRun(script, ranges) {
    const key = `${script}:${ranges[0].startOffset}`;
    const starts = this.#starts.get(key) ?? new Set();
    for (const { startOffset } of ranges) starts.add(startOffset);
    this.#starts.set(key, starts);
    return [...starts]
      .filter((at) => ranges.findLast(({ startOffset, endOffset }) => startOffset <= at && at < endOffset)?.count)
      .map((at) => `${script}:${at}`);
  }
}
