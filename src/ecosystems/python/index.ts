import { toolSetup } from '../common/tool-setup.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { commands } from './calls.ts';
import { detect, find, PYTHON_MANAGERS } from './detect.ts';
import { failureSigns } from './failure-signs.ts';
import { readme } from './readme.ts';
import { runner } from './runner.ts';
import { scriptPolicy } from './script-policy.ts';
import { testSummaries } from './test-summaries.ts';
import { MANAGER_TOOLS, toolchains } from './toolchains.ts';

export const python: Ecosystem = {
  // Late, as projects in other languages often have a requirements.txt for their docs or tools.
  rank: 40,
  managers: PYTHON_MANAGERS,
  marker: 'pyproject.toml or requirements.txt',
  runsAloneWith: ['pyproject.toml', 'setup.py', 'requirements.txt'],
  find,
  detect,
  commands,
  whyNoCommand: (action) =>
    action === 'test' ? 'no tests were found that the install brings a runner for' : undefined,
  readme,
  toolchains,
  registry: {
    group: 'pypi',
    domains: ['pypi.org', 'pythonhosted.org'],
    publicOthers: ['pytorch.org', 'pypi.nvidia.com', 'piwheels.org', 'tuna.tsinghua.edu.cn', 'mirrors.aliyun.com'],
    lacks: [
      /Failed to download `(?<name>[\w.-]+)==(?<locked>[^`\s]+)`(?:.*\n){1,6}?.*\(404 Not Found\)/,
      /Because (?<name>[\w.-]+) was not found in the package registry/,
      /there is no version of (?<name>[\w.-]+)==(?<version>[\w.+!]+)/,
      /HTTP error 404 while getting \S*\/(?<name>[\w.]+)-(?<locked>\d[\w.]*?)(?:-|\.tar)/,
    ],
  },
  runner,
  managerSetup: (project, toolsDir) =>
    toolSetup(MANAGER_TOOLS[project.manager as keyof typeof MANAGER_TOOLS], project, toolsDir),
  commandVariables: ({ project, tools, toolsDir, isOffline }) => ({
    ...(project?.manager === 'pip' && tools.kind('pyvenv.cfg') && { VIRTUAL_ENV: toolsDir }),
    // uv would ask the index again about what it has cached, and be denied.
    ...(project?.manager === 'uv' && isOffline && { UV_OFFLINE: '1' }),
  }),
  scriptPolicy,
  review: {
    load: async () => (await import('./review/inspect.ts')).inspectPython,
    inputs: /^requirements|^setup\.|^Pipfile/i,
    homeSettings:
      '.config/uv/uv.toml .config/pip/pip.conf .pip/pip.conf .config/pypoetry/config.toml .pydistutils.cfg'.split(' '),
  },
  async cache(manager) {
    if (manager === 'uv') return (await import('./cache/uv.ts')).uvStore;
    if (manager === 'poetry') return (await import('./cache/poetry.ts')).poetryStore;
    return (await import('./cache/pip.ts')).pipStore;
  },
  failureSigns,
  testSummaries,
};
