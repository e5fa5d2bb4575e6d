import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  cleanMachine
} from "./chunk-EU7FI5D2.js";
import "./chunk-5I6DPLNO.js";
import {
  annotate,
  publishEvidence,
  publishSummary,
  readHandover,
  readWorkflow,
  reportPath,
  writeReports
} from "./chunk-LWFGRY2A.js";
import "./chunk-PQ34H3WD.js";
import "./chunk-PJXUSCYL.js";
import "./chunk-NQNF25GO.js";
import "./chunk-KYILMRMS.js";
import "./chunk-ELWZEFKG.js";
import "./chunk-UBLEFMMC.js";
import "./chunk-YWFXBKXG.js";
import "./chunk-VRRZHHAU.js";
import "./chunk-BPAWOXE7.js";
import "./chunk-ZKNCT3D6.js";
import {
  readRecord,
  runDirectory
} from "./chunk-ACURF5UJ.js";
import "./chunk-5FBRBKHS.js";
import "./chunk-CZVR64SV.js";
import "./chunk-BV2PMW53.js";
import "./chunk-SIXZLVWQ.js";
import "./chunk-XRXCVKYW.js";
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
  if (!handover.published && existsSync(reportPath(handover))) {
    const record = readRecord(handover.stateDir, handover.runId);
    await writeReports(record, runDirectory(handover.stateDir, handover.runId));
    if (!handover.summarised) await publishSummary(record, handover);
    await publishEvidence(record, handover, readWorkflow(env));
  }
  rmSync(handover.fetchFolder, { recursive: true, force: true });
  await cleanMachine(handover.stateDir, { by: "policy" }, handover.retention, { dryRun: false });
}
