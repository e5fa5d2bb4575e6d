import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

export const server = createServer((_request, response) => response.end(readFileSync('public/index.html')));
server.listen(Number(process.env.PORT ?? 0), '127.0.0.1');
