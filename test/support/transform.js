import { transformSync } from 'esbuild';

export default {
  process: (source, sourcefile) => ({
    code: transformSync(source, { loader: 'ts', format: 'esm', target: 'node20.19', sourcemap: 'inline', sourcefile })
      .code,
  }),
};
