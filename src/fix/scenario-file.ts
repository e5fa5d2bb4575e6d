import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { messageOf, UserError } from '../errors/errors.ts';
import type { ScenarioRecord } from '../evidence/record.ts';
import { writeAtomically } from '../files/atomic.ts';
import { isInside, realPath } from '../files/paths.ts';
import { NEW_SCENARIO_FILE, yamlText } from '../report/fixes.ts';
import { findScenarioFile, readScenarioSource, SCENARIO_FILES, type ScenarioSource } from '../scenario/load.ts';

/** The file that `fix` edits. For one that is not there yet, `text` has the run's scenarios as they were. */
export interface EditedFile extends ScenarioSource {
  path: string;
  /** Undefined: it is not there yet. */
  bytes: Buffer | undefined;
}

/** The file that the caller named, or else the one that the run used, or else the project's. */
export function openScenarioFile(project: string, named: string | undefined, ran: ScenarioRecord[]): EditedFile {
  if (named === '-')
    throw new UserError('usage', '`fix` cannot edit standard input.', 'Save the scenario, and name that file.');
  const used = ran[0]?.place?.file;
  const usual = used === undefined || SCENARIO_FILES.includes(used) ? findScenarioFile(project) : undefined;
  const path = resolve(project, named ?? usual ?? used ?? NEW_SCENARIO_FILE);
  // Evidence does not get to choose a file beyond the project.
  if (named === undefined && used !== undefined && !(isInside(project, path) && existsSync(path))) {
    const help = 'Run `firstrun fix` in the folder where the run started, or name the scenario file with --file.';
    throw new UserError('usage', `The run's scenario came from ${used}, which is no file in this folder.`, help);
  }
  if (used !== undefined || (usual !== undefined && named === undefined) || existsSync(path)) {
    return { ...readScenarioSource(path, project), path, bytes: readFileSync(path) };
  }
  const file = isInside(project, path) ? relative(project, path) : path;
  if (named === undefined && !isInside(project, realPath(dirname(path)) ?? project)) {
    const help = 'Make it a folder of the project, or name another file with --file.';
    throw new UserError('storage', `Could not write ${file}: ${dirname(file)} leads out of the project.`, help);
  }
  const scenarios = Object.fromEntries(ran.map(({ name, allow }) => [name, allow.length > 0 ? { allow } : {}]));
  const text = path.endsWith('.json') ? JSON.stringify({ scenarios }, null, 2) : yamlText({ scenarios });
  return { file, path, text: `${text}\n`, bytes: undefined };
}

/** Keeps the file's encoding, its mode and a link to it. */
export function saveScenarioFile({ file, path, text: before, bytes }: EditedFile, text: string): void {
  const refuse = (cause: string, help: string): UserError =>
    new UserError('storage', `Could not write ${file}: ${cause}`, help);
  const real = realPath(path);
  if (bytes ? !real || !readFileSync(real).equals(bytes) : real)
    throw refuse('it changed meanwhile.', 'Run `firstrun fix` again.');
  const encode = ENCODINGS.find((one) => bytes === undefined || one(before).equals(bytes));
  if (encode === undefined) throw refuse('it is neither UTF-8 nor UTF-16.', 'Save it as UTF-8.');
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(real ?? path, encode(text), real === undefined ? undefined : statSync(real).mode);
  } catch (error) {
    throw refuse(messageOf(error), 'Check that you may write to its folder.');
  }
}

const ENCODINGS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];
