import { entriesOf, textAt, valueAt } from '../../../files/values.ts';
import { withoutCredentials } from '../../../text/url-login.ts';
import type { InspectionContext } from '../../common/inspection.ts';
import type { Installation } from '../installation.ts';
import { CONFIG_NAMES, readConfig, readConfigs } from '../manager-config.ts';
import { npmSettingsIn, runnerRegistry } from '../npm-settings.ts';

export interface Registries {
  /** The runner's, for all packages and for single scopes. Like every address here, they end with a slash. */
  runner: string | undefined;
  trusted: string[];
  /** Where the manager would look for this package. */
  of(name: string): string | undefined;
  /** The Authorization header that the settings give for exactly this registry. */
  authorization(registry: string): string | undefined;
}

/** pnpm and Yarn Berry need no setting for `jsr:` dependencies. */
const JSR = 'https://npm.jsr.io/';

export async function readRegistries(context: InspectionContext, installation: Installation): Promise<Registries> {
  const expand = (text: string): string =>
    text.replaceAll(
      /\$\{(\w+)(?:\?|:?-([^}]*))?\}/g,
      (_, name: string, fallback = '') => context.env[name] ?? String(fallback),
    );
  const npm = npmSettingsIn(context.runner.env);
  const runner = asRegistry(await runnerRegistry(context.runner, context.runner.find('npm')));
  const byScope = new Map<string, string | undefined>();
  const headers = new Map<string, string>();
  const choose = (scope: string, url: string | undefined): void => {
    if (url !== undefined) byScope.set(scope, asRegistry(expand(url)));
  };
  const authorize = (url: string | undefined, scheme: string, secret: string | undefined): void => {
    const value = expand(secret ?? '');
    if (url !== undefined && value !== '') headers.set(withoutScheme(expand(url)), `${scheme} ${value}`);
  };
  const readYarn = (scope: string, settings: unknown): void => {
    choose(scope, textAt(settings, 'npmRegistryServer'));
    authorize(byScope.get(scope) ?? byScope.get(''), 'Bearer', textAt(settings, 'npmAuthToken'));
  };
  const readBun = (scope: string, setting: unknown): void => {
    choose(scope, textAt(setting) ?? textAt(setting, 'url'));
    authorize(byScope.get(scope), 'Bearer', textAt(setting, 'token')?.replace(/^\$(\w+)$/, '${$1}'));
  };
  const read = (settings: unknown): void => {
    for (const [key, value] of entriesOf(settings)) {
      const [, prefix = '', setting] = /^(?:(.*):)?(registry|_authToken|_auth)$/.exec(key) ?? [];
      if (setting === 'registry') choose(prefix, textAt(value));
      else if (setting && prefix) authorize(prefix, setting === '_auth' ? 'Basic' : 'Bearer', textAt(value));
    }
    for (const [scope, url] of entriesOf(settings, 'registries')) choose(scope === 'default' ? '' : scope, textAt(url));
    readYarn('', settings);
    for (const [scope, inner] of entriesOf(settings, 'npmScopes')) readYarn(`@${scope}`, inner);
    for (const [url, inner] of entriesOf(settings, 'npmRegistries'))
      authorize(url, 'Bearer', textAt(inner, 'npmAuthToken'));
    readBun('', valueAt(settings, 'install', 'registry'));
    for (const [scope, inner] of entriesOf(settings, 'install', 'scopes')) readBun(scope.replace(/^@?/, '@'), inner);
  };

  // In a step the runner's settings are variables, which outrank HOME's files.
  byScope.set('', runner);
  const { flavour } = installation;
  if (flavour === 'pnpm' || flavour === 'berry') byScope.set('@jsr', JSR);
  for (const name of CONFIG_NAMES[flavour]) read(readConfig(context.home, name).settings);
  read(npm);
  for (const { settings } of readConfigs(installation)) read(settings);
  const { YARN_NPM_REGISTRY_SERVER, npm_config_registry, NPM_CONFIG_REGISTRY } = context.env;
  choose('', flavour === 'berry' ? YARN_NPM_REGISTRY_SERVER : (npm_config_registry ?? NPM_CONFIG_REGISTRY));

  const scoped = Object.entries(npm).flatMap(
    ([key, url]) => (key.endsWith(':registry') ? asRegistry(url) : undefined) ?? [],
  );
  return {
    runner,
    trusted: runner === undefined ? scoped : [runner, ...scoped],
    of: (name) => byScope.get(name.startsWith('@') ? (name.split('/')[0] ?? '') : '') ?? byScope.get(''),
    authorization(registry) {
      const bare = withoutScheme(registry);
      const [longest] = [...headers.keys()]
        .filter((prefix) => /^\/\/[^/]/.test(prefix) && bare.startsWith(prefix))
        .sort((a, b) => b.length - a.length);
      return longest && headers.get(longest);
    },
  };
}

function withoutScheme(url: string): string {
  return url.replace(/^https?:/, '').replace(/\/?$/, '/');
}

function asRegistry(url: string | undefined): string | undefined {
  if (url === undefined || !/^https?:/.test(url) || !URL.canParse(url)) return undefined;
  return withoutCredentials(new URL(url).href).replace(/\/?$/, '/');
}
