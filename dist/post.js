import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  annotate,
  publishEvidence,
  publishSummary,
  readHandover,
  readWorkflow,
  reportPath
} from "./chunk-M3KKB6SJ.js";
import "./chunk-PQ34H3WD.js";
import "./chunk-XQXOW63E.js";
import "./chunk-NQNF25GO.js";
import {
  readRecord
} from "./chunk-KFJL5NK5.js";
import "./chunk-H6JYAJD5.js";
import {
  writeAtomically
} from "./chunk-VKX4HJ4X.js";
import {
  messageOf
} from "./chunk-IWETKDN2.js";
import "./chunk-VA35IVHB.js";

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
