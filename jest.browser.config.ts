import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/runner'],
  testMatch: ['**/*.browser.test.ts'],
  modulePathIgnorePatterns: ['/fixtures/'],
  transform: { '\\.tsx?$': 'ts-jest' },
  testTimeout: 300_000,
};

export default config;
