import type { Hit, Rule } from '../types.ts';

const TEST_DATA = /(?:^|\/)_{0,2}(?:tests?|testdata|fixtures?|specs?|examples?)_{0,2}\//i;

export const committedExecutable: Rule = {
  id: 'committed-executable',
  check({ executables, called }) {
    const run = called.filter(({ isBinary }) => isBinary);
    const others = executables.filter((file) => !run.some((one) => one.file === file));
    return [
      ...run.map(
        ({ file, calledBy }): Hit => ({
          severity: 'high',
          file,
          message: `${calledBy} runs ${file}, a native program that cannot be read.`,
        }),
      ),
      ...others.map(
        (file): Hit => ({
          severity: TEST_DATA.test(file) ? 'low' : 'medium',
          file,
          message: `${file} is a native program or library. The install was not seen to run it.`,
        }),
      ),
    ];
  },
};
