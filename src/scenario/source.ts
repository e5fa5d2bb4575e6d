import { lstatSync, readFileSync, statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { errnoOf, messageOf, orUndefined, UserError } from '../errors/errors.ts';
import { isInside, realPath } from '../files/paths.ts';
import { decodeText } from '../files/text.ts';
import { formatSize } from '../text/units.ts';

export interface ScenarioSource {
  /** For messages: the path from the project, `config` or `<stdin>`. */
  file: string;
  text: string;
}

export const SCENARIO_FILES = ['.github/firstrun.yml', '.github/firstrun.yaml', '.github/firstrun.json'];

export const MAX_BYTES = 500_000;

/** The absolute path of the project's scenario file, if it has one. */
export function findScenarioFile(project: string): string | undefined {
  // A broken link counts, so that it is reported and not taken for "no file".
  const [first, second] = SCENARIO_FILES.filter((file) => orUndefined(() => lstatSync(resolve(project, file))));
  if (first === undefined) return undefined;
  if (second === undefined) return resolve(project, first);
  const help = 'Remove one, or name the one to use with --file (the `file` input).';
  throw new UserError('bad-scenario', `Both ${first} and ${second} exist`, help, { file: first });
}

/** A relative `path` starts at the project. */
export function readScenarioSource(path: string, project: string): ScenarioSource {
  const absolute = resolve(project, path);
  const inProject = isInside(resolve(project), absolute);
  const file = inProject ? relative(project, absolute) || '.' : absolute;
  const refuse = (reason: string, help: string): UserError =>
    new UserError('bad-scenario', `The scenario file ${file} ${reason}`, help, { file });

  const real = realPath(absolute);
  if (real === undefined) throw refuse('does not exist', 'Check the path. A relative one starts at the project.');
  // Messages quote the file, so a committed link must not choose which file that is.
  if (inProject && !isInside(realPath(project) ?? project, real)) {
    throw refuse('is a link that leads out of the project', 'Name the real file with --file (the `file` input).');
  }
  const stats = statSync(real);
  if (!stats.isFile()) throw refuse('is not a regular file', 'Name a YAML or JSON file.');
  checkSize(file, stats.size);
  try {
    return { file, text: decodeText(readFileSync(real)) };
  } catch (error) {
    throw refuse(`cannot be read (${errnoOf(error) ?? messageOf(error)})`, 'Check its permissions.');
  }
}

/** Stops reading at the size limit. */
export async function readPipedSource(stdin: AsyncIterable<Buffer> & { isTTY?: boolean }): Promise<ScenarioSource> {
  const file = '<stdin>';
  const help = 'Pipe a scenario in, as in `firstrun run --file - < try.yml`.';
  if (stdin.isTTY) throw new UserError('usage', '--file - reads standard input, which is a terminal.', help);
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stdin) {
    checkSize(file, (bytes += chunk.length));
    chunks.push(chunk);
  }
  if (bytes === 0) throw new UserError('bad-scenario', 'Standard input is empty', help, { file });
  return { file, text: decodeText(Buffer.concat(chunks)) };
}

export function checkSize(file: string, bytes: number): void {
  if (bytes <= MAX_BYTES) return;
  const message = `The scenario file is larger than ${formatSize(MAX_BYTES)}`;
  throw new UserError('bad-scenario', message, 'Check that it is the right file, or split it.', { file });
}
