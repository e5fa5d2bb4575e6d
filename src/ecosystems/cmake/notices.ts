import type { Notice } from '../../evidence/record.ts';
import { findFile } from '../../files/search.ts';
import type { Tree } from '../../files/tree.ts';
import { quote } from '../../text/shell-quote.ts';
import type { Reached } from './configure.ts';
import { type Download, MANIFESTS } from './downloads.ts';
import type { Preset, Presets } from './presets.ts';

const MOST_NAMES = 5;

export function explainDownloads(downloads: Download[]): Notice[] {
  const [first] = downloads;
  if (first === undefined) return [];
  const some = (items: string[]): string => {
    const names = [...new Set(items)];
    return `${names.slice(0, MOST_NAMES).join(', ')}${names.length > MOST_NAMES ? ', …' : ''}`;
  };
  const known = downloads.filter(({ url = '' }) => url !== '' && !url.includes('$'));
  const repositories = known.flatMap(({ source, url = '' }) =>
    source === 'git'
      ? url.replace(/\/\/[^/]*@/, '//').replace(/^https:\/\/github\.com\/([^/]+\/[^/]+?)(?:\.git)?\/?$/, '$1')
      : [],
  );
  const hosts = (action: string): string[] => {
    const own = known.filter(({ source, by, file }) => {
      const isInBuild = by === 'ExternalProject' && !file.endsWith('.in');
      return source !== 'git' && isInBuild === (action === 'build');
    });
    // GitHub redirects downloads to other hosts of its group.
    const names = own.flatMap(({ url = '' }) => URL.parse(url)?.host.replace(/^github\.com$/, 'github') ?? []);
    return names.length > 0 ? [`${action}: [${some(names)}]`] : [];
  };
  const lists = [...hosts('install'), ...hosts('build')];
  const keys = [
    ...(repositories.length > 0 ? [`clone: [${some(repositories)}]`] : []),
    ...(lists.length > 0 ? [`network: { hosts: { ${lists.join(', ')} } }`] : []),
  ];
  return [
    {
      code: 'configure-downloads',
      level: 'info',
      message: `The project may download ${some(downloads.map(({ name }) => (name.includes('$') ? 'dependencies whose names it computes' : name)))}, so its configure is an install. CMake has no registry, and is granted no host by default.`,
      help:
        keys.length > 0
          ? `The scenario needs:   ${keys.join('   ')}`
          : "List the hosts under the scenario's `network.hosts.install`.",
      place: { file: first.file, line: first.line },
    },
  ];
}

export function unusedManifests(tree: Tree, root: string, downloads: Download[]): Notice[] {
  return Object.entries(MANIFESTS).flatMap(([tool, names]): Notice[] => {
    const file = findFile(tree, root, names);
    if (file === undefined || downloads.some(({ by }) => by === tool)) return [];
    const message = `No detected step runs ${tool}, so any dependencies in ${file} must be on the machine already.`;
    const help = `To install them, write the scenario's \`steps\`, and list ${tool}'s hosts under \`network.hosts.install\`.`;
    return [{ code: 'manifest-not-installed', level: 'info', message, help, place: { file } }];
  });
}

export function testsOff(tests: Reached[]): Notice[] {
  const [first] = tests;
  if (first === undefined || tests.some(({ offBy }) => !offBy)) return [];
  const { offBy, file, line } = first;
  const message = `The tests are built only with the option ${offBy}, which is off.`;
  const help = `To run them, write a build step that configures with -D${offBy}=ON.`;
  return [{ code: 'tests-switched-off', level: 'warning', message, help, place: { file, line } }];
}

export function unusedPresets(presets: Presets, chosen: Preset | undefined): Notice[] {
  if (presets.broken) {
    const { message, help, place } = presets.broken;
    return [{ code: 'presets-unreadable', level: 'warning', message: `${message}. No preset is used.`, help, place }];
  }
  const names = presets.usable('configure').map(({ name }) => name);
  const [file] = presets.files;
  if (chosen || names[0] === undefined || file === undefined) return [];
  const message = `No preset is used: none has a plain name, such as default or debug. There is ${names.slice(0, MOST_NAMES).join(', ')}.`;
  const help = `To use one, write the scenario's \`steps\`, with: cmake --preset ${quote(names[0])}`;
  return [{ code: 'preset-not-chosen', level: 'info', message, help, place: { file } }];
}
