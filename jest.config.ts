import { availableParallelism } from 'node:os';
import type { Config } from 'jest';

const config: Config = {
  roots: ['<rootDir>/katas', '<rootDir>/runner'],
  testMatch: ['**/*.test.ts?(x)'],
  testPathIgnorePatterns: ['/fixtures/', '/starter/', '/checks/', '\\.browser\\.test\\.ts$'],
  modulePathIgnorePatterns: ['/fixtures/'],
  transform: {
    '\\.tsx?$': 'ts-jest',
    // An ES module, which Node can require but Jest cannot.
    'dolos-core.+\\.js$': ['ts-jest', { tsconfig: { allowJs: true, module: 'commonjs' } }],
  },
  transformIgnorePatterns: ['/node_modules/(?!@dodona/)'],
  resolver: '<rootDir>/scripts/jest-resolver.js',
  globalSetup: '<rootDir>/scripts/jest-setup.js',
  maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
  // Many tests start real processes, on machines of any speed.
  testTimeout: 180_000,
};

export default config;
