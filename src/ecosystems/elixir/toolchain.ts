import { semver } from '../../process/libraries.ts';
import type { Tree } from '../../files/tree.ts';
import { listedTools, pinAt, readSemver } from '../common/version-files.ts';
import type { Pin, Toolchain } from '../toolchain.ts';
import { readMixFile, umbrellaOf, withApps } from './mix-file.ts';

const SET_UP_WITH = 'erlef/setup-beam';
const OTP_VERSION = `{ok, V} = file:read_file(filename:join([code:root_dir(), "releases", erlang:system_info(otp_release), "OTP_VERSION"])), io:put_chars(V), halt().`;
/** The newest Erlang for versions of Elixir that do not run on the usual one. */
const NEWEST_ERLANG = { '<1.14': 24, '1.14': 25, '1.15 - 1.16': 26 };

export const elixirToolchain: Toolchain = {
  name: 'elixir',
  title: 'Elixir',
  neededBy: ['mix'],
  program: 'elixir',
  // --version starts with Erlang's.
  versionArgs: ['--short-version'],
  brings: /^(?:mix|iex|elixirc)$/,
  setUpWith: SET_UP_WITH,
  readPin: (written) => ({ ...readSemver(written.replace(/-otp-\d+$/, '')), written }),
  pins(tree, directory) {
    const project = umbrellaOf(tree, directory) ?? readMixFile(tree, directory);
    return (project ? withApps(tree, project) : []).flatMap(({ file, elixir }) =>
      pinAt({ file, line: elixir?.line }, elixir?.written, readRequirement, 'elixir'),
    );
  },
  condaForge: {
    id: 'conda:elixir',
    // The runner's Erlang may be too old to load this build. The one that came with it then stands in.
    finish: `rm bin/elixir
cat >bin/elixir <<END
#!/bin/sh
erl -noshell -noinput -pa '$PWD/prefix/lib/elixir/lib/elixir/ebin' -eval 'halt(case code:load_file(elixir) of {module, _} -> 0; _ -> 1 end)' >/dev/null 2>&1 || {
  echo "The Erlang on PATH cannot run this Elixir, so the one that came with Elixir is used." >&2
  PATH='$PWD/prefix/lib/erlang/bin':\\$PATH
}
exec '$PWD/prefix/bin/elixir' "\\$@"
END
chmod +x bin/elixir`,
  },
};

export const erlangToolchain: Toolchain = {
  name: 'erlang',
  title: 'Erlang',
  neededBy: ['mix'],
  program: 'erl',
  versionArgs: ['-noshell', '-eval', OTP_VERSION],
  brings: /^(?:erlc|escript|epmd|dialyzer)$/,
  setUpWith: SET_UP_WITH,
  series: 1,
  // Patches have a fourth number.
  readPin: (written) => ({ ...readSemver(/^\d+\.\d+\.\d+(?=\.)/.exec(written)?.[0] ?? written), written }),
  pins: impliedErlang,
  // The one release that Elixir 1.17 to 1.20 all support.
  usual: () => '27',
  condaForge: { id: 'conda:erlang' },
};

/** Reads a requirement of Elixir's `Version`, in which `~> 1.15` allows 1.16, and `~> 1.15.0` does not. */
function readRequirement(written: string): Pick<Pin, 'written' | 'range'> {
  const range = written
    .replace(/(\d)-[\w.]+/g, '$1')
    .replace(/~> ?(\d+\.\d+)(?![.\d])/g, '^$1')
    .replaceAll('==', '=')
    .replaceAll(' and ', ' ')
    .replaceAll(' or ', ' || ');
  return { written, range: semver.validRange(range) ?? undefined };
}

function impliedErlang(tree: Tree, directory: string): Pin[] {
  const listed = listedTools(tree, directory);
  const elixir = listed.find(({ name }) => name === 'elixir');
  if (elixir === undefined || listed.some(({ name }) => name === 'erlang')) return [];
  const version = semver.coerce(elixir.written) ?? '';
  const newest = Object.entries(NEWEST_ERLANG).find(([range]) => semver.satisfies(version, range))?.[1];
  const written = /-otp-(\d+)$/.exec(elixir.written)?.[1] ?? (newest === undefined ? undefined : `<=${newest}`);
  return pinAt(elixir.place, written, readSemver, 'elixir');
}
