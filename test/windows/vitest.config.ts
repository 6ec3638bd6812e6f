import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/windows/*.check.ts'],
    globalSetup: 'test/windows/support/set-up.ts',
    // Node starts several times more slowly under Wine.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 45_000, interval: 20 } },
  },
});
