// Compiles for a workspace's `npx jest` just as the runner does, with a map back to the source.
import { readFileSync } from 'node:fs';
import { readText } from '../base/files';
import { hashOf } from '../base/hash';
import { transpile, transpileWithMap } from './transpile';

const compiler = hashOf(readFileSync(require.resolve('./transpile')));

export default {
  process(_: string, path: string): { code: string; map: object } {
    // Read again, since Jest takes every file for UTF-8.
    const text = readText(path);
    const output = transpile(text);
    if ('problem' in output)
      throw new SyntaxError(`${path}:${output.problem.line}: ${output.problem.message}`);
    const { code, map } = transpileWithMap(text);
    return { code, map: { ...map, sources: [path], sourcesContent: [text] } };
  },

  getCacheKey(text: string, path: string, options: { instrument: boolean }): string {
    return hashOf(JSON.stringify([compiler, text, path, options.instrument]));
  },
};
