import { register } from 'node:module';

// Runs inside the network namespace, and starts and calls what the test asks for.
register('./act-hooks.js', import.meta.url);

const services = [];

const operations = {
  async start(url, name, args) {
    const service = await (await import(url))[name](...args);
    return { index: services.push(service) - 1, url: service.url, port: service.port };
  },
  call: (index, method, args) => services[index][method](...args),
  read: (index, property) => services[index][property],
};

process.on('message', async ({ id, operation, args }) => {
  try {
    const value = await operations[operation](...args);
    if (process.connected) process.send({ id, value });
  } catch (error) {
    if (process.connected) process.send({ id, error: error.stack ?? String(error) });
  }
});

process.on('disconnect', async () => {
  await Promise.allSettled(services.map(async (service) => service.close()));
  process.exit();
});
