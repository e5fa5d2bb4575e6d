import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import * as compose from '../../src/compose/limits.ts';
import { MAX_RANGE_LENGTH } from '../../src/ecosystems/common/version-range.ts';
import { MAX_DIRECTIVES } from '../../src/ecosystems/go/module-file.ts';
import { MAX_INCLUDES } from '../../src/ecosystems/make/makefile.ts';
import * as lockfile from '../../src/ecosystems/node/lockfile/json.ts';
import * as yamlLockfile from '../../src/ecosystems/node/lockfile/yaml.ts';
import * as requirements from '../../src/ecosystems/python/requirements.ts';
import { MAX_UNPACKED_BYTES } from '../../src/ecosystems/rust/review/archive.ts';
import { MAX_CRATE_BYTES } from '../../src/ecosystems/rust/review/registry.ts';
import * as env from '../../src/envfile/save.ts';
import * as glob from '../../src/files/glob.ts';
import * as files from '../../src/files/limits.ts';
import * as metered from '../../src/files/metered.ts';
import * as search from '../../src/files/search.ts';
import { MAX_KEY_DOTS } from '../../src/files/toml.ts';
import * as yaml from '../../src/files/yaml.ts';
import { MAX_FIXES } from '../../src/fix/apply.ts';
import { MAX_EDITS } from '../../src/fix/rewrite.ts';
import { LIMITS as artifacts } from '../../src/github/client.ts';
import { MAX_BOUNDS, MAX_TOOLS } from '../../src/machine/needs.ts';
import * as client from '../../src/network/client.ts';
import * as configure from '../../src/ecosystems/cmake/configure.ts';
import { MAX_PRESETS } from '../../src/ecosystems/cmake/presets.ts';
import { MAX_IMPORTS } from '../../src/ecosystems/dotnet/project-file.ts';
import * as solution from '../../src/ecosystems/dotnet/solution.ts';
import { MAX_SCRIPTS } from '../../src/ecosystems/gradle/build.ts';
import { MAX_MODULES } from '../../src/ecosystems/maven/pom.ts';
import * as gemfile from '../../src/ecosystems/ruby/gemfile.ts';
import * as finding from '../../src/plan/find-projects.ts';
import { MAX_PROJECTS } from '../../src/plan/projects.ts';
import * as classify from '../../src/plan/classify.ts';
import * as readme from '../../src/plan/readme/limits.ts';
import { MAX_VARIABLES } from '../../src/plan/services/variables.ts';
import { MAX_WORKFLOWS } from '../../src/plan/services/workflows.ts';
import * as devcontainer from '../../src/resources/devcontainer/definition.ts';
import { MAX_SUBMODULES } from '../../src/resources/git/submodules.ts';
import * as follow from '../../src/review/follow.ts';
import * as scenario from '../../src/scenario/limits.ts';
import * as source from '../../src/scenario/source.ts';
import { MAX_SERVICES } from '../../src/services/service.ts';
import * as shell from '../../src/shell/calls.ts';
import { MAX_SUBSTITUTIONS } from '../../src/shell/parse.ts';
import { MAX_SCRIPT_BYTES } from '../../src/shell/wrappers.ts';
import { parseSize } from '../../src/text/units.ts';

/** How each row starts, in the page's order. */
const ROWS = [
  ['Nesting of JSON', files.MAX_NESTING],
  ['Values in a JSON file', files.MAX_PARTS],
  ['A string in', files.MAX_VALUE_LENGTH],
  ['Pieces of YAML', yaml.MAX_TOKENS],
  ['Dots in', MAX_KEY_DOTS],
  ['YAML anchors', yaml.MAX_ALIASES],
  ['What YAML aliases', yaml.MAX_EXPANSION],
  ['Size of the scenario file', source.MAX_BYTES],
  ['Lines and commas', scenario.MAX_VALUES],
  ['Scenarios', scenario.MAX_SCENARIOS],
  ['Steps', scenario.MAX_STEPS],
  ['Services of a scenario', MAX_SERVICES],
  ['Characters of all distinct', scenario.MAX_PATTERN_CHARACTERS],
  ['A lockfile', files.MAX_FILE_BYTES],
  ['Keys and items', yamlLockfile.MAX_ENTRIES],
  ['Packages', files.MAX_PACKAGES],
  ['Maps and lists', lockfile.MAX_COLLECTIONS],
  ['YAML documents', yamlLockfile.MAX_DOCUMENTS],
  ['A manifest', files.MAX_MANIFEST_BYTES],
  ["A manager's settings", files.MAX_SETTINGS_BYTES],
  ['Manifests and settings', metered.MAX_TOTAL_BYTES],
  ['Look-ups', metered.MAX_LOOKUPS],
  ['Characters of a version range', MAX_RANGE_LENGTH],
  ['Bounds', MAX_BOUNDS],
  ['Requirements', requirements.MAX_LINES],
  ['Directives', MAX_DIRECTIVES],
  ['Tags in an XML', files.MAX_PACKAGES],
  ['Modules of a Maven', MAX_MODULES],
  ['Scripts of a Gradle', MAX_SCRIPTS],
  ['Lines of a Gemfile', gemfile.MAX_LINES],
  ['Projects of a .NET', solution.MAX_PROJECTS],
  ['Imports of a .NET', MAX_IMPORTS],
  ['A CMake file', configure.MAX_FILE_BYTES],
  ['CMake commands', configure.MAX_STATEMENTS],
  ['CMake presets', MAX_PRESETS],
  ['Tools that the scenario and the version files list', MAX_TOOLS],
  ['Workspace globs', search.MAX_GLOBS],
  ['Characters of a glob', glob.MAX_GLOB_LENGTH],
  ['Alternatives', glob.MAX_ALTERNATIVES],
  ['Folders', search.MAX_FOLDERS],
  ['Projects that one scenario runs', MAX_PROJECTS],
  ['Depth of the search', finding.MAX_PROJECT_DEPTH],
  ['Folders that it searches', finding.MAX_SEARCHED_FOLDERS],
  ['Submodules', MAX_SUBMODULES],
  ['An env template', env.MAX_BYTES],
  ['Variables of an env file', MAX_VARIABLES],
  ['Workflows in which', MAX_WORKFLOWS],
  ['`devcontainer.json`', devcontainer.MAX_BYTES],
  ['Pieces of shell syntax', shell.MAX_NODES],
  ['Substitutions', MAX_SUBSTITUTIONS],
  ['What each of those', shell.SUBSTITUTION_WEIGHT],
  ['A script or Makefile', follow.MAX_CODE_BYTES],
  ['Calls deep that the [allowlist]', classify.MAX_DEPTH],
  ['Commands that the allowlist', classify.MAX_CHARACTERS],
  ['Calls deep that a review', follow.MAX_DEPTH],
  ['Commands that a review', follow.MAX_EFFECTS],
  ['Text of those commands', follow.MAX_CHARACTERS],
  ['Files that a review', follow.MAX_FILES],
  ['Makefiles', MAX_INCLUDES],
  ['Size of the README', readme.MAX_BYTES],
  ['Nesting of lists', readme.MAX_NESTING],
  ['Shell code', readme.MAX_COMMAND_BYTES],
  ['Commands in all', readme.MAX_COMMANDS],
  ['Setup commands', readme.MAX_STEPS],
  ['Commands that need containers', readme.MAX_STARTUPS],
  ['Size of a Compose file', compose.MAX_BYTES],
  ['Files of a project', compose.MAX_FILES],
  ['Services in a project', compose.MAX_CONTAINERS],
  ["Entries in a service's", compose.MAX_PORTS],
  ['Depth of `extends`', compose.MAX_EXTENDS],
  ['What variables add', compose.MAX_INTERPOLATED],
  ['Init scripts', compose.MAX_INIT_SCRIPTS],
  ["A registry's answer", client.MAX_BYTES],
  ['A crate', MAX_CRATE_BYTES],
  ['A crate, unpacked', MAX_UNPACKED_BYTES],
  ['`report.json`', files.MAX_FILE_BYTES],
  ["An artifact's archive", artifacts.archiveBytes],
  ['The artifacts of one report', artifacts.bytes],
  ['Entries', artifacts.entries],
  ['Fixes', MAX_FIXES],
  ['Edits', MAX_EDITS],
];

test('docs/limits.md states the limits that the code has', () => {
  const rows = [...readFileSync('docs/limits.md', 'utf8').matchAll(/^\| (.+) \| (\d\S*) \|$/gm)];
  const stated = rows.map(([, what, figure], index) => [
    what.slice(0, ROWS[index]?.[0].length),
    parseSize(figure) ?? Number(figure.replaceAll(',', '')),
  ]);
  expect(stated).toEqual(ROWS);
  expect(MAX_SCRIPT_BYTES).toBe(follow.MAX_CODE_BYTES);
});
