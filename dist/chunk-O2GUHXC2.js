import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  storageError
} from "./chunk-QQ7BEXV2.js";
import {
  PATCH_FILE
} from "./chunk-D6XLZZAV.js";
import {
  openTree
} from "./chunk-FXBQ56RD.js";
import {
  writeAtomically
} from "./chunk-5FBRBKHS.js";
import {
  plainText
} from "./chunk-BV2PMW53.js";
import {
  formatSize
} from "./chunk-VRRZHHAU.js";
import {
  UserError
} from "./chunk-IWETKDN2.js";

// src/patch/store.ts
import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";

// src/patch/redact.ts
var SIGNS = ["+", "-"];
var LEFT_OUT = "[Firstrun left out this change, which holds a secret.]\n";
function redactSection(section, redactor) {
  if (!holdsSecret(section, redactor)) return { text: section, redacted: false };
  const bare = withoutContext(section);
  const secretLines = changedSecretLines(section, redactor);
  if (secretLines.size === 0 && !holdsSecret(bare, redactor)) return { text: bare, redacted: false };
  const decoded = asUtf8(section.replace(/\nindex [^\n]*/, ""));
  const [header, body] = parts(decoded);
  const masked = asBytes(redactor.redact(header) + maskRuns(body, redactor));
  const isText = !body.includes("\0") && !body.includes("\uFFFD");
  const isSafe = isText && !holdsSecret(masked, redactor) && !masked.split("\n").some((line) => secretLines.has(line));
  const bodiless = asBytes(redactor.clean(header)) + LEFT_OUT;
  return { text: isSafe ? masked : holdsSecret(bodiless, redactor) ? LEFT_OUT : bodiless, redacted: true };
}
function holdsSecret(section, redactor) {
  const sides = SIGNS.map((sign) => textOf(sideOf(section, sign)));
  const readings = [section, ...sides].flatMap((bytes) => [bytes, asUtf8(bytes), plainText(asUtf8(bytes))]);
  return [...new Set(readings)].some((text) => redactor.redact(text) !== text);
}
function changedSecretLines(section, redactor) {
  return new Set(
    SIGNS.flatMap((sign) => {
      const lines = sideOf(section, sign);
      const spared = new Set(redactor.redact(textOf(lines)).split("\n"));
      return lines.filter((line) => line.startsWith(sign) && !spared.has(line.slice(1)));
    })
  );
}
function sideOf(section, sign) {
  return parts(section)[1].split("\n").filter((line) => line.startsWith(sign) || line.startsWith(" "));
}
function textOf(lines) {
  return lines.map((line) => line.slice(1)).join("\n");
}
function maskRuns(body, redactor) {
  const runs = [];
  for (const line of body.split("\n").slice(0, -1)) {
    const sign = line.charAt(0);
    if (runs.at(-1)?.sign !== sign) runs.push({ sign, lines: [] });
    runs.at(-1)?.lines.push(line.slice(1));
  }
  return runs.map(({ sign, lines }) => `${sign}${redactor.redact(lines.join("\n")).replaceAll("\n", `
${sign}`)}
`).join("");
}
function withoutContext(section) {
  const [header, body] = parts(section);
  const out = [header];
  let [before, after] = [0, 0];
  let lines = [];
  const flush = () => {
    const [removed, added] = ["-", "+"].map((sign) => lines.filter((line) => line.startsWith(sign)).length);
    const range = (start, count) => `${count === 0 ? start - 1 : start},${count}`;
    if (lines.length > 0) out.push(`@@ -${range(before, removed)} +${range(after, added)} @@
${lines.join("\n")}
`);
    [before, after, lines] = [before + removed, after + added, []];
  };
  for (const line of body.split("\n")) {
    if (/^[-+]/.test(line) || line.startsWith("\\") && lines.length > 0) {
      lines.push(line);
      continue;
    }
    flush();
    const [, from, to] = /^@@ -(\d+)\S* \+(\d+)/.exec(line) ?? [];
    [before, after] = from ? [Number(from) || 1, Number(to) || 1] : [before + 1, after + 1];
  }
  return out.join("");
}
function parts(section) {
  const at = section.indexOf("\n@@ ") + 1 || section.length;
  return [section.slice(0, at), section.slice(at)];
}
function asUtf8(bytes) {
  return Buffer.from(bytes, "latin1").toString();
}
function asBytes(text) {
  return Buffer.from(text).toString("latin1");
}

// src/patch/store.ts
var MOST_PATCH_BYTES = 5e6;
var BY_HAND = "Run it again with --keep, and copy the files from the work folder.";
function savePatch(runDir, scenario, diff, redactor) {
  const cut = diff.length > MOST_PATCH_BYTES;
  const sections = diff.toString("latin1").split(/(?<=\n)(?=diff --git )/).slice(0, cut ? -1 : void 0).map((section) => redactSection(section, redactor));
  const content = Buffer.from(sections.map(({ text }) => text).join(""), "latin1");
  const file = `${scenario}/${PATCH_FILE}`;
  try {
    mkdirSync(join(runDir, scenario), { recursive: true });
    writeAtomically(join(runDir, file), content);
  } catch (error) {
    throw storageError(runDir, error);
  }
  const redacted = sections.some((section) => section.redacted);
  return { file, bytes: content.length, sha256: digest(content), cut, redacted };
}
function loadPatch(runDir, { name, patch, verdict }) {
  if (patch === void 0) {
    const help = verdict === "planned" ? "A plan changes nothing. Use `firstrun run`." : "None is saved where no command ran, after a crash or a cancellation, where a step removed .git, or by an older Firstrun.";
    throw new UserError("no-patch", `The scenario ${name} has no patch.`, help);
  }
  if (patch.cut) {
    const message = `The patch of ${name} was cut, as it is larger than ${formatSize(MOST_PATCH_BYTES)}.`;
    throw new UserError("patch-cut", message, `Add generated files to .gitignore. Or: ${BY_HAND}`);
  }
  if (patch.redacted) {
    const message = `The patch of ${name} was redacted: a changed file holds a secret, or what looks like one.`;
    throw new UserError("patch-redacted", message, `Have the steps write secrets to ignored files. Or: ${BY_HAND}`);
  }
  const content = openTree(runDir).readBytes(`${name}/${PATCH_FILE}`, 2 * MOST_PATCH_BYTES);
  if (content === void 0)
    throw new UserError("pruned-run", `The patch of ${name} is no longer in the evidence.`, "Run it again.");
  if (digest(content) !== patch.sha256) {
    const message = `The patch of ${name} does not match the sha256 in its record, so it was changed after the run.`;
    throw new UserError("corrupt-evidence", message, "Run it again.");
  }
  return content;
}
function digest(content) {
  return createHash("sha256").update(content).digest("hex");
}

export {
  MOST_PATCH_BYTES,
  savePatch,
  loadPatch
};
