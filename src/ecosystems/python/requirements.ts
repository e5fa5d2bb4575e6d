import { posix } from 'node:path';
import { checkCount } from '../../files/limits.ts';
import type { Tree } from '../../files/tree.ts';

export interface Requirement {
  /** Normalised; the location itself where it has no name. */
  name: string;
  /** As it is written, without options such as `--hash`. */
  spec: string;
  /** Only where `==` fixes it. */
  version?: string;
  /** A URL or a path in place of an index. */
  location?: string;
  /** The repository's folder or file that a path names. */
  path?: string;
  hashed: boolean;
  file: string;
  line?: number;
}

export interface Requirements {
  files: string[];
  requirements: Requirement[];
  /** Such as `--index-url`, in their long spelling. */
  options: { name: string; value: string; file: string; line: number }[];
  /** Included files that are not in the repository. */
  unread: string[];
}

/** Of a file with all that it includes. */
export const MAX_LINES = 20_000;

const LONG: Record<string, string> = {
  '-r': '--requirement',
  '-c': '--constraint',
  '-e': '--editable',
  '-i': '--index-url',
  '-f': '--find-links',
};
const NAMED = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|\(?\s*((?:[<>=!~][^;)]*)?)\)?)\s*(?:;|$)/i;
const ARCHIVE = /\.(whl|zip|tar|tgz|tbz|txz|tlz|tar\.\w+)$/i;

/** Reads requirements files with those that they include. `directory` is where pip runs. */
export function readRequirements(tree: Tree, files: string[], directory: string): Requirements {
  const found: Requirements = { files: [], requirements: [], options: [], unread: [] };
  // The flag says that a file only constrains: a line of it installs nothing, but can still move a package's source.
  const queue = new Map(files.map((file) => [file, false]));
  let count = 0;
  for (const file of queue.keys()) {
    const text = tree.read(file);
    (text === undefined ? found.unread : found.files).push(file);
    for (const { content, line } of logicalLines(text ?? '')) {
      checkCount(file, ++count, MAX_LINES, 'requirements and options, with the files read before it');
      const [, flag, value = ''] = /^(--[\w-]+|-\w)[\s=]*(.*)$/.exec(content) ?? [];
      const name = flag && (LONG[flag] ?? flag);
      if (name === '--requirement' || name === '--constraint') {
        const path =
          value.includes('://') || value.startsWith('/') ? value : posix.join(posix.dirname(file), unquote(value));
        if (!queue.has(path) || name === '--requirement') queue.set(path, name === '--constraint');
      } else if (name !== undefined && name !== '--editable') {
        found.options.push({ name, value: unquote(value), file, line });
      } else {
        const requirement = parseRequirement(name ? unquote(value) : content, file, directory, name !== undefined);
        found.requirements.push({ ...requirement, line });
      }
    }
  }
  // Only now is it known whether a later file also requires one that was first met as a constraint.
  return { ...found, requirements: found.requirements.filter(({ file, location }) => location || !queue.get(file)) };
}

/** One requirement, as in a requirements file or a pyproject.toml. */
export function parseRequirement(text: string, file: string, directory: string, isEditable = false): Requirement {
  const hashed = /\s--hash[=\s]|#sha\d+=/.test(text);
  // The pattern would backtrack over a run of white space.
  const spec = (text.split(/\s--/)[0] ?? '').trim().replaceAll(/\s+/g, ' ');
  const [, name, url, range = ''] = NAMED.exec(spec) ?? [];
  if (name !== undefined && url === undefined && !isEditable && !ARCHIVE.test(name)) {
    return { name: normalName(name), spec, version: /^===?\s*([\w.!+-]+)\s*$/.exec(range)?.[1], hashed, file };
  }
  const [withoutMarker = ''] = spec.split(';');
  const location = url ?? withoutMarker.trim().replace(/\[[^[\]]*\]$/, '');
  const label = url === undefined ? /[#&]egg=([\w.-]+)/.exec(location)?.[1] : name;
  const local = location.replace(/^file:(?!\/)/, '');
  const path = /^([\w+]+:|\/|\$)/.test(local) ? undefined : posix.join(directory, local, '.');
  return { name: label === undefined ? location : normalName(label), spec, location, path, hashed, file };
}

export function normalName(name: string): string {
  return name.toLowerCase().replaceAll(/[-_.]+/g, '-');
}

export function isWheel(location: string): boolean {
  return /^[^#?]*\.whl([#?]|$)/i.test(location) && !/^\w+\+/.test(location);
}

function logicalLines(text: string): { content: string; line: number }[] {
  const lines: { content: string; line: number }[] = [];
  let open: (typeof lines)[number] | undefined;
  // pip splits as Python does, at more than line feeds.
  // oxlint-disable-next-line no-control-regex
  for (const [index, part] of text.split(/\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]/).entries()) {
    const isComment = /^\s*#/.test(part);
    const current = open ?? { content: '', line: index + 1 };
    if (open === undefined) lines.push(current);
    current.content += isComment ? '' : part.replace(/\\$/, '');
    open = !isComment && part.endsWith('\\') ? current : undefined;
  }
  return lines
    .map(({ content, line }) => ({ content: content.replace(/\s#.*/, '').trim(), line }))
    .filter(({ content }) => content);
}

function unquote(value: string): string {
  return value.replace(/^(["'])(.*)\1$/, '$2');
}
