import { posix } from 'node:path';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { textAt } from '../../files/values.ts';
import { plainWords } from '../../shell/plain-words.ts';
import type { AlwaysRun } from '../common/inspection.ts';
import { OR_ALLOW, type ScriptPolicyRules } from '../script-policy-rules.ts';
import { peekManifest } from './manifest.ts';

// No option that takes a value, or leads to another folder.
const PLAIN_INSTALL =
  /^(?:composer|php composer\.phar) (?:install|i)(?: (?:-[noaqv]+|--(?:no|prefer|ignore|optimize|classmap)-(?!install\b|platform-req\b)[\w-]+))*$/;

export const scriptPolicy: ScriptPolicyRules = {
  installs: ['composer install'],
  apply({ command, directory, listed, tree }) {
    if (listed === undefined || !PLAIN_INSTALL.test(plainWords(command)?.join(' ') ?? '')) return undefined;
    if (listed.length > 0) {
      return {
        reason: "Composer's packages have no install scripts, and its plugins can only be switched off all together",
        help: `Choose them with config.allow-plugins in composer.json. Then use \`deny\`, ${OR_ALLOW}`,
      };
    }
    const mayRunCode = codeOfComposer(tree, directory, command.includes('composer.phar')).length > 0;
    return { command: `${command.trim()} --no-scripts --no-plugins`, env: {}, mayRunCode };
  },
};

/** The repository's code that runs as a part of Composer, whatever its options. */
export function codeOfComposer(tree: Tree, directory: string, usesOwnCopy: boolean): AlwaysRun[] {
  const vendor = textAt(peekManifest(tree, directory)?.fields, 'config', 'vendor-dir') ?? 'vendor';
  const phar = usesOwnCopy ? findFile(tree, directory, ['composer.phar']) : undefined;
  const loaded = findFile(tree, posix.join(directory, vendor, 'composer'), ['installed.php']);
  return [
    ...(phar ? [{ what: `${phar}, the repository's own copy of Composer`, file: phar, path: phar }] : []),
    ...(loaded ? [{ what: `${loaded}, which Composer loads before version 2.7`, file: loaded, path: loaded }] : []),
  ];
}
