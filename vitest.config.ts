import { defineConfig } from 'vitest/config';
import { TEST_OPTIONS } from './test/support/vitest-options.ts';

// The tests start Node nearly two thousand times, and this would treble each start. Only the other suites call out.
delete process.env.NODE_EXTRA_CA_CERTS;

export default defineConfig({ test: { ...TEST_OPTIONS, include: ['test/**/*.test.ts'] } });
