import type { ProcessTree } from '../../sandbox/sandbox.ts';

/** Holds a process tree still for a while. Pauses never overlap. */
export class Pause {
  #timer: NodeJS.Timeout | undefined;

  get active(): boolean {
    return this.#timer !== undefined;
  }

  /** False where a pause is already under way. */
  begin(tree: Pick<ProcessTree, 'signal'>, ms: number, onEnd: () => void): boolean {
    if (this.active) return false;
    tree.signal('SIGSTOP');
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      tree.signal('SIGCONT');
      onEnd();
    }, ms);
    return true;
  }

  /** Leaves the tree as it is: whoever stops a tree continues it first. */
  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
