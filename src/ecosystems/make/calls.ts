import { posix } from 'node:path';
import { findFile } from '../../files/search.ts';
import { moveTo } from '../../shell/effect.ts';
import { readOptions } from '../../shell/options.ts';
import type { CommandRules } from '../command-rules.ts';
import { MAKEFILES, type Makefiles, MAX_INCLUDES, readMakefiles, recipesFor } from './makefile.ts';

const VALUED = '-C --directory -f --file --makefile -I --include-dir -o -W';

export const commands: CommandRules = {
  // Whether a recipe runs depends on the files' times, so none counts against the allowlist.
  open: () => ({ effectsOf: () => undefined }),

  openRecipes(tree, onGap) {
    const known = new Map<string, { makefiles: Makefiles; taken: Set<unknown> }>();
    const onTooMany = (file: string): void => onGap({ code: 'too-many-makefiles', file, max: MAX_INCLUDES });

    return ({ words: [path = '', ...args], directory: start }) => {
      if (!/^g?make$/.test(posix.basename(path))) return undefined;
      const options = readOptions(
        args.map((word) => word.replace(/^(-[Cf])(?=.)/, '$1=')),
        VALUED,
      );
      const directory = options.values('-C', '--directory').reduce(moveTo, start);
      const file = findFile(tree, directory, [...options.values('-f', '--file', '--makefile'), ...MAKEFILES]);
      if (file === undefined) return undefined;

      const key = `${directory}\0${file}`;
      if (!known.has(key) && known.size >= MAX_INCLUDES) {
        onTooMany(file);
        return undefined;
      }
      const read = known.get(key) ?? { makefiles: readMakefiles(tree, file, directory, onTooMany), taken: new Set() };
      known.set(key, read);
      const { makefiles, taken } = read;
      // A number, or a substitution that gives one, belongs to -j.
      const named = options.operands.filter((word) => !/=|^\d+$|^(?:\$\(|`)(?:nproc|getconf|sysctl)/.test(word));
      const goals = named.length > 0 ? named : [makefiles.defaultGoal ?? ''];
      return { files: makefiles.files, directory, recipes: recipesFor(makefiles, goals, taken) };
    };
  },
};
