import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { builtPath, packageRoot } from '../base/package-root';
import { writeAtomically } from '../base/write-atomically';

const LINKED = [
  'jest',
  'ts-jest',
  'typescript',
  '@jest/globals',
  '@types/jest',
  '@types/node',
  '@cucumber/cucumber',
];
const MARK = 'Written by kata, and written again whenever the install or the workspace has moved.';

/**
 * Gives a workspace a node_modules that leads to our install, wherever either lies.
 * This package is forwarded to rather than linked: it may hold the workspace, and zip follows links.
 */
export function linkPackages(dir: string): void {
  const modules = join(dir, 'node_modules');
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  try {
    const commands = {
      kata: join(packageRoot, 'bin', 'kata.js'),
      jest: join(installed('jest'), 'bin', 'jest.js'),
      tsc: join(installed('typescript'), 'bin', 'tsc'),
      'cucumber-js': join(installed('@cucumber/cucumber'), 'bin', 'cucumber.js'),
    };
    for (const [name, target] of Object.entries(commands)) {
      forward(
        join(modules, '.bin', name),
        `#!/usr/bin/env node\n// ${MARK}\nrequire(${JSON.stringify(target)});\n`,
      );
      forward(join(modules, '.bin', `${name}.cmd`), `@rem ${MARK}\r\n@node "%~dp0${name}" %*\r\n`);
    }
    if (!existsSync(join(modules, 'tetris-katas', 'package.json'))) {
      const cucumber = `require(${JSON.stringify(builtPath('cli', 'stock-cucumber.js'))})`;
      forward(
        join(modules, 'tetris-katas', 'cucumber.js'),
        `// ${MARK}\nmodule.exports = ${cucumber};\n`,
      );
    }
    for (const name of LINKED) link(join(modules, name), installed(name));
  } catch {
    // Grading needs none of this, and must go on in a read-only folder or on a stick without links.
  }
}

export function installed(name: string): string {
  const folders = createRequire(__filename).resolve.paths(name) ?? [];
  return realpathSync(folders.map((folder) => join(folder, name)).find(existsSync) ?? name);
}

function forward(path: string, text: string): void {
  if (existsSync(path)) {
    const present = readFileSync(path, 'utf8');
    if (present === text || !present.includes(MARK)) return;
  }
  writeAtomically(path, text);
  chmodSync(path, 0o755);
}

/** A real folder is the learner's own install, and stays. */
function link(path: string, target: string): void {
  const present = lstatSync(path, { throwIfNoEntry: false });
  if (present?.isDirectory() || (existsSync(path) && realpathSync(path) === target)) return;
  rmSync(path, { force: true });
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path, 'junction');
}
