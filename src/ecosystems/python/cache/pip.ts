import { posix } from 'node:path';
import { textAt } from '../../../files/values.ts';
import { plainWords } from '../../../shell/plain-words.ts';
import { quote } from '../../../text/shell-quote.ts';
import type { StoreFinder } from '../../common/package-store.ts';
import { pyprojectIn } from '../layout.ts';
import { normalName } from '../requirements.ts';
import { writtenRequirements } from '../review/written.ts';

const FOLDER = '.cache/pip-wheels';
const CALL = /^(?:python3? -m )?pip3? install /;
const FLAG = /^(?:-[reUqv]|--(?:requirement|editable|upgrade|require-hashes))$/;
const FILE_OPTION = /^--(?:index-url|extra-index-url|trusted-host|pre|prefer-binary)$/;

// No flag keeps pip from building a wheel's dependency on a URL. Every build starts a program, so that is refused, and
// so are the links that a source archive could unpack. Of two equal wheels pip takes the index's, unless the other has
// a build tag.
const DOWNLOAD = `import hashlib, os, pathlib, runpy, sys, urllib.parse

def refuse(event, _):
    if event in ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.symlink", "os.link"):
        raise PermissionError(event)

sys.addaudithook(refuse)
store = pathlib.Path.home() / "${FOLDER}"
store.mkdir(parents=True, exist_ok=True)
with open(store / "index.html", "w") as page:
    try:
        runpy.run_module("pip", run_name="__main__")
    except SystemExit as end:
        if end.code:
            raise
    for wheel in list(store.glob("*.whl")):
        parts = wheel.name.split("-")
        name = "-".join(parts[:2] + ["0cached"] + parts[2:] if len(parts) == 5 else parts)
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        os.rename(wheel, store / name)
        print(f'<a href="{urllib.parse.quote(name)}#sha256={digest}"></a>', file=page)
`;

/** A folder of wheels that pip looks at beside the index. The index still decides which version is the newest. */
export const pipStore: StoreFinder = (tree, { root }, command) => {
  const call = plainWords(command)?.join(' ') ?? '';
  const flags = call.replace(CALL, ' ').match(/(?<= )-[\w-]+/g) ?? [];
  if (!CALL.test(call) || !flags.every((flag) => FLAG.test(flag))) return undefined;
  const found = writtenRequirements(tree, { command, directory: root });
  if (found === undefined || found.unread.length > 0) return undefined;
  const options = found.options.filter(({ name }) => name !== '--require-hashes');
  if (!options.every(({ name, value }) => FILE_OPTION.test(name) && !/\s/.test(value))) return undefined;

  // The index may have a stranger's package under the name of one that comes from elsewhere.
  const elsewhere = new Set(
    found.requirements.flatMap(({ name, location, path }) => {
      const own = path === undefined ? undefined : textAt(pyprojectIn(tree, path), 'project', 'name');
      return location === undefined ? [] : normalName(own ?? name);
    }),
  );
  const wanted = found.requirements.filter(({ name, location }) => location === undefined && !elsewhere.has(name));
  const lines = [...options.map(({ name, value }) => `${name} ${value}`), ...wanted.map(({ spec }) => spec)];
  const projects = found.requirements.flatMap(({ path }) => (path ? posix.join(path, 'pyproject.toml') : []));
  const [lockfile = posix.join(root, 'pyproject.toml'), ...manifests] = [...found.files, ...projects];
  return {
    kind: 'prefetched',
    name: 'pip',
    lockfile,
    settings: [...new Set(options.map(({ file }) => file))],
    homeSettings: ['.config/pip/pip.conf', '.pip/pip.conf', '.netrc'],
    manifests,
    folder: FOLDER,
    pointers: { '.pip/pip.conf': `[install]\nfind-links = ~/${FOLDER}/index.html\n` },
    variables: /^PIP_/i,
    fetch: `printf '%s\\n' ${lines.map(quote).join(' ')} > .wanted
python3 -I -c ${quote(DOWNLOAD)} download --retries 0 --no-cache-dir -r .wanted -d ~/${FOLDER}`,
    packages: wanted.length,
    countIn: (folder) => folder.list('.').filter(({ name }) => name.endsWith('.whl')).length,
  };
};
