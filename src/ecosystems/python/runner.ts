import { dirname, join } from 'node:path';
import { namesIn } from '../../files/paths.ts';
import type { Tree } from '../../files/tree.ts';
import { listAt, textAt, valueAt } from '../../files/values.ts';
import { configFolder, readSettingsFile, readSettingsTable } from '../common/runner-files.ts';
import type { RunnerRules } from '../runner-rules.ts';
import { parseIni } from './ini.ts';
import { uvSettings } from './layout.ts';
import { readPythonLock } from './lockfile.ts';

type Settings = Record<string, string | undefined>;

const PIP_NAMES = ['PIP_INDEX_URL', 'PIP_EXTRA_INDEX_URL', 'PIP_TRUSTED_HOST', 'PIP_CERT'];

export const runner: RunnerRules = {
  readSettings(env, home) {
    const config = configFolder(env, home);
    const pip = pipSettings(env, home, config);
    return {
      ...pip,
      UV_DEFAULT_INDEX: env.UV_DEFAULT_INDEX || env.UV_INDEX_URL || uvIndex(env, config) || pip.PIP_INDEX_URL,
      PIPENV_PYPI_MIRROR: pip.PIP_INDEX_URL,
      UV_INSECURE_HOST: env.UV_INSECURE_HOST,
      // Steps cannot write there, so it is of use only where the workflow has installed a Python.
      UV_PYTHON_INSTALL_DIR: namesIn(env.UV_PYTHON_INSTALL_DIR ?? '').some((name) => !name.startsWith('.'))
        ? env.UV_PYTHON_INSTALL_DIR
        : undefined,
    };
  },
  registries: (settings) => [settings.PIP_INDEX_URL, settings.PIP_EXTRA_INDEX_URL, settings.UV_DEFAULT_INDEX],
  yieldToRepository,
  folders: ({ UV_PYTHON_INSTALL_DIR: folder }) => (folder === undefined ? [] : [folder]),
  // What `pip install --user` has put there finds its packages below the runner's HOME.
  programVariables: (bin) =>
    bin.endsWith('/.local/bin') && namesIn(join(bin, '../lib')).some((name) => name.startsWith('python'))
      ? { PYTHONUSERBASE: dirname(bin) }
      : undefined,
  homeCaches: ['.local/share/virtualenv', '.local/share/virtualenvs'],
  programs: ['python3'],
  credentialFiles: ['pip.conf', 'xdg/pip/pip.conf', 'uv/uv.toml'],
  carried: /^(?:PYENV_VERSION|UV_PYTHON|UV_NATIVE_TLS|UV_SYSTEM_CERTS)$/,
  runnerOnly: /^(?:PYENV_VERSION|UV_PYTHON(?:_INSTALL_DIR)?)$/,
  authorities: ['REQUESTS_CA_BUNDLE', 'PIP_CERT'],
  // Poetry has a git client of its own, and uv asks GitHub's API before it runs git.
  withGitMirrors: {
    POETRY_SYSTEM_GIT_CLIENT: 'true',
    POETRY_EXPERIMENTAL_SYSTEM_GIT_CLIENT: 'true',
    UV_NO_GITHUB_FAST_PATH: '1',
  },
  unattended: { PIP_DISABLE_PIP_VERSION_CHECK: '1', PIP_NO_INPUT: '1', POETRY_NO_INTERACTION: '1' },
};

/** uv's variable would outrank the repository's own index, and make uv call its lockfile stale. */
function yieldToRepository(env: Record<string, string>, tree: Tree, root: string): Record<string, string> {
  const { UV_DEFAULT_INDEX: index, ...rest } = env;
  if (index === undefined) return env;
  const own = uvDefaultIndex(uvSettings(tree, root));
  const locked = readPythonLock(tree, root, 'uv')?.packages.filter(({ kind }) => kind === 'index') ?? [];
  const same = locked.find(({ location }) => location?.replace(/\/$/, '') === index.replace(/\/$/, ''))?.location;
  return own !== undefined || (locked.length > 0 && same === undefined)
    ? rest
    : { ...rest, UV_DEFAULT_INDEX: same ?? index };
}

function pipSettings(env: NodeJS.ProcessEnv, home: string, config: string): Settings {
  const named = env.PIP_CONFIG_FILE;
  const user = named ? [named] : [join(home, '.pip/pip.conf'), join(config, 'pip/pip.conf')];
  const files = named === '/dev/null' ? [] : ['/etc/xdg/pip/pip.conf', '/etc/pip.conf', ...user];
  const found = new Map(files.flatMap((file) => parsePipConf(readSettingsFile(file))));
  return Object.fromEntries(
    PIP_NAMES.map((name) => [name, env[name] || (found.get(`install.${name}`) ?? found.get(`global.${name}`))]),
  );
}

function parsePipConf(text: string): [string, string][] {
  return Object.entries(parseIni(text)).flatMap(([section, keys]) =>
    Object.entries(keys).map(([key, lines]): [string, string] => [
      `${section}.PIP_${key.toUpperCase().replaceAll('-', '_')}`,
      lines.join(' '),
    ]),
  );
}

function uvIndex(env: NodeJS.ProcessEnv, config: string): string | undefined {
  const files = env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : [join(config, 'uv/uv.toml'), '/etc/uv/uv.toml'];
  return files.map((file) => uvDefaultIndex(readSettingsTable(file))).find(Boolean);
}

function uvDefaultIndex(settings: unknown): string | undefined {
  const marked = listAt(settings, 'index').find((index) => valueAt(index, 'default'));
  return textAt(marked, 'url') ?? textAt(settings, 'index-url');
}
