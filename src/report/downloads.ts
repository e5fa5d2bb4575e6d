import type { Download, Notice } from '../evidence/record.ts';
import { placeText } from './wording.ts';

export const PRIVATE_REGISTRY_ADVICE =
  'Write the lockfile anew against the public registry, or have the README say how to get access. See docs/causes.md#private-registry.';

export function privateRegistryText(download: Download): string {
  return `${placeText(download)} takes ${download.package} from ${download.host}, which is no known public registry`;
}

/** `group` is that of the download's host, and `help` the scenario's line that would allow it. */
export function downloadNotice(download: Download, group: string | null, help: string | undefined): Notice {
  const { kind, step, package: name, host, clone, file, line } = download;
  const from = `${host}${group ? ` (host group ${group})` : ''}, which ${step} may not reach.`;
  const message = {
    git: `${name} comes from the git repository ${clone}, which \`clone\` does not list.`,
    url: `${name} comes from ${from}`,
    binary: `The install script of ${name} downloads a binary from ${from}`,
    'private-registry': `${privateRegistryText(download)}, so a newcomer may not be able to install it.`,
  }[kind];
  return {
    code: kind === 'private-registry' ? kind : `${kind}-download`,
    level: 'warning',
    message,
    help: help === undefined ? PRIVATE_REGISTRY_ADVICE : `To allow it, add to the scenario:  ${help}`,
    place: { file, line },
  };
}
