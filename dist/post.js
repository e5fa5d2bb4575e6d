import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  pruneStore
} from "./chunk-BSV5256W.js";
import {
  annotate,
  publishEvidence,
  publishSummary,
  readHandover,
  readWorkflow,
  reportPath,
  writeReports
} from "./chunk-LL4EJFAU.js";
import "./chunk-PQ34H3WD.js";
import "./chunk-BPAWOXE7.js";
import "./chunk-NQNF25GO.js";
import "./chunk-KYILMRMS.js";
import "./chunk-ZKNCT3D6.js";
import "./chunk-5CYPY2X2.js";
import {
  readRecord,
  runDirectory
} from "./chunk-OTV27O5Z.js";
import "./chunk-TJ7BPP5H.js";
import "./chunk-BV2PMW53.js";
import "./chunk-SIXZLVWQ.js";
import {
  messageOf
} from "./chunk-IWETKDN2.js";
import "./chunk-WLMSP3Q2.js";
import "./chunk-26BOWOST.js";
import "./chunk-G4IGTSMO.js";
import "./chunk-VRRZHHAU.js";
import "./chunk-XEL2UV7G.js";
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
  if (!handover.published && existsSync(reportPath(handover))) {
    const record = readRecord(handover.stateDir, handover.runId);
    await writeReports(record, runDirectory(handover.stateDir, handover.runId));
    if (!handover.summarised) await publishSummary(record, handover);
    await publishEvidence(record, handover, readWorkflow(env));
  }
  rmSync(handover.fetchFolder, { recursive: true, force: true });
  await pruneStore(handover.stateDir, { by: "policy" }, handover.retention, { dryRun: false });
}
