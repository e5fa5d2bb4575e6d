import assert from 'node:assert/strict';
import { splitWords } from '../../src/compose/container.ts';
import { classifyCommand } from '../../src/plan/classify.ts';
import { listCalls } from '../../src/shell/calls.ts';
import { failuresThatCount } from '../../src/shell/exit-code.ts';
import { plainWords } from '../../src/shell/plain-words.ts';
import { quote } from '../../src/text/shell-quote.ts';
import { treeOf, unlessRefused } from '../repository.js';

export const words = [
  ..."$( ) ${ } $(( )) [[ ]] (( <( <<E <<< ` ' \" $' \\ && || | & ; ;; ! { :- $@ $1 * @( a=( f() \n".split(' '),
  ...'if then elif fi for in do done while case esac function coproc select time cd shift exit set -e -o -c -- -C'
    .concat(' eval env sudo timeout xargs sh npm npx yarn pnpm run install make uv pip cargo go mvn gradle bundle')
    .split(' ')
    .map((word) => `${word} `),
];

export const seeds = () => [
  'A=1 npm ci && (cd web; npm run "b c") || echo \'no\' | tee log &',
  'set -eo pipefail\nf() { case "$1" in a*|b) shift 1; env -C x "$@";; esac; }\nf a make "${B:-c}"\n',
  'if [ -f a ]; then cat <<E\n$(pip install x)\nE\nelse for i in 1; do sh -c "exit $i"; done; fi',
  'sh a.sh 1\n== a.sh\ncd "$(dirname "$0")"; npm test\n== package.json\n{"scripts":{"test":"run-p a:*","a:b":"vite"}}',
  'make -C . all\n== Makefile\nA = b\nall: $(A)\n\t@$(MAKE) b\nb:\n\tuv sync\n',
];

export function fuzz(input) {
  const tree = treeOf(input, 'setup.sh');
  const text = tree.read('setup.sh') ?? '';
  unlessRefused(() => classifyCommand(text, '.', tree));
  failuresThatCount(text);

  const plain = plainWords(text);
  if (plain) assert.deepEqual(plain, splitWords(text));
  // Carriage returns and very long words are changed on purpose.
  const word = text.replaceAll('\r', '').slice(0, 1000);
  assert.deepEqual(
    listCalls(`run ${quote(word)}`, '.').map(({ words }) => words),
    [['run', word]],
  );
}
