import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // End-to-end tests start real processes, which is slow on a busy machine.
    testTimeout: 60_000,
    hookTimeout: 30_000,
    // They mostly wait, so several files can run on few cores.
    maxWorkers: 3,
    expect: { poll: { timeout: 15_000, interval: 20 } },
  },
});
