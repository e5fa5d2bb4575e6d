"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/sandbox/bridge-main.ts
var bridge_main_exports = {};
module.exports = __toCommonJS(bridge_main_exports);
var import_node_dgram = require("node:dgram");
var import_node_events2 = require("node:events");
var import_node_net2 = require("node:net");

// src/errors.ts
function errnoOf(error) {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : void 0;
}

// src/sandbox/loopback.ts
var import_node_events = require("node:events");
var import_node_net = require("node:net");
async function connectLoopback(hostname, port) {
  const named = /^127\.|^\[/.test(hostname) ? [hostname.replace(/^\[|\]$/g, "")] : ["127.0.0.1", "::1"];
  let failure;
  for (const host of named) {
    const socket = (0, import_node_net.connect)({ host, port });
    try {
      await (0, import_node_events.once)(socket, "connect");
      return socket;
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

// src/sandbox/bridge-main.ts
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
void bindAll();
async function bindAll() {
  const dns = (0, import_node_dgram.createSocket)("udp4").bind(53, "127.0.0.1");
  await (0, import_node_events2.once)(dns, "listening");
  await handOver({ type: "dns" }, dns);
  for (const port of process.argv.slice(2)) {
    const server = (0, import_node_net2.createServer)().listen({ port: Number(port), backlog: 4096 });
    await (0, import_node_events2.once)(server, "listening");
    await handOver({ type: "server" }, server);
  }
  await handOver({ type: "ready", pid: process.pid });
}
function handOver(message, handle) {
  return new Promise((resolve, reject) => {
    process.send?.(message, handle, {}, (error) => {
      handle?.close();
      if (error) reject(error);
      else resolve();
    });
  });
}
