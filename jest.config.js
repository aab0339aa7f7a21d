export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/bench'],
  // The compiler would take NodeNext for CommonJS here, as it sees one file at a time.
  transform: {
    '\\.ts$': [
      'ts-jest',
      { useESM: true, tsconfig: { module: 'ESNext', target: 'ES2023', isolatedModules: true, esModuleInterop: true } },
    ],
  },
  testTimeout: 120_000,
};
