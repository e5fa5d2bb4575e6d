import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import { renderHtml } from '../../src/report/html.ts';
import { aDenial, aRecord, aScenario, aStep } from '../action/records.ts';
import { scratch } from '../support/scratch.ts';
import { describeWith } from '../support/tools.ts';
import { recordSaying } from './records.ts';

const QUIET = ['--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'];
const OFFLINE = ['--disable-background-networking', '--disable-component-update'];
const LOGS = { 'main/logs/build.log': 'one needle (x)\n', 'main/logs/test.log': 'Needle two\nneedle three\n' };
const FAILED = aRecord([
  aScenario({
    verdict: 'failed',
    reason: 'Step "test" was denied a host.',
    failure: { kind: 'policy', evidence: 'four denials' },
    connections: [aDenial({ help: 'allow the host' })],
    steps: [
      aStep({ id: 'build', log: 'main/logs/build.log', startedAt: '2026-01-01T00:00:00.000Z', durationMs: 1000 }),
      aStep({
        status: 'failed',
        log: 'main/logs/test.log',
        startedAt: '2026-01-01T00:00:01.000Z',
        durationMs: 3000,
        timeline: [
          { type: 'denial', target: 'cdn.example.com:443', atMs: 1000 },
          { type: 'pause', target: 'cdn.example.com:443', atMs: 1000, durationMs: 1000 },
        ],
      }),
    ],
  }),
]);

test('logs are bounded, keep their head and tail, and the failing step is served first', () => {
  const steps = Array.from({ length: 9 }, (_, n) =>
    aStep({ log: `main/logs/${n}.log`, status: n < 8 ? 'passed' : 'failed' }),
  );
  const files = steps.map(({ log }, n) => [log, `head-${n}\n${'<界> line\n'.repeat(40_000)}tail-${n}\n`]);
  const page = renderHtml(aRecord([aScenario({ verdict: 'failed', steps })]), scratch(Object.fromEntries(files)));
  expect(Buffer.byteLength(page)).toBeLessThan(1_050_000);
  const [first] = /<pre tabindex[^]*?<\/pre>/.exec(page);
  expect(Buffer.byteLength(first)).toBeLessThan(201_000);
  expect(first).toMatch(/head-8[^]*KB cut from this page[^]*tail-8/);
  expect(page).toContain('Left out, to keep this page small.');
});

test('it says when a log is only a tail or is gone, and reads none outside the run', () => {
  const folder = scratch({ 'run/main/tails/a.log': 'the end', 'outside.log': 'not ours' });
  const steps = [aStep({ log: 'main/logs/a.log' }), aStep({ log: '../outside.log' })];
  const page = renderHtml(aRecord([aScenario({ steps })]), join(folder, 'run'));
  expect(page).toMatch(/Only the end of this log was kept[^]*the end[^]*no longer in the evidence/);
  expect(page).not.toContain('not ours');
});

describeWith(['chromium'], 'in a browser', () => {
  let browser;
  beforeAll(async () => {
    const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
    browser = await chromium.launch({ executablePath, args: [...QUIET, ...OFFLINE] });
  });
  afterAll(() => browser?.close());

  async function open(record, files, options = {}) {
    const folder = scratch(files);
    writeFileSync(join(folder, 'report.html'), renderHtml(record, folder));
    const page = await browser.newPage({ offline: true, ...options });
    const seen = { requests: [], errors: [] };
    page.on('request', (request) => seen.requests.push(request.url()));
    page.on('console', (message) => seen.errors.push(message.text()));
    page.on('pageerror', (error) => seen.errors.push(error.message));
    await page.goto(pathToFileURL(join(folder, 'report.html')).href);
    return { page, ...seen };
  }

  test('the story comes first, and marks stand where they happened', async () => {
    const { page, requests, errors } = await open(FAILED, LOGS);
    const story = await page.locator('section').first().innerText();
    expect(story).toMatch(/main failed[^]*was denied a host[^]*a policy denial: four denials[^]*allow the host/);
    const [track, pause] = await Promise.all(
      ['.bar', 'rect.pause'].map((css) => page.locator(css).last().boundingBox()),
    );
    expect((pause.x - track.x) / track.width).toBeCloseTo(0.5);
    expect(pause.width / track.width).toBeCloseTo(0.25);
    expect(requests).toEqual([page.url()]);
    expect(errors).toEqual([]);
  });

  test('the logs can be searched by keyboard', async () => {
    const { page } = await open(FAILED, LOGS);
    const count = () => page.locator('output').innerText();
    const build = page.locator('.log pre', { hasText: 'one needle' });
    await page.keyboard.type('/needle');
    expect(await count()).toBe('1 of 3');
    await page.keyboard.press('Enter');
    expect(await count()).toBe('2 of 3');
    await page
      .locator('.log')
      .last()
      .evaluate((details) => details.removeAttribute('open'));
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect(await count()).toBe('3 of 3');
    expect(await build.locator('mark.current').isVisible()).toBe(true);
    await page.getByRole('button', { name: 'Previous' }).press('Enter');
    expect(await count()).toBe('2 of 3');
    await page.getByRole('searchbox').fill('(x');
    expect(await count()).toBe('1 of 1');
    await page.getByRole('searchbox').fill('.*');
    expect(await count()).toBe('No matches');
    expect(await build.textContent()).toBe(LOGS['main/logs/build.log']);
  });

  test('it reads without JavaScript, and in the dark', async () => {
    const { page } = await open(FAILED, LOGS, { javaScriptEnabled: false, colorScheme: 'dark' });
    expect(await page.getByText('Needle two').isVisible()).toBe(true);
    expect(await page.locator('#search').isVisible()).toBe(false);
    await page.locator('.log summary').last().press('Enter');
    expect(await page.getByText('one needle').isVisible()).toBe(true);
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const dark = await background();
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await background()).not.toBe(dark);
  });

  test('markup in a record stays text, and long words fit a phone', async () => {
    const text = `"'></pre></title></script><b id="added">&amp;<!--${'w'.repeat(300)}`;
    const tags = '[...document.querySelectorAll("*")].map((one) => one.tagName + one.getAttributeNames())';
    const plain = await open(recordSaying('plain'), { 'main/logs/step.log': 'plain' });
    const viewport = { width: 360, height: 700 };
    const { page, errors } = await open(recordSaying(text), { 'main/logs/step.log': text }, { viewport });
    expect(await page.evaluate(tags)).toEqual(await plain.page.evaluate(tags));
    expect(await page.locator('.reason').textContent()).toBe(text);
    expect(await page.locator('.log pre').textContent()).toBe(text);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    expect(errors).toEqual([]);
  });

  test("the page's policy refuses a script that is not its own", async () => {
    const { page } = await open(FAILED, LOGS);
    await page.evaluate(
      `document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }))`,
    );
    expect(await page.title()).toContain('Firstrun failed');
  });
});
