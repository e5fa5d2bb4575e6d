import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/errors.ts
var UserError = class extends Error {
  name = "UserError";
  code;
  /** What to do about it. */
  help;
  place;
  constructor(code, message, help, place) {
    super(message);
    this.code = code;
    this.help = help;
    this.place = place;
  }
};
function messageOf(error) {
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}
function errnoOf(error) {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : void 0;
}
function placedMessage(error) {
  const message = messageOf(error);
  const place = error instanceof UserError ? error.place : void 0;
  const where = place && `${place.file}${place.line ? `:${place.line}` : ""}`;
  return where && !message.includes(where) ? `${where}: ${message}` : message;
}

export {
  UserError,
  messageOf,
  errnoOf,
  placedMessage
};
