import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { median } from '../runner/base/median';
import { packageRoot } from '../runner/base/package-root';
import type { Step } from '../runner/course/course';
import { mistakenSolution } from '../runner/course/mistaken-solution';
import { reference } from '../runner/course/references';
import { tempFolder, writeFiles } from '../runner/testing/folders';
import { kataBin } from '../runner/testing/kata';
import { content, inSrc, project, testFile } from './cases';
import { timed, type Row } from './measure';

type Light = 'red' | 'green';

const ROUNDS = 9;
const WARM_UP_ROUNDS = 1;
/** Between two saves, so that neither side is still busy with the one before. */
const REST_MS = 1000;
const PATIENCE_MS = 20_000;

// Each peer announces the end of a run in the same words as `kata watch --format json`.
const announce = (isGreen: string): string =>
  `console.log('\\n' + JSON.stringify({ event: 'verdict', light: ${isGreen} ? 'green' : 'red' }))`;
const VITEST_CONFIG = `export default { test: { globals: true, reporters: [{ onTestRunEnd: (_, __, state) => ${announce("state === 'passed'")} }] } };`;
const JEST_REPORTER = `module.exports = class { onRunComplete(_, run) { ${announce('run.numFailedTestSuites === 0')} } };`;

/** From saving a step's file to the verdict, for `kata watch`, vitest and Jest. */
export async function saveRows(
  step: Step,
  ownTestCount: number,
  greenTarget: number,
): Promise<Row[]> {
  const source = inSrc(reference(step));
  const own = new Map(ownTestCount > 0 ? [['test/own.test.ts', testFile(step, ownTestCount)]] : []);
  const course = [...step.needs, step].map(
    (each) => [`test/${each.id}.test.ts`, testFile(each)] as const,
  );
  const forPeers = new Map([...source, ...own, ...course]);

  const vitestDir = tempFolder(
    new Map([...forPeers, ['package.json', '{}'], ['vitest.config.mjs', VITEST_CONFIG]]),
  );
  execSync('npm install --no-audit --no-fund --loglevel=error vitest@4', {
    cwd: vitestDir,
    stdio: ['ignore', 2, 2],
  });
  const jestDir = project(new Map([...forPeers, ['reporter.js', JEST_REPORTER]]));
  const jestBin = join(packageRoot, 'node_modules', 'jest', 'bin', 'jest.js');

  const ours = await timeSaves(step, await workspaceAt(step, new Map([...source, ...own])), [
    kataBin,
    'watch',
    '--reveal',
    'all',
    '--format',
    'json',
  ]);
  const vitest = await timeSaves(step, vitestDir, ['node_modules/vitest/vitest.mjs', '--watch']);
  const jest = await timeSaves(step, jestDir, [jestBin, '--watchAll', '--reporters=./reporter.js']);
  return (['red', 'green'] as const).flatMap((light) => {
    const row = { measure: `Save to ${light}, ${step.id}`, ours: ours[light], unit: 'ms' } as const;
    return [
      {
        ...row,
        peer: 'vitest watch',
        theirs: vitest[light],
        target: light === 'red' ? 1 / 4 : greenTarget,
      },
      { ...row, peer: 'jest --watchAll', theirs: jest[light] },
    ];
  });
}

/** A workspace that has come to the step by passing those that it needs. */
async function workspaceAt(step: Step, files: Map<string, string>): Promise<string> {
  const dir = join(tempFolder(), 'workspace');
  for (const each of [...step.needs, step]) {
    await timed([kataBin, 'start', each.id], join(dir, '..'));
    rmSync(join(dir, 'test'), { recursive: true, force: true });
    writeFiles(dir, files);
    await timed([kataBin, 'check', each.id], dir);
  }
  return dir;
}

async function timeSaves(
  step: Step,
  dir: string,
  args: readonly string[],
): Promise<Record<Light, number>> {
  const watcher = spawn(process.execPath, args, { cwd: dir, stdio: ['pipe', 'pipe', 'ignore'] });
  const lines = createInterface({ input: watcher.stdout });
  const verdict = (light: Light): Promise<boolean> =>
    new Promise((resolve) => {
      const end = (hasCome: boolean): void => {
        clearTimeout(timer);
        lines.off('line', onLine);
        resolve(hasCome);
      };
      const onLine = (line: string): void => {
        if (line.includes('"event":"verdict"') && JSON.parse(line).light === light) end(true);
      };
      const timer = setTimeout(() => end(false), PATIENCE_MS);
      lines.on('line', onLine);
    });
  const [file] = step.files;
  const mistakes = content
    .mistakesOf(step)
    .filter((mistake) => (mistake.reference ?? step.reference) === step.reference);
  const times: Record<Light, number[]> = { red: [], green: [] };
  try {
    assert(await verdict('green'), `${args[0]} did not start green.`);
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      const wrong = mistakenSolution(step, mistakes[round % mistakes.length]);
      for (const [light, solution] of [
        ['red', wrong],
        ['green', reference(step)],
      ] as const) {
        await pause(REST_MS);
        const [arrival, started] = [verdict(light), performance.now()];
        // New code each time, so that no cache of results can answer.
        writeFiles(dir, {
          [`src/${file}`]: `${solution.get(file)}\nexport const round = ${round};\n`,
        });
        const hasCome = await arrival;
        // Jest's watcher now and then misses a save, which is not held against it. Ours may not.
        assert(hasCome || args[0] !== kataBin, 'kata watch missed a save.');
        if (hasCome && round >= WARM_UP_ROUNDS) times[light].push(performance.now() - started);
      }
    }
  } finally {
    watcher.kill();
    await once(watcher, 'close');
  }
  return { red: median(times.red), green: median(times.green) };
}
