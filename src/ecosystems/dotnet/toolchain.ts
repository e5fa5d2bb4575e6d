import type { Tree } from '../../files/tree.ts';
import { textAt } from '../../files/values.ts';
import { semver } from '../../process/libraries.ts';
import type { Pin, Toolchain } from '../toolchain.ts';
import { readGlobalJson } from './json-files.ts';
import { majorOf } from './project-file.ts';
import { readWorkspace } from './solution.ts';

const FRAMEWORK = 'TargetFramework';

export const dotnetToolchain: Toolchain = {
  name: 'dotnet',
  title: '.NET',
  aliases: ['dotnet-core'],
  neededBy: ['dotnet'],
  program: 'dotnet',
  setUpWith: 'actions/setup-dotnet',
  pins: (tree, directory) => [...sdkPin(tree, directory), ...leastSdks(tree, directory)],
  usual: (range) => (range === '*' ? range : `${semver.minVersion(range)?.major}`),
  // One `dotnet` chooses among several SDKs and runtimes, and --version names only the newest.
  async isManaged({ key, range = '', place }, { ask }) {
    if (key === FRAMEWORK) {
      const runtime = `Microsoft.NETCore.App ${semver.minVersion(range)?.major}.`;
      return (await ask('dotnet', ['--list-runtimes'])).includes(runtime) ? undefined : false;
    }
    const sdks = (await ask('dotnet', ['--list-sdks'])).match(/^\d+\.\d+\.\d+/gm) ?? [];
    const fits = sdks.map((sdk) => semver.satisfies(sdk, range));
    return place.file.endsWith('global.json') && fits.includes(true) && !fits.at(-1) ? true : undefined;
  },
  // Unlike dotnet-sdk, this has ASP.NET Core's runtime.
  condaForge: { id: 'conda:dotnet', finish: 'ln -sf "$PWD/prefix/lib/dotnet/dotnet" bin/' },
  variables: ({ prefix }) => ({ DOTNET_ROOT: `${prefix}/lib/dotnet` }),
};

function sdkPin(tree: Tree, directory: string): Pin[] {
  const { file, fields } = readGlobalJson(tree, directory) ?? {};
  // The SDK passes over a version such as 8.0.x.
  const parsed = semver.coerce(semver.valid(textAt(fields, 'sdk', 'version')));
  if (file === undefined || parsed === null) return [];
  const { version, major, minor, patch } = parsed;
  const policy = textAt(fields, 'sdk', 'rollForward');
  // The hundreds of the third number are the feature band.
  const inBand = `>=${version} <${major}.${minor}.${100 * (Math.floor(patch / 100) + 1)}`;
  const ranges = new Map(
    Object.entries({ disable: version, feature: `~${version}`, minor: `^${version}`, major: `>=${version}` }),
  );
  const range = ranges.get(policy?.toLowerCase().replace(/^latest/, '') ?? '') ?? inBand;
  return [{ written: version, range, place: { file } }];
}

/** An SDK builds for its own version and older ones. */
function leastSdks(tree: Tree, directory: string): Pin[] {
  const { projects = [], restored = [] } = readWorkspace(tree, directory) ?? {};
  // A solution may list a project that is gone.
  const [newest] = projects
    .filter(({ file }) => tree.kind(file) === 'file')
    .flatMap(({ file, frameworks }) => frameworks.map((one) => ({ file, major: majorOf(one) ?? 0 })))
    .sort((a, b) => b.major - a.major);
  const pins: Pin[] = newest?.major
    ? [{ written: `${newest.major}`, range: `>=${newest.major}`, place: { file: newest.file }, key: FRAMEWORK }]
    : [];
  const slnx = restored.find((file) => file.endsWith('.slnx'));
  return slnx ? [...pins, { written: '9.0.200 or later', range: '>=9.0.200', place: { file: slnx } }] : pins;
}
