import { readFileSync } from 'node:fs';
import { interleave, ratio } from './statistics.js';
import { firstrun, project } from './workplace.js';

export async function output(pairs = 3) {
  const { whole, quarter } = await interleave(pairs, { whole: flood(1000), quarter: flood(250) });
  const times = (runs) => runs.map(({ ms }) => ms);
  return [
    { name: 'peak memory with 1 GB of output', values: whole.map(({ peak }) => peak), unit: ' MB', most: 200 },
    // Four times the bytes, with a tenth allowed for noise. Quadratic time would give 16.
    ratio('time for 1 GB of output, to 250 MB', times(whole), times(quarter), { most: 4.4 }),
  ];
}

function flood(megabytes) {
  const run = `head -c ${megabytes}000000 /dev/zero | tr '\\0' x`;
  const folder = project({ allow: ['script'], steps: [{ action: 'script', run }] });
  return async () => {
    let peak = 0;
    const onStart = (child) => {
      const timer = setInterval(() => (peak = Math.max(peak, peakOf(child.pid))), 10);
      child.on('exit', () => clearInterval(timer));
    };
    const { scenario } = await firstrun(folder, { onStart });
    return { ms: scenario.steps[0].durationMs, peak };
  };
}

function peakOf(pid) {
  const [, kibibytes = 0] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return (Number(kibibytes) * 1024) / 1e6;
}
