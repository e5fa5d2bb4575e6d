import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  columnOf,
  compareText,
  nextStep,
  scenarioNamed,
  splitRunId
} from "./chunk-VBPNSUYO.js";
import {
  withRun
} from "./chunk-AFOWCSRD.js";
import {
  openTerminal,
  printJson
} from "./chunk-RKLF25HC.js";
import {
  loadPatch
} from "./chunk-O2GUHXC2.js";
import "./chunk-NPUL7DWR.js";
import {
  quote
} from "./chunk-2BZZFASL.js";
import "./chunk-QQ7BEXV2.js";
import "./chunk-EOS5G6AJ.js";
import "./chunk-BPAWOXE7.js";
import "./chunk-N4MMJTDR.js";
import "./chunk-D6XLZZAV.js";
import "./chunk-FXBQ56RD.js";
import "./chunk-5FBRBKHS.js";
import "./chunk-CZVR64SV.js";
import "./chunk-BV2PMW53.js";
import "./chunk-JFETYFVJ.js";
import "./chunk-YWFXBKXG.js";
import "./chunk-VRRZHHAU.js";
import "./chunk-XRXCVKYW.js";
import {
  UserError
} from "./chunk-IWETKDN2.js";
import "./chunk-VA35IVHB.js";

// src/cli/compare.ts
var DEFAULT_WIDTH = 100;
async function compareCommand(ids, options) {
  const picks = ids.map(splitRunId);
  const found = /* @__PURE__ */ new Map();
  for (const id of new Set(picks.map(({ runId }) => runId))) {
    await withRun(id, options, (run) => {
      for (const pick of picks.filter(({ runId }) => runId === id)) found.set(pick, columnsOf(run, pick.name));
    });
  }
  const columns = picks.flatMap((pick) => found.get(pick) ?? []);
  if (columns.length < 2) {
    const help = "Give two run ids, or one whose run has several scenarios. `firstrun list` shows the runs.";
    throw new UserError("usage", "There is nothing to compare: that is fewer than two scenarios.", help);
  }
  const flags = [
    options.github === void 0 ? "" : ` --github ${options.github}`,
    options.stateDir ? ` --state-dir ${quote(options.stateDir)}` : ""
  ].join("");
  const next = nextStep(columns, flags);
  if (options.json) printJson({ columns, next });
  else {
    const terminal = openTerminal(options);
    const width = terminal.stream.columns || Number(process.env.COLUMNS) || DEFAULT_WIDTH;
    terminal.print([...compareText(columns, width, terminal.colors), "", ...next]);
  }
  return 0;
}
function columnsOf({ record, runDir }, name) {
  return (name === void 0 ? record.scenarios : [scenarioNamed(record, name)]).map((scenario) => {
    try {
      loadPatch(runDir, scenario);
      return columnOf(record.runId, scenario, null);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return columnOf(record.runId, scenario, error.code);
    }
  });
}
export {
  compareCommand
};
