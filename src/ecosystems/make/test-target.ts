import { type Makefiles, recipesFor } from './makefile.ts';

export const TEST_TARGETS = ['test', 'check', 'tests'];
// Compilers, linters and chores: a target that has nothing else runs no test.
const RUNS_NO_TEST =
  /^(?:$|#|(?:\$[({](?:CC|CXX|FC|LD|AR|RM|COMPILE[\w.]*|LINK[\w.]*)[)}]|g?cc|[cg]\+\+|clang\S*|cppcheck|splint|shellcheck|ar|ranlib|echo|printf|mkdir|rm|cp|touch)(?:\s|$))/;

/** The command that runs a Makefile's tests. */
export function testCommand(makefiles: Makefiles): string | undefined {
  const targets = TEST_TARGETS.filter((target) => makefiles.rules.has(target));
  const running = targets.find((target) => mayRunTests(makefiles, target));
  if (running) return `make ${running}`;
  // Often the target is the test program itself, and making it only compiles it.
  const program = targets.find((target) => isProgram(makefiles, target));
  return program && `make ${program} && ./${program}`;
}

function mayRunTests(makefiles: Makefiles, target: string): boolean {
  const lines = recipesFor(makefiles, [target]).flatMap(({ text }) => text.replaceAll('\\\n', ' ').split(/\n|&&|;/));
  if (lines.some((line) => !RUNS_NO_TEST.test(line.trim()))) return true;
  const rules = makefiles.rules.get(target) ?? [];
  // What a variable or a pattern rule leads to is not known.
  const isUnknown = (need: string): boolean => need !== '' && !need.includes('.') && !makefiles.rules.has(need);
  return rules.every(({ commands }) => commands.length === 0) && rules.some(({ needs }) => needs.some(isUnknown));
}

function isProgram({ rules }: Makefiles, target: string): boolean {
  const output = new RegExp(`-o ?(?:\\$@|(?:\\./)?${target})(?:\\s|$)`);
  return (rules.get(target) ?? []).some(({ needs, commands }) =>
    commands.length > 0 ? output.test(commands.join('\n')) : needs.some((need) => need.startsWith(`${target}.`)),
  );
}
