import { ECOSYSTEMS } from '../ecosystems/all.ts';
import type { Download } from '../evidence/record.ts';
import type { Endpoint } from './policy.ts';

/** Hosts whose downloads are known to go on to others, each with the entries that see one through. */
const ONWARD = new Map<string, string[]>([
  ['github.com', ['github']],
  ['cdn.playwright.dev', ['browsers']],
  ['playwright.azureedge.net', ['browsers']],
  ['googlechromelabs.github.io', ['browsers']],
  ['fonts.googleapis.com', ['fonts.googleapis.com', 'fonts.gstatic.com']],
  ...ECOSYSTEMS.flatMap(({ registry }) => Object.entries(registry?.onward ?? {})),
]);

/** The entries of a host list that a download needs, given the entry for the first host that it asks. */
export function entriesForDownload(entry: string): string[] {
  return ONWARD.get(entry) ?? [entry];
}

export function entryOf({ host, port }: Endpoint): string {
  return port === 80 || port === 443 ? host : `${host}:${port}`;
}

/** The hosts that a manager may ask for it. */
export function hostsAskedFor({ kind, host }: Download): string[] {
  return kind === 'git' && host === 'github.com' ? [host, `codeload.${host}`, `api.${host}`] : [host];
}
