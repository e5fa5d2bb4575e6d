import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  connectLoopback
} from "./chunk-BOQ6WMIC.js";
import {
  errnoOf
} from "./chunk-IWETKDN2.js";
import "./chunk-VA35IVHB.js";

// src/sandbox/bridge-main.ts
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
process.on("disconnect", () => process.exit());
process.on("message", ({ id, hostname, port }) => {
  connectLoopback(hostname, port).then(
    (socket) => process.send?.(
      { type: "connected", id },
      socket.on("error", () => void 0)
    ),
    (error) => process.send?.({ type: "connected", id, error: errnoOf(error) })
  );
});
var dns = createSocket("udp4").bind(53, "127.0.0.1");
await once(dns, "listening");
await handOver({ type: "dns" }, dns);
for (const port of process.argv.slice(2)) {
  const server = createServer().listen({ port: Number(port), backlog: 4096 });
  await once(server, "listening");
  await handOver({ type: "server" }, server);
}
await handOver({ type: "ready", pid: process.pid });
function handOver(message, handle) {
  return new Promise((resolve, reject) => {
    process.send?.(message, handle, {}, (error) => {
      handle?.close();
      if (error) reject(error);
      else resolve();
    });
  });
}
