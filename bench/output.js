import { readFileSync } from 'node:fs';
import { interleave, ratio } from './statistics.js';
import { firstrun, project, remove, scratch, timed } from './workplace.js';

const SIZE = 1_000_000_000;
const LETTER = `head -c ${SIZE} /dev/zero | tr '\\0' x`;
const LINES = `head -c ${SIZE} <(yes "$(cat lines.txt)")`;

export async function output(pairs = 3) {
  const runs = await interleave(pairs, {
    letter: flood('script', LETTER),
    bareLetter: bare(LETTER),
    lines: flood('script', LINES),
    bareLines: bare(LINES),
    testLines: flood('test', LINES),
  });
  const against = (name, ours, theirs) =>
    ratio(
      `1 GB of ${name}, to cat into a file`,
      ours.map(({ ms }) => ms),
      theirs,
      { most: 4 },
    );
  const peaks = runs.letter.map(({ peak }, round) =>
    Math.max(peak, runs.lines[round].peak, runs.testLines[round].peak),
  );
  return [
    against('one letter', runs.letter, runs.bareLetter),
    against('coloured log lines', runs.lines, runs.bareLines),
    against('those lines in a test step', runs.testLines, runs.bareLines),
    { name: 'peak memory with 1 GB of output', values: peaks, unit: ' MB', most: 200 },
  ];
}

function logLines() {
  const paint = (code, text) => `\x1b[${code}m${text}\x1b[0m`;
  const lines = Array.from({ length: 600 }, (_, n) => {
    const message = [
      `${paint(32, '✓')} compiled src/components/button-${n}.test.ts in ${paint(33, `${n % 97} ms`)}`,
      `${paint(36, 'INFO')} GET https://shop.example.com/api/orders/${n * 7919}?page=2 200`,
      `${paint(33, 'WARN')} request 3f2b8c1e-77aa-4d09-b1c4-${100_000_000_000 + n} was slow, and is tried again`,
      `${paint(90, 'DEBUG')} read the settings of worker ${n} from the default profile`,
    ][n % 4];
    return `${paint(2, new Date(n * 1234).toISOString())} ${message}`;
  });
  return { 'lines.txt': lines.join('\n') };
}

function flood(action, run) {
  const folder = project({ allow: [action], steps: [{ action, run }] }, logLines());
  return async () => {
    let peak = 0;
    const onStart = (child) => {
      const timer = setInterval(() => (peak = Math.max(peak, peakOf(child.pid))), 10);
      child.on('exit', () => clearInterval(timer));
    };
    const { ms } = await firstrun(folder, { onStart });
    return { ms, peak };
  };
}

function bare(run) {
  return async () => {
    const cwd = scratch(logLines());
    const { ms } = await timed('bash', ['-c', `${run} | cat >output`], { cwd });
    remove(cwd);
    return ms;
  };
}

function peakOf(pid) {
  const [, kibibytes = 0] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kibibytes) * 1024) / 1e6;
}
