import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  cleanMachine
} from "./chunk-MMG54GTA.js";
import "./chunk-IW253V57.js";
import {
  annotate,
  publishEvidence,
  publishSummary,
  readHandover,
  readWorkflow,
  reportPath,
  writeReports
} from "./chunk-6TTDZDXB.js";
import "./chunk-YYGRMPY6.js";
import "./chunk-2POH2OEE.js";
import "./chunk-CROQJVRK.js";
import "./chunk-EOS5G6AJ.js";
import "./chunk-BPAWOXE7.js";
import "./chunk-NQNF25GO.js";
import "./chunk-KYILMRMS.js";
import "./chunk-N4MMJTDR.js";
import "./chunk-D6XLZZAV.js";
import {
  readRecord,
  runDirectory
} from "./chunk-FXBQ56RD.js";
import "./chunk-5FBRBKHS.js";
import "./chunk-CZVR64SV.js";
import "./chunk-BV2PMW53.js";
import "./chunk-JFETYFVJ.js";
import "./chunk-UBLEFMMC.js";
import "./chunk-SUT4CHXS.js";
import "./chunk-YWFXBKXG.js";
import "./chunk-VRRZHHAU.js";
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
