import { defineConfig } from 'vitest/config';
import { SERVER_CRASHED } from './support/wine-server.ts';

export default defineConfig({
  test: {
    include: ['test/windows/*.check.ts'],
    globalSetup: 'test/windows/support/set-up.ts',
    setupFiles: 'test/windows/support/each-test.ts',
    retry: { count: 2, condition: new RegExp(SERVER_CRASHED) },
    // Node starts several times more slowly under Wine.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 45_000, interval: 20 } },
  },
});
