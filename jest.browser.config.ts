import type { Config } from 'jest';
import all from './jest.config';

const config: Config = {
  roots: ['<rootDir>/runner'],
  testMatch: ['**/*.browser.test.ts'],
  modulePathIgnorePatterns: ['/fixtures/'],
  transform: all.transform,
  transformIgnorePatterns: all.transformIgnorePatterns,
  testTimeout: 300_000,
};

export default config;
