import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { isInside } from '../base/files';
import { MB } from '../base/limits';
import { packageRoot } from '../base/package-root';
import type { JestReply, JestRequest } from '../contained/jest-protocol';
import { ContainedChild } from './contained-child';
import type { Containment } from './containment';

export type JestChild = ContainedChild<JestRequest, JestReply>;

/** What Jest itself takes, beside the solution's share. */
export const JEST_BYTES = 128 * MB;

/** Cucumber's process is asked, and answers, as Jest's does. */
export type TestTool = 'jest' | 'cucumber';

export function startJest(containment: Containment, tool: TestTool = 'jest'): JestChild {
  const { packages } = containment;
  const own = packages && tool === 'jest' ? [packages, realpathSync(packages)] : [];
  const allowance = {
    readable: [...new Set([...installedPackages(), ...own])],
    addons: tool === 'jest',
    extraBytes: JEST_BYTES,
  };
  const child: JestChild = new ContainedChild(`${tool}-process.js`, containment, allowance, own);
  child.endWithRunner();
  return child;
}

/** Where Jest's packages are, without this one: it holds the references. */
export function installedPackages(): string[] {
  const jest = createRequire(__filename).resolve('jest/package.json');
  const folders = [dirname(dirname(jest)), join(packageRoot, 'node_modules')].filter(existsSync);
  return [...new Set(folders.flatMap((folder) => [folder, realpathSync(folder)]))].flatMap(
    (folder) =>
      isInside(folder, packageRoot)
        ? readdirSync(folder)
            .map((name) => join(folder, name))
            .filter((path) => !isInside(path, packageRoot))
        : [folder],
  );
}
