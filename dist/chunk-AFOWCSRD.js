import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  openTerminal,
  stateDirOf
} from "./chunk-RKLF25HC.js";
import {
  findRun
} from "./chunk-EOS5G6AJ.js";
import {
  removeTree
} from "./chunk-BPAWOXE7.js";
import {
  readRecord,
  runDirectory
} from "./chunk-FXBQ56RD.js";
import {
  UserError
} from "./chunk-IWETKDN2.js";

// src/cli/open-run.ts
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/cli/github.ts
function repositoryOf(slug, env) {
  if (!/^[\w.-]+\/[\w.-]+$/.test(slug))
    throw new UserError("usage", `--github cannot be "${slug}".`, "Give it as OWNER/NAME.");
  const token = env.GITHUB_TOKEN || env.GH_TOKEN;
  if (!token) throw new UserError("usage", "--github needs a token.", "Set GITHUB_TOKEN or GH_TOKEN.");
  return { slug, token, apiUrl: env.GITHUB_API_URL || "https://api.github.com" };
}

// src/cli/open-run.ts
async function withRun(id, options, use) {
  if (options.github === void 0) {
    const stateDir = stateDirOf(options);
    const runId = findRun(stateDir, id);
    const runDir = runDirectory(stateDir, runId);
    return use({ record: readRecord(stateDir, runId), runDir, shownDir: runDir });
  }
  if (id === void 0)
    throw new UserError("usage", "--github needs a run id.", "Give Firstrun's id, or the workflow run's.");
  const repository = repositoryOf(options.github, process.env);
  const folder = mkdtempSync(join(tmpdir(), "firstrun-"));
  try {
    const { fetchEvidence } = await import("./evidence-K7HDVIDE.js");
    const { record, runDir, notes } = await fetchEvidence(repository, id, folder);
    openTerminal({ json: true }).print(notes);
    return await use({ record, runDir, shownDir: "<artifact>" });
  } finally {
    await removeTree(folder);
  }
}

export {
  repositoryOf,
  withRun
};
