import { mkdirSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { UserError } from '../../errors/errors.ts';
import { checkBytes, MAX_FILE_BYTES } from '../../files/limits.ts';
import type { Tree } from '../../files/tree.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import { quote } from '../../text/shell-quote.ts';

export interface InitScript {
  /** In the repository. */
  file: string;
  /** Bash that runs its copy. */
  script: string;
}

/** Copies a service's init scripts into its folder, as it cannot see the clone. Call it before anything runs there. */
export function stageInitScripts(
  { name, type, initScripts = [], place }: Service,
  tree: Tree,
  folder: string,
): InitScript[] {
  return initScripts.map((file, index) => {
    const bytes = tree.readBytes(file, MAX_FILE_BYTES + 1);
    if (bytes === undefined) {
      const message = `${file}, an init script of the service ${name}, is gone.`;
      throw new UserError('bad-scenario', message, 'See that no earlier step removes it.', place);
    }
    checkBytes(file, bytes.length, MAX_FILE_BYTES);
    const copy = `init/${index}-${posix.basename(file)}`;
    mkdirSync(join(folder, 'init'), { recursive: true });
    writeFileSync(join(folder, copy), bytes);
    const reader = file.endsWith('.gz') ? 'gzip -dc' : 'cat';
    return {
      file,
      script: file.endsWith('.sh') ? `bash -e ${quote(copy)}` : `${reader} ${quote(copy)} | ${TYPES[type].runSql}`,
    };
  });
}
