import { ECOSYSTEMS } from '../../ecosystems/all.ts';
import { groupOf } from '../../ecosystems/host-groups.ts';
import type { Rule } from '../rule.ts';

const LAST_LINES = 200;

export const packageMissing: Rule = ({ record, step, lines }) => {
  const text = lines.slice(-LAST_LINES).join('\n');
  for (const { registry } of ECOSYSTEMS) {
    const asked = record.network.connections.find(
      ({ step: id, group, decision }) => id === step?.id && group === registry?.group && decision === 'allowed',
    );
    const match = asked && registry?.lacks?.map((pattern) => pattern.exec(text)).find(Boolean);
    if (!asked || !match) continue;
    const { name = '', version, locked } = match.groups ?? {};
    const wanted = [name.replace(/%2f/i, '/'), locked ?? version].filter(Boolean).join('@');
    const lack = `has no ${wanted}${/\b404\b/.test(match[0]) ? ' (404)' : ''}`;
    const who =
      groupOf(asked.host) === asked.group ? 'the registry' : `the runner's mirror of the ${asked.group} registry`;
    // What is locked was there once, so the registry has changed, and not the repository.
    return { kind: locked ? 'infrastructure' : 'repository', cause: 'package-missing', evidence: `${who} ${lack}` };
  }
  return undefined;
};
