import { semver } from '../../process/libraries.ts';
import { quote } from '../../text/shell-quote.ts';
import type { Project } from '../project.ts';
import type { NodeManager } from './managers.ts';

const PROGRAMS: Record<NodeManager, string> = {
  npm: 'npm npx',
  pnpm: 'pnpm pnpx pn pnx',
  yarn: 'yarn yarnpkg',
  bun: 'bun bunx',
};

/** Keeps a manager from switching to, or insisting on, another one than was chosen. */
const STAY: Record<NodeManager, string> = {
  npm: '',
  pnpm: 'COREPACK_ENABLE_STRICT=0 pnpm_config_pm_on_fail=ignore',
  yarn: 'SKIP_YARN_COREPACK_CHECK=1',
  bun: '',
};

/** Releases that npm has in another build than the one that corepack hashes, each with the digest of npm's. */
const REBUILT = new Map([['yarn@4.9.1', 'sha256.69d58c070455f205aaac0c9136fc295a493a399a5ab516624ad2051536d539f1']]);

const FUNCTIONS = String.raw`
fail() { echo "$*" >&2; exit 1; }
using() { echo "Using $manager $1"; echo "$1" > "$tools/version"; }
provide() {
  local file="$tools/bin/$1"; shift
  { printf '#!/usr/bin/env bash\n%s exec' "$stay"; printf ' %q' "$@"; printf ' "$@"\n'; } > "$file"
  chmod +x "$file"
}
mkdir -p "$tools/bin" "$tools/manager"`;

const USE_VENDORED = `
[ -f "$vendored" ] || fail "The repository's own copy of $manager, $vendored, is missing. Commit it, or remove the setting that names it."
for program in $programs; do provide "$program" node "$PWD/$vendored"; done
using "$wanted"`;

// Outside the repository, none of its configuration applies.
const LEAVE_REPOSITORY = `
cd "$tools/manager"
echo '{ "private": true }' > package.json`;

// A corepack shim picks its version by folder and downloads it. Ranges are tested with npm's own copy of semver.
const USE_MACHINE = `
suits='const [npm, found, version, wanted] = process.argv.slice(1), real = require("fs").realpathSync;
process.exit(!real(found).includes("corepack") && (version === wanted ||
  require(require.resolve("semver", { paths: [real(npm)] })).satisfies(version, wanted)) ? 0 : 1)'
if found=$(command -v "$manager") && version=$(COREPACK_ENABLE_NETWORK=0 "$found" --version 2>/dev/null) &&
  node -e "$suits" -- "$(command -v npm)" "$found" "$version" "$wanted" 2>/dev/null; then
  provide "$manager" "$found"
  using "$version"
  exit 0
fi`;

const ASK_REGISTRY = `
command -v npm > /dev/null || fail "npm is needed to fetch $manager $wanted. Put Node.js with npm on PATH."
export npm_config_update_notifier=false npm_config_loglevel=error \${registry:+npm_config_registry="$registry"}
source=$package@$wanted
trouble="Could not fetch $source from the npm registry. Check that this version exists."`;

// Only for a hash: npm takes twice as long to install an archive as a name.
const PACK = `
npm pack --ignore-scripts "$source" > /dev/null || fail "$trouble"
mv ./*.tgz manager.tgz
trouble="Could not install $source."
source=./manager.tgz`;

// As in corepack, the digest is that of the tarball, but for Yarn Berry that of its one file.
const CHECK_HASH = `
content() { if [ "$package" = @yarnpkg/cli-dist ]; then tar -xzOf manager.tgz package/bin/yarn.js; else cat manager.tgz; fi; }
actual=$(content | node -e 'const hash = require("crypto").createHash(process.argv[1]);
process.stdin.on("data", (data) => hash.update(data)).on("end", () => console.log(hash.digest("hex")))' -- "$algorithm")
[ "$actual" = "$digest" ] ||
  fail "$manager $wanted does not match the hash that it should have: expected $algorithm.$digest, fetched $algorithm.$actual"`;

const REBUILT_CAVEAT = `
echo "The declared hash was not checked: npm has another build of $manager $wanted. Checking that build's known hash." >&2`;

// Bun and the native pnpm put their binary in place with install.js, which newer npm would not run unasked.
const INSTALL = `
npm install --ignore-scripts --include=optional --no-audit --no-fund --no-package-lock "$source" > /dev/null ||
  fail "$trouble"
if [ -f "node_modules/$package/install.js" ]; then
  (cd "node_modules/$package" && node install.js) || fail "$manager $wanted has no binary for this machine."
fi
for program in $programs; do
  if [ -e "node_modules/.bin/$program" ]; then provide "$program" "$PWD/node_modules/.bin/$program"; fi
done
version=$("$tools/bin/$manager" --version) ||
  fail "$manager $wanted does not run on Node.js $(node --version). Run Firstrun with a Node.js that it supports on PATH."
using "\${version%%-git.*}"`;

/** A bash script that puts the project's manager into `toolsDir/bin`. Undefined where the machine's npm will do. */
export function managerSetup(project: Project, toolsDir: string, env: Record<string, string> = {}): string | undefined {
  const { version, hash, vendored } = project;
  const manager = project.manager as NodeManager;
  if (manager === 'npm' && version === undefined) return undefined;

  const script = (variables: Record<string, string>, ...parts: string[]): string => {
    const all = { tools: toolsDir, manager, programs: PROGRAMS[manager], stay: STAY[manager], ...variables };
    const assignments = Object.entries(all).map(([name, value]) => `${name}=${quote(value)}`);
    return `${[...assignments, FUNCTIONS, ...parts].join('\n')}\n`;
  };
  if (vendored !== undefined) return script({ vendored, wanted: version ?? '(vendored)' }, USE_VENDORED);

  // Anything but a range would be a URL, a path or an alias to npm.
  const wanted = version ?? '*';
  if (semver.validRange(wanted) === null)
    return script({}, `fail ${quote(`"${wanted}" is no version of ${manager}.`)}`);

  // The manager comes from the runner's registry, also where the repository names one of its own.
  const registry = env.npm_config_registry ?? '';
  const source = { wanted, registry, package: manager === 'yarn' && isBerry(version) ? '@yarnpkg/cli-dist' : manager };
  if (hash === undefined) return script(source, LEAVE_REPOSITORY, USE_MACHINE, ASK_REGISTRY, INSTALL);
  // An installed copy cannot be checked against a tarball's digest.
  const rebuilt = REBUILT.get(`${manager}@${wanted}`);
  const [algorithm = '', digest = ''] = (rebuilt ?? hash).split('.');
  const caveat = rebuilt === undefined ? [] : [REBUILT_CAVEAT];
  return script({ ...source, algorithm, digest }, LEAVE_REPOSITORY, ...caveat, ASK_REGISTRY, PACK, CHECK_HASH, INSTALL);
}

export function downloadsManager({ manager, version, vendored }: Project): boolean {
  return vendored === undefined && (manager !== 'npm' || version !== undefined);
}

export function isBerry(yarnVersion: string | undefined): boolean {
  return yarnVersion !== undefined && !semver.intersects(yarnVersion, '<2.0.0-0', { includePrerelease: true });
}
