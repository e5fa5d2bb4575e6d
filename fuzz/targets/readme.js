import assert from 'node:assert/strict';
import { isOutside } from '../../src/compose/load.ts';
import { planReadme } from '../../src/plan/readme/plan.ts';
import { loadScenarios } from '../../src/scenario/load.ts';
import { exampleProjects, treeOf, unlessRefused } from '../repository.js';

const [SCENARIO] = loadScenarios(undefined, { names: [], allow: ['env-save,install,service,build,test'] });

export const words = [
  ...'\n \n\n ```sh\n ```\n ```console\n ~~~ ` * _ [ ]( < <pre> <code> <details> <!-- | \\\n && $( ${ <<E :: ---- === \t'.split(
    ' ',
  ),
  ...'\n## Setup\n;\n### Windows\n;\n# Test\n;\n- ;\n1. ;\n> ;\n$ ;    ; ; # ; or '.split(';'),
  ...'cd ;git clone ;export ;source ;cp ;mkdir ;sudo ;npm install;make ;python -m venv '.split(';'),
  ...'docker run ;docker compose up ;-p 1:2 ;-e A=b ;\n== README.rst\n;\n== README.adoc\n'.split(';'),
];

export const seeds = () => [
  ...exampleProjects().filter((project) => project.includes('== README.md')),
  '## Setup\n\n1. Run `npm ci`, or:\n\n   ```console\n   $ git clone https://github.com/a/b\n   $ cd b && export A=1\n   $ npm test # all\n   ```\n== package.json\n{}',
  '# Install\n<pre>docker run -d -p 5432:5432 -e POSTGRES_PASSWORD=a postgres:16\ndocker compose up -d\nmake</pre>\n== compose.yml\nservices: {a: {image: redis}}',
  '== README.rst\nSetup\n=====\n\n.. code:: sh\n\n   python -m venv v\n   . v/bin/activate\n   pip install -e .\n\nThen::\n\n  pytest\n',
  '== README.adoc\n= Build\n\n[source,sh]\n----\nmvn install\n----\n',
  'See [setup](docs/setup.md).\n== docs/setup.md\n# Setup\n\n    cp .env.example .env\n    cargo build\n',
];

export function fuzz(input) {
  const tree = treeOf(input, 'README.md');
  const plan = unlessRefused(() => planReadme({ ...SCENARIO, readme: true }, tree, {}, undefined));
  for (const { directory, place, readme } of plan?.steps ?? []) {
    assert.ok(!isOutside(directory), `a step runs in ${directory}`);
    if (!readme || !place) continue;
    const lines = tree.read(place.file).split(/\r\n?|\n/).length;
    assert.ok(place.line >= 1 && place.line <= lines, `${place.file} has no line ${place.line}`);
  }
}
