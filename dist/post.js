import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  annotate,
  publishEvidence,
  publishSummary,
  readHandover,
  readWorkflow,
  reportPath
} from "./chunk-22VEOBZV.js";
import {
  readRecord,
  writeAtomically
} from "./chunk-625HOPFY.js";
import {
  messageOf
} from "./chunk-IWETKDN2.js";
import "./chunk-QYPOJUO4.js";
import "./chunk-NQNF25GO.js";
import "./chunk-LQK3ML4U.js";

// src/action/post.ts
import { existsSync, rmSync } from "node:fs";
try {
  await finishUp(process.env);
} catch (error) {
  annotate({ level: "warning", title: "Firstrun could not finish up", message: messageOf(error) });
}
async function finishUp(env) {
  const handover = readHandover();
  if (!handover) return;
  if (!handover.uploaded && existsSync(reportPath(handover))) {
    const record = readRecord(handover.stateDir, handover.runId);
    writeAtomically(reportPath(handover), `${JSON.stringify(record, null, 2)}
`);
    if (!handover.summarised) await publishSummary(record, handover);
    await publishEvidence(record, handover, readWorkflow(env));
  }
  rmSync(handover.fetchFolder, { recursive: true, force: true });
}
