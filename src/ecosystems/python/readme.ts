import type { ReadmeRules, Task } from '../readme-rules.ts';

const CALL = /^(?:python[\d.]* -m )?(pip|uv|poetry|pdm|pipenv|hatch|rye|conda|mamba)[\d.]* (.*)/s;
const INSTALL =
  /^(?:sync\b|env create\b|(?:pip )?install(?: .*)? (?:-r|--requirement|-e|--editable|\.)|install(?: --?\S+(?: [\w,]+)?)*$)/;

export const readme: ReadmeRules = {
  words: {
    programs: String.raw`python[\d.]* pip[\d.]* pipx uv uvx poetry pdm pipenv hatch rye pyenv virtualenv tox nox pytest
      flask uvicorn gunicorn django-admin alembic streamlit mkdocs ruff mypy \.?venv/(?:bin|scripts?)/[\w./-]*\w`,
    wholeCommands: 'pytest tox',
    managers: 'pip3? uv poetry',
    installers: String.raw`(?:python[\d.]*\s-m\s)?(?:pip[\d.]*|pipx|uv|poetry|pdm|pipenv|conda|mamba)`,
    interpreters: String.raw`python[\d.]*`,
    extensions: 'py',
    testRunners: 'pytest tox nox',
  },
  needsInstall: true,
  patterns: {
    install: /^(?:python[\d.]* (?:-m (?:venv|virtualenv)|setup\.py (?:install|develop))|virtualenv|venv|env use)\b/,
    build: /^python[\d.]* -m build\b/,
    test: /^(?:python[\d.]* -[A-Za-z]?m (?:pytest|unittest|tox|nox)|(?:python[\d.]* )?\S*(?:manage|setup)\.py (?:--)?test)\b/,
    launch: /^(?:celery|jupyter) /,
    core: /^(?:pytest|python[\d.]* -[A-Za-z]?m (?:pytest|unittest))$/,
    release: /^twine\b/,
    otherSystem: /^py (?![-+][aeuxo])|^\S*Scripts\W?activate|activate\.(?:fish|csh)/i,
    installsToolchain: /^pyenv\b|^(?:curl|wget) .*\b(?:astral\.sh|python-poetry\.org)/,
    interactive: /^hatch shell\b|^python[\d.]*$|^(?:\S+ ){1,4}createsuperuser(?!.*--no-?input)/,
    addsDependency: /^(?:uv|poetry) (?:install|add)(?: .*)? (?:-D|--dev) (?:.* )?[\w@]/,
    changesLockfile: /^(?:uv|poetry) (?:update|upgrade|lock)(?: |$)/,
    runsNothing: /^(?:uv|poetry|pdm|pipenv) (?:run|exec)(?: -\S+)*$/,
    installsInRecipe: /^\$\(\w*PIP\w*\) install /m,
    installsTool: /^(?:python3? -m )?pip[x3]? install(?: -\S+)* (?!pip\b)(\w+)(?:[@=]\S+)?(?: -\S+)*$/,
    runsPackage: /^(?:sudo )?(?:python[\d.]* -m )?(?:uvx|pipx run) (.+)/,
    downloadsTool: /^(?:uvx|pipx run)/,
    fetches: /^uv (?:sync|pip)/,
    scaffolds: /^(?:(?:uv|poetry) (?:init|new)|cookiecutter)/,
    preparesEnvironment: /venv\b|virtualenv|activate$|^pip/,
  },
  parseTask,
  impliedManager: (command) =>
    /^(?:python[\d.]* |pytest|virtualenv |(?:source|\.) \S+activate)/.test(command) ? 'pip' : undefined,
  manifests: ['pyproject.toml', 'setup.cfg', 'setup.py'],
  sourceFolderMarker: '__init__.py',
  subshells: new Map([
    ['poetry shell', 'source "$(poetry env info --path)/bin/activate"'],
    ['pipenv shell', 'source "$(pipenv --venv)/bin/activate"'],
  ]),
  fetchStep: { manager: 'uv', command: 'uv sync', before: /^uv run\b/, inAnyProject: true },
};

function parseTask(line: string): Task | undefined {
  const [, manager, args] = CALL.exec(line) ?? [];
  if (args === undefined) return undefined;
  const installs = INSTALL.test(args) && !(manager === 'pip' && /^install (?:-U|--upgrade|--user) \w/.test(args));
  return { key: installs ? 'install' : args.replace(/^run /, ''), manager, family: 'python' };
}
