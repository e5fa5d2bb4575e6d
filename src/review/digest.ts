import { createHash } from 'node:crypto';
import type { Inspection } from '../ecosystems/common/inspection.ts';
import { MAX_FILE_BYTES } from '../files/limits.ts';
import { withoutSureCredentials } from './credentials.ts';
import type { ReviewRequest } from './review.ts';
import type { Finding, Review } from './types.ts';

interface Reviewed {
  inspection: Inspection;
  config: Review['config'];
  files: string[];
  findings: Finding[];
}

// A shorter value is too likely to stand in a file by chance, which would tie the digest to it.
const SHORTEST_SECRET = 8;

/**
 * Names what was reviewed. It leaves out what differs between equal installs: the commit, the machine's registry,
 * secret values, and places in the scenario file, which move when `approve` is added.
 */
export function digestOf(request: ReviewRequest, { inspection, config, files, findings }: Reviewed): string {
  const { scenario, project, step, tree } = request;
  const secrets = request.secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .map((value) => Buffer.from(value).toString('latin1'));
  // Latin-1 maps bytes to characters one to one, so no change is lost in decoding.
  const hash = (content: Buffer | string): string => {
    const text = secrets.reduce(
      (rest, secret) => rest.replaceAll(secret, '\0'),
      Buffer.from(content).toString('latin1'),
    );
    return createHash('sha256').update(text, 'latin1').digest('hex');
  };
  const sorted = (rows: unknown[][]): string[] => rows.map((row) => JSON.stringify(row)).sort();

  const paths = new Set([
    ...inspection.manifests.map(({ file }) => file),
    ...(inspection.lockfile ? [inspection.lockfile.file] : []),
    ...inspection.otherInputs,
    ...inspection.alwaysRun.flatMap(({ path }) => path ?? []),
    ...files,
  ]);
  const saved = (scenario.steps ?? []).flatMap(({ action, env }) =>
    action === 'env-save' && env ? JSON.stringify(env) : [],
  );
  const parts = {
    command: [step.command, step.directory],
    manager: [project?.manager, project?.version, project?.hash, project?.root],
    policy: Array.isArray(scenario.install.scripts) ? scenario.install.scripts.toSorted() : scenario.install.scripts,
    env: sorted(Object.entries(scenario.env).map(([name, value]) => [name, scenario.secretEnv[name] ?? [value]])),
    // These reach the install through the files that env-save writes.
    saved: saved.length > 0 ? saved : undefined,
    files: sorted(
      [...paths].flatMap((path) => {
        const bytes = tree.readBytes(path, MAX_FILE_BYTES);
        return bytes ? [[path, hash(bytes)]] : [];
      }),
    ),
    config: sorted(config.map(({ file, text }) => [file, hash(withoutSureCredentials(text))])),
    scripts: sorted(inspection.scripts.map((one) => [one.package, one.version, one.event, one.command])),
    findings: sorted(findings.map(({ rule, severity, message }) => [rule, severity, message])),
  };
  return `sha256:${hash(JSON.stringify(parts))}`;
}
