import { relative } from 'node:path';
import { plainText } from '../evidence/plain-text.ts';
import { type Initiation, initRepository } from '../init/init.ts';
import { hostLines } from '../init/scenario-file.ts';
import { PLACEHOLDER_ACTION } from '../init/workflow-file.ts';
import { type CommonOptions, openTerminal, printJson, stateDirOf } from './terminal.ts';

export function initCommand(options: CommonOptions & { action?: string }): void {
  const done = initRepository(process.cwd(), stateDirOf(options), options.action ?? PLACEHOLDER_ACTION);
  if (options.json) printJson(done);
  openTerminal(options).print([...findings(done), ...nextSteps(done, options.action === undefined)].map(plainText));
}

function findings({
  manager,
  steps,
  subprojects,
  scenarios,
  notices,
  files,
  runId,
  deniedHosts,
}: Initiation): string[] {
  const remedy = files[0]?.written ? 'They are in the scenario, commented out' : 'To allow them, add to the scenario';
  return [
    manager
      ? `Detected ${scenarios.length > 1 ? `the scenarios ${scenarios.join(', ')}` : manager}: ${[...new Set(steps.map(({ action }) => action))].join(', ')}`
      : 'No package manager was detected.',
    ...subprojects.map((one) => `  Found a project in ${one.directory} (${one.manager})`),
    ...notices.map(({ message, help }) => `  ${message}${help ? ` ${help}` : ''}`),
    ...files.map(({ path, written }) => (written ? `Wrote ${path}` : `Kept ${path}, which was there already`)),
    ...(deniedHosts.length > 0
      ? ['', `Run ${runId} was denied hosts. ${remedy}:`, ...hostLines(deniedHosts).map((line) => `  ${line}`)]
      : []),
  ];
}

function nextSteps({ root, files }: Initiation, hasPlaceholder: boolean): string[] {
  const workflow = files.find(({ kind, written }) => kind === 'workflow' && written);
  const top = relative(process.cwd(), root);
  return [
    '',
    'Next:',
    ...(workflow && hasPlaceholder
      ? [`  In ${workflow.path}, replace OWNER with the account that hosts Firstrun.`]
      : []),
    `  ${top && `cd ${top} && `}firstrun run`,
    ...(files.some(({ written }) => written) ? ['  Then commit what was written.'] : []),
  ];
}
