import type { FailureSign } from '../failure-sign.ts';

export const failureSigns: FailureSign[] = [
  {
    cause: 'lockfile-outdated',
    line: /The lockfile at `uv\.lock` needs to be updated/,
    remedy: 'Run `uv lock`, and commit uv.lock',
  },
  {
    cause: 'lockfile-outdated',
    line: /^pyproject\.toml changed significantly since poetry\.lock was last generated/,
    remedy: 'Run `poetry lock`, and commit poetry.lock',
  },
  {
    cause: 'dependency-conflict',
    line: /^ERROR: Cannot install .* have conflicting dependencies/,
    remedy: 'Choose versions of those packages that fit together',
  },
  {
    cause: 'dependency-conflict',
    line: /PluginValidationError: Plugin '[^']+' for hook/,
    remedy: 'Pin pytest and that plugin to versions that fit together',
  },
  {
    cause: 'dependency-conflict',
    line: /^E +\w*DeprecationWarning: /,
    remedy:
      'The tests make errors of warnings. Stop using what is deprecated, or pin the release before the one that warns',
  },
  {
    cause: 'bad-manifest',
    line: /Error: (?:Readme path must be|(?:Readme|License) file does not exist|invalid pyproject\.toml config)/,
  },
  { cause: 'needs-input', line: /^EOFError: EOF when reading a line/ },
  { cause: 'env-missing', line: /UndefinedValueError: (\w+) not found/ },
  ...(
    [
      [/requires a different Python: [\d.]+ not in '([^']+)'/, '$1'],
      [/Python version [\d.]+ is not supported by the project \(([^)]+)\)/, '$1'],
      [/ModuleNotFoundError: No module named 'tomllib'/, '>=3.11'],
      // The last releases whose standard library has these.
      [
        /module 'collections' has no attribute '(?:Mutable)?(?:Mapping|Sequence|Set|Iterable|Callable)'|cannot import name '(?:Mutable)?(?:Mapping|Sequence|Set|Iterable|Callable)' from 'collections'/,
        '3.9',
      ],
      [
        /ModuleNotFoundError: No module named '(?:imp|distutils|asyncore|asynchat|smtpd)'|module 'pkgutil' has no attribute 'ImpImporter'/,
        '3.11',
      ],
      [/ModuleNotFoundError: No module named '(?:cgi|imghdr|telnetlib|audioop|crypt|pipes|lib2to3)'/, '3.12'],
    ] as const
  ).map(([line, version]): FailureSign => ({ cause: 'tool-version', line, tool: 'python', version })),
];
