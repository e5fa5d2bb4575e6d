import { fillTemplate } from '../../envfile/fill.ts';
import type { Fix } from '../../evidence/record.ts';
import { keyVariables } from '../../providers/keys.ts';
import { CATALOGUE } from '../../scenario/provider-catalogue.ts';
import { allowFixes } from '../allow-fix.ts';
import { calledFiles } from '../called-files.ts';
import type { Failed, Rule } from '../rule.ts';
import { findSigns } from '../signs.ts';

const NAME = /\b[A-Z][A-Z\d_]{1,63}\b/g;
const LACKS =
  /\b(?:missing|required|not (?:set|defined|found|provided|configured)|must be (?:set|defined|provided)|undefined|unset|empty|unbound variable|KeyError|null or not set|please (?:set|define|add|provide))\b/i;
/** With these words the name is a variable's, whether or not a template has it. */
const SAYS_VARIABLE =
  /\benv(?:ironment)?[ -]var|unbound variable|parameter (?:null or )?not set|process\.env\.\w+ is|<frozen os>/i;
const IS_HARMLESS =
  /\bwarn|skipp|ignoring|optional|using (?:the )?default|falling back|defaulting|[✓✔]|^\s*ok |assert|\bexpected\b|^[\s>]*\d+ ?[|│]/i;
/** A compiler's or interpreter's word about a name in the code, and a failed test's title. No value would mend those. */
const IS_ABOUT_CODE =
  /\berror TS\d|^Type error: |\b(?:Reference|Name)Error: |\.go:\d+:\d+: undefined: |^\s*(?:[●✕]|not ok \d)/;
const IS_ERROR = /Error\b|panic|fatal|Exception/;
const LACKS_FILE =
  /(?<![\w.])\.env(?:\.local)?\b(?!\.).*(?:not found|no such file|does not exist)|(?:ENOENT|no such file|missing|(?:cannot|could not) find).*(?<![\w.])\.env\b/i;
const SERVERS = Object.entries({ mongodb: /MONGO/, redis: /REDIS/, postgres: /POSTGRES|^PG_/, mysql: /MYSQL/ });
const IS_ADDRESS = /_UR[LI]$/;

export const envMissing: Rule = (failed) => {
  const { record, scenario, step } = failed;
  const finding = { kind: 'repository', cause: 'env-missing' } as const;
  const [template] = record.envKeys ?? [];
  const isSaved = record.steps.some(({ envFiles }) => envFiles);
  // Written steps would need one more, which a fix cannot place.
  const envSave = isSaved || !template || scenario.steps || scenario.readme ? [] : allowFixes(scenario, ['env-save']);
  const noFile = step?.excerpt?.find((line) => LACKS_FILE.test(line) && isComplaint(failed, line));
  if (noFile && template && !isSaved) {
    const evidence = `no env-save step made a file from ${template.place.file}: ${noFile.trim()}`;
    return { ...finding, evidence, fixes: envSave };
  }
  const names = unsetNames(failed);
  if (!names[0]) return undefined;
  const place = record.envKeys?.find(({ key }) => names.includes(key))?.place;
  const where = place ? `, though ${place.file}:${place.line} names ${names.length > 1 ? 'one' : 'it'}` : '';
  const evidence = `nothing set ${names.join(', ')}${where}`;
  const saving = place ? envSave : [];
  // env-save gives these their values, or else a second run names them again.
  const others = names.filter((name) => saving.length === 0 || !isFilledBySave(failed, name));
  return { ...finding, evidence, fixes: [...saving, ...others.flatMap((name) => fixesFor(failed, name))] };
};

function isComplaint({ step }: Failed, line: string): boolean {
  if (line.startsWith('$ ') || IS_HARMLESS.test(line) || IS_ABOUT_CODE.test(line)) return false;
  return !step?.tests?.passed || IS_ERROR.test(line);
}

/** The variables that the end of the log says it lacks, and that the step was indeed not given. */
function unsetNames(failed: Failed): string[] {
  const { record, scenario, plan, step } = failed;
  const excerpt = step?.excerpt ?? [];
  const own = plan?.steps.find(({ id }) => id === step?.id);
  const given = {
    ...scenario.env,
    ...scenario.envReferences,
    ...scenario.secretEnv,
    ...keyVariables(scenario, 'script'),
    ...own?.env,
    ...own?.envReferences,
  };
  const said = excerpt.flatMap((line, index) => {
    if (!isComplaint(failed, line)) return [];
    // A traceback shows some lines above that the key was looked for in the environment.
    const context = line.includes('KeyError') ? excerpt.slice(Math.max(index - 3, 0), index + 1).join('\n') : line;
    const saysVariable = SAYS_VARIABLE.test(context);
    // A validator lists each name on a line of its own, above what is wrong with it.
    const listed = /^\s*(?:Field required|\W*Required)/.test(excerpt[index + 1] ?? '') ? line.toUpperCase() : '';
    const names = (LACKS.test(line) ? line : listed).match(NAME) ?? [];
    // One word in capitals, such as DEBUG, is often no variable.
    const isSubject = (name: string): boolean =>
      name.includes('_') || listed !== '' || new RegExp(`${name}['"]?(?: is| must|: unbound|$)`).test(line);
    return names.filter(
      (name) => isSubject(name) && (isKnown(failed, name) || (saysVariable && !name.startsWith('ERR'))),
    );
  });
  const signed = findSigns(failed, 'env-missing').flatMap(
    ({ sign, group }) => sign.variable ?? group?.match(NAME) ?? [],
  );
  const files = record.steps.flatMap(({ envFiles = [] }) => envFiles);
  const isInFile = (name: string): boolean =>
    files.length > 0 && isTemplateKey(failed, name) && !files.some(({ missing }) => missing.includes(name));
  return [...new Set([...said, ...signed])].filter((name) => !Object.hasOwn(given, name) && !isInFile(name));
}

function isTemplateKey({ record }: Failed, name: string): boolean {
  return record.envKeys?.some(({ key }) => key === name) ?? false;
}

function providerOf(name: string): string | undefined {
  return [...CATALOGUE].find(([, api]) => api.keyVariables.includes(name))?.[0];
}

function isKnown(failed: Failed, name: string): boolean {
  return isTemplateKey(failed, name) || providerOf(name) !== undefined;
}

function isFilledBySave({ record: { envKeys = [] }, tree }: Failed, name: string): boolean {
  const file = envKeys.find(({ key }) => key === name)?.place.file;
  if (file === undefined) return false;
  return !fillTemplate(tree.read(file) ?? '', {}, new Map()).missing.includes(name);
}

function fixesFor(failed: Failed, name: string): Fix[] {
  const { scenario, plan, step } = failed;
  const provider = providerOf(name);
  if (provider && !scenario.providers.some((one) => one.name === provider)) {
    const summary = `Fake ${provider}, which gives ${name} a stand-in key`;
    return [{ summary, grants: true, scenario: { providers: { [provider]: 'fake' } } }];
  }
  const advice = { summary: `Give ${name} a value under \`env\`, and list it in the env template`, grants: false };
  const scripts = [step?.command ?? '', ...calledFiles(failed).map(({ text }) => text)];
  const isNamed = isTemplateKey(failed, name) || scripts.some((text) => text.match(NAME)?.includes(name));
  // These change which programs run, or how.
  if (!isNamed || /(?:^|_)(?:PATH|HOME|DIR|OPTIONS|OPTS|PROXY|PRELOAD|ENV)$|^(?:LD|GIT|BASH|FIRSTRUN)_/.test(name))
    return [advice];

  const type = IS_ADDRESS.test(name) ? SERVERS.find(([, pattern]) => pattern.test(name))?.[0] : undefined;
  if (type && scenario.services === undefined && plan?.services.length === 0) {
    const keys = { services: { [type]: type }, env: { [name]: { service: type } } };
    const summary = `Start ${type}, and give ${name} its address`;
    return [{ summary, grants: false, scenario: keys }, ...allowFixes(scenario, ['install', 'service'])];
  }
  // No made-up address leads to a database.
  if (type || /^(?:DATABASE|DB)_/.test(name)) return [advice];
  const value = IS_ADDRESS.test(name)
    ? 'http://localhost:3000'
    : /(?:^|_)PORT$/.test(name)
      ? '3000'
      : 'firstrun-placeholder';
  return [{ summary: `Give ${name} a placeholder`, grants: false, scenario: { env: { [name]: value } } }];
}
