import { createHash } from 'node:crypto';
import type { StepScripts } from '../evidence/record.ts';
import { MAX_FILE_BYTES, type Tree } from '../files/tree.ts';
import type { Review } from '../review/types.ts';
import { hidesScripts } from './gaps.ts';

/** What a comparison needs of one step's review. `tree` is the checkout as the review saw it. */
export function scriptsOfReview(review: Review, tree: Tree): StepScripts {
  return {
    step: review.step,
    digest: review.digest,
    cut: review.cuts.some((line) => line.includes(' of scripts ')),
    scripts: review.scripts.map(({ package: owner, version, event, command, file, line, directory }) => ({
      package: owner,
      version,
      event,
      command,
      file,
      line,
      own: directory === undefined ? undefined : true,
    })),
    files: review.calledFiles.map(({ file }) => ({
      file,
      sha256: createHash('sha256')
        .update(tree.readBytes(file, MAX_FILE_BYTES) ?? '')
        .digest('hex'),
    })),
    sources: review.sources
      .filter(({ source }) => source === 'git' || source === 'url')
      .map(({ name, version, url }) => `${name}@${version} ${url}`),
    gaps: review.unseen.filter(hidesScripts),
  };
}
