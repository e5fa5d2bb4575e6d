import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { orUndefined } from '../../errors/errors.ts';
import { textAt, valueAt } from '../../files/values.ts';
import { configFolder, readSettingsFile } from '../common/runner-files.ts';
import { stageFile } from '../common/stage-file.ts';
import type { RunnerRules } from '../runner-rules.ts';
import { repositoriesOf } from './manifest.ts';

/** Holds the repository that replaces Packagist on the runner. Composer itself takes that only from a file. */
export const MIRROR = 'COMPOSER_RUNNER_MIRROR';

export const runner: RunnerRules = {
  readSettings(env, home) {
    const folder =
      env.COMPOSER_HOME || [join(configFolder(env, home), 'composer'), join(home, '.composer')].find(existsSync);
    const config = orUndefined((): unknown => folder && JSON.parse(readSettingsFile(join(folder, 'config.json'))));
    return { [MIRROR]: mirrorIn(config) };
  },
  registries: (settings) => [settings[MIRROR]],
  stageHome(home, { [MIRROR]: url }) {
    if (url === undefined) return;
    const config = url.startsWith('http:') ? { 'secure-http': false } : {};
    const folder = existsSync(join(home, '.config/composer')) ? '.config/composer' : '.composer';
    const repositories = { 'packagist.org': { type: 'composer', url } };
    stageFile(home, `${folder}/config.json`, JSON.stringify({ config, repositories }));
  },
  homeCaches: [
    '.composer/cache',
    '.cache/composer',
    '.composer/.htaccess',
    '.config/composer/.htaccess',
    '.local/share/composer/.htaccess',
  ],
  programs: ['php'],
  authorities: ['COMPOSER_CAFILE'],
  unattended: { COMPOSER_NO_INTERACTION: '1' },
};

/** The repository under Packagist's name, or else the first one where Packagist is switched off. */
function mirrorIn(config: unknown): string | undefined {
  const all = repositoriesOf(config);
  const names = ['packagist.org', 'packagist'];
  const byName = [valueAt(config, 'repositories'), ...all].flatMap((table) =>
    names.map((name) => valueAt(table, name)),
  );
  const named = [...byName, ...all.filter((one) => names.includes(textAt(one, 'name') ?? ''))];
  const mirror = [...named, ...(byName.includes(false) ? all : [])].find((one) => textAt(one, 'type') === 'composer');
  return textAt(mirror, 'url');
}
