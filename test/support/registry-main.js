// Verdaccio, run by registry.ts. It reports its port, and ends with its parent.
import { runServer } from 'verdaccio';

process.on('disconnect', () => process.exit());
process.once('message', async ({ config, token }) => {
  const server = await runServer(config);
  const [app] = server.listeners('request');
  // Verdaccio only knows tokens that it issued, so the test's own token is checked in front of it.
  server.removeAllListeners('request').on('request', (request, response) => {
    const allowed = !token || request.method === 'PUT' || request.headers.authorization === `Bearer ${token}`;
    if (!allowed && /^\/(@|%40)private(\/|%2f)/i.test(request.url)) {
      response.writeHead(401, { 'content-type': 'application/json' }).end('{"error":"authorization required"}');
      return;
    }
    delete request.headers.authorization;
    app(request, response);
  });
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
});
