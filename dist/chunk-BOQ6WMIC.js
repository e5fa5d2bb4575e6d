import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/sandbox/loopback.ts
import { once } from "node:events";
import { connect } from "node:net";
async function connectLoopback(hostname, port) {
  const named = /^127\.|^\[/.test(hostname) ? [hostname.replace(/^\[|\]$/g, "")] : ["127.0.0.1", "::1"];
  let failure;
  for (const host of named) {
    const socket = connect({ host, port });
    try {
      await once(socket, "connect");
      return socket;
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

export {
  connectLoopback
};
