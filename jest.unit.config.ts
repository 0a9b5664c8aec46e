import type { Config } from 'jest';
import all from './jest.config';

// The quick loop: no build, and no test that starts a process.
const config: Config = {
  ...all,
  globalSetup: undefined,
  testPathIgnorePatterns: [...(all.testPathIgnorePatterns ?? []), '\\.slow\\.test\\.tsx?$'],
};

export default config;
