import { join } from 'node:path';
import { readSettingsFile } from '../common/runner-files.ts';
import { stageFile } from '../common/stage-file.ts';
import type { RunnerRules } from '../runner-rules.ts';

const FOR_RUBYGEMS = 'BUNDLE_MIRROR__RUBYGEMS__ORG';
const FOR_ALL = 'BUNDLE_MIRROR__ALL';
// `bundle config mirror.https://rubygems.org URL` writes this key, which a shell would not pass on as a variable.
const BY_ADDRESS = 'BUNDLE_MIRROR__HTTPS://RUBYGEMS__ORG/';

export const runner: RunnerRules = {
  readSettings(env, home) {
    const file = env.BUNDLE_USER_CONFIG || join(env.BUNDLE_USER_HOME || join(home, '.bundle'), 'config');
    const lines = [...readSettingsFile(file).matchAll(/^"?(BUNDLE_\S+?)"?: +["']?([^\s"']+)/gm)];
    const config = new Map(lines.map(([, name, value]) => [name, value]));
    const read = (name: string): string | undefined => env[name] || config.get(name);
    return {
      [FOR_RUBYGEMS]: read(BY_ADDRESS) ?? read(FOR_RUBYGEMS),
      [FOR_ALL]: read(FOR_ALL),
      BUNDLE_SSL_CA_CERT: read('BUNDLE_SSL_CA_CERT'),
    };
  },
  registries: mirrorsIn,
  // For `gem install`, which reads none of Bundler's settings. A relocatable Ruby would write programs that expect it
  // beside them.
  stageHome(home, env) {
    const [mirror] = mirrorsIn(env);
    const sources = mirror ? `:sources:\n- ${JSON.stringify(mirror)}\n` : '';
    stageFile(home, '.gemrc', `install: --env-shebang\nupdate: --env-shebang\n${sources}`);
  },
  homeCaches: ['.bundle/cache', '.gem', '.local/share/gem', '.cache/gem'],
  programs: ['ruby', 'bundle', 'gem'],
  credentialFiles: ['gemrc'],
  authorities: ['BUNDLE_SSL_CA_CERT'],
};

export function mirrorsIn(settings: Record<string, string>): string[] {
  return [FOR_ALL, FOR_RUBYGEMS].flatMap((name) => settings[name] ?? []);
}
