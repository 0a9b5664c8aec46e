import type { Config } from 'jest';
import unit from './jest.config';

const config: Config = {
  roots: ['<rootDir>/runner'],
  testMatch: ['**/*.browser.test.ts'],
  modulePathIgnorePatterns: ['/fixtures/'],
  transform: unit.transform,
  transformIgnorePatterns: unit.transformIgnorePatterns,
  testTimeout: 300_000,
};

export default config;
