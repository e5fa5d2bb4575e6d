import { afterEach, expect, jest, test } from '@jest/globals';
import picocolors from 'picocolors';
import { LiveView } from '../../src/cli/live-view.ts';
import { aDenial, aScenario, aStep } from '../action/records.ts';

const step = aStep();
const scenario = aScenario();

afterEach(() => void jest.useRealTimers());

/** `screen` gives the lines that a terminal would show by now. */
function open({ live = false, verbose = false, several = false } = {}) {
  let written = '';
  const stream = { columns: 20, write: (text) => (written += text) };
  const print = (lines) => lines.forEach((line) => stream.write(`${line}\n`));
  const view = new LiveView({ stream, live, print, colors: picocolors.createColors(false) }, { verbose, several });
  const screen = () =>
    written.split('\x1b[').reduce((lines, piece, index) => {
      const [, count, command, text] = /^\??(\d*)([FJlh])(.*)$/s.exec(index === 0 ? `J${piece}` : piece);
      return command === 'F' ? lines.slice(0, -Number(count)) : [...lines, ...text.split('\n').filter(Boolean)];
    }, []);
  return { view, screen, show: (type, fields = {}) => view.show({ type, scenario, step, ...fields }) };
}

test('on a terminal one row follows the step, and goes when it ends', () => {
  jest.useFakeTimers();
  const { view, screen, show } = open({ live: true });
  show('scenario-start');
  jest.advanceTimersByTime(100);
  expect(screen()).toEqual([expect.stringMatching(/^ {2}. main: cloning acme\/app +$/)]);

  show('step-start');
  show('output', { text: 'first\na line that is wider than the terminal\n\n' });
  jest.advanceTimersByTime(2500);
  expect(screen()).toEqual([expect.stringMatching(/^ {2}. test 2s {2}a line that is wider$/)]);

  show('step-end');
  show('scenario-end');
  view.close();
  expect(screen()).toEqual(['  ✓ test  npm test (1.2s)']);
  expect(jest.getTimerCount()).toBe(0);
});

test('piped and verbose, output comes in whole lines under its scenario', () => {
  const { screen, show } = open({ verbose: true, several: true });
  show('progress', { message: 'Installing bubblewrap' });
  show('step-start');
  for (const text of ['one ', 'line\nno end']) show('output', { text });
  show('watchdog', { line: 'already in the output' });
  show('step-end');
  expect(screen()).toEqual([
    'Installing bubblewrap',
    '[main]  > test: npm test',
    '[main]  │ one line',
    '[main]  │ no end',
    '[main]  ✓ test  npm test (1.2s)',
  ]);
});

test('a flood of denials is cut off, and the watchdog is still heard', () => {
  const { screen, show } = open();
  for (let count = 0; count < 50; count++) show('denial', { connection: aDenial() });
  show('watchdog', { line: 'stopped' });
  expect(screen()).toEqual([...Array(20).fill('  ! test: denied cdn.example.com:443'), '  ! test: stopped']);
});
