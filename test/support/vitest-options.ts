/** For `npm test`, and for the suites that have a config of their own. */
export const TEST_OPTIONS = {
  // End-to-end tests start real processes, which is slow on a busy machine.
  testTimeout: 60_000,
  hookTimeout: 30_000,
  // They mostly wait, so several files can run on few cores.
  maxWorkers: 4,
  // A worker loads and compiles the source once, so a test must undo what it changes there.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
  expect: { poll: { timeout: 15_000, interval: 20 } },
};
