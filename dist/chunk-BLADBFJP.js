import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/providers/fakes/route.ts
import { createHash } from "node:crypto";
var BadRequest = class extends Error {
};
var TEXT = "This is a fake reply from Firstrun.";
var MOST_NUMBERS = 2 ** 22;
function pieces(text) {
  return text.split(/(?= )/);
}
function events(items, named = false) {
  const body = items.map((item) => {
    if (typeof item === "string") return `data: ${item}

`;
    return `${named ? `event: ${String(item.type)}
` : ""}data: ${JSON.stringify(item)}

`;
  });
  return { status: 200, headers: { "content-type": "text/event-stream" }, body: body.join("") };
}
function fieldsOf(value) {
  return typeof value === "object" && value !== null ? value : {};
}
function textIn(body, key) {
  const value = body[key];
  if (typeof value !== "string" || value === "") throw new BadRequest(`\`${key}\` is missing`);
  return value;
}
function listIn(body, key) {
  const value = body[key];
  if (!Array.isArray(value) || value.length === 0) throw new BadRequest(`\`${key}\` must be a list with entries`);
  return value;
}
function tokens(input) {
  return Math.ceil(JSON.stringify(input ?? "").length / 4);
}
function embed(input, dimensions, batch = 1) {
  const size = typeof dimensions === "number" ? dimensions : 0;
  if (!Number.isInteger(size) || size < 1 || size > 4096) throw new BadRequest("dimensions must be from 1 to 4096");
  if (size * batch > MOST_NUMBERS) throw new BadRequest("too many embeddings for one request");
  const bytes = createHash("shake256", { outputLength: size }).update(JSON.stringify(input ?? "")).digest();
  const values = Float32Array.from(bytes, (byte) => byte - 127.5);
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

export {
  BadRequest,
  TEXT,
  pieces,
  events,
  fieldsOf,
  textIn,
  listIn,
  tokens,
  embed
};
