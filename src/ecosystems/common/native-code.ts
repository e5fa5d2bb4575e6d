import { posix } from 'node:path';
import { MAX_SETTINGS_BYTES } from '../../files/limits.ts';
import { ancestry } from '../../files/paths.ts';
import type { Tree } from '../../files/tree.ts';

/** The programs of a C toolchain, as part of a regular expression. */
export const C_TOOLS = 'g?make|g?cc|[cg]\\+\\+|cpp|as|ld|ar|ranlib|nm|strip|size|objcopy|objdump|readelf';

/** Whether a file in the folder or above it shows that another tool builds its C code. `signs` are by file name. */
export function hasAddonSign(tree: Tree, directory: string, signs: Record<string, RegExp>): boolean {
  return ancestry(directory).some((folder) =>
    Object.entries(signs).some(([name, sign]) => {
      const text = tree.readBytes(posix.join(folder, name), MAX_SETTINGS_BYTES)?.toString();
      return text !== undefined && sign.test(text);
    }),
  );
}
