// Run by cache.ts, in a folder of its own: `restore FILE PREFIX…` or `save FILE KEY`.
import { writeFileSync } from 'node:fs';
import { restoreCache, saveCache } from '@actions/cache';

const [verb, file = '', key = '', ...others] = process.argv.slice(2);
if (verb === 'save') await saveCache([file], key);
else writeFileSync('key', (await restoreCache([file], key, [key, ...others])) ?? '');
// The library leaves connections open.
process.exit();
