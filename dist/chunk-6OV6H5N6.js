import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/providers/answer.ts
var MAX_BODY_BYTES = 2e7;
function json(value, status = 200) {
  return { status, headers: { "content-type": "application/json" }, body: JSON.stringify(value) };
}
function refusal(status, message) {
  const answer = json({ type: "error", error: { type: "firstrun_error", code: status, message } }, status);
  return { ...answer, headers: { ...answer.headers, "x-should-retry": "false", "stripe-should-retry": "false" } };
}
function send(response, { status, headers, body }) {
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) {
    if (value !== void 0 && !/^(?:content-length|transfer-encoding)$/i.test(name)) response.setHeader(name, value);
  }
  response.end(body);
}
function readBody(message) {
  return new Promise((resolve, reject) => {
    const chunks = [];
    let size = 0;
    message.on("data", (chunk) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) return void chunks.push(chunk);
      chunks.length = 0;
      resolve(void 0);
    });
    message.on("end", () => resolve(Buffer.concat(chunks))).on("error", reject);
    message.on("close", () => reject(new Error("the connection closed early")));
  });
}
function pathOf({ url = "/" }) {
  return url.replace(/[?#].*/s, "");
}

export {
  MAX_BODY_BYTES,
  json,
  refusal,
  send,
  readBody,
  pathOf
};
