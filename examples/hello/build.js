import { mkdirSync, writeFileSync } from 'node:fs';
import ms from 'ms';

mkdirSync('public', { recursive: true });
writeFileSync('public/index.html', `<p>Hello. Sessions last ${ms(86_400_000, { long: true })}.</p>\n`);
