import { defineConfig } from 'vitest/config';
import { TEST_OPTIONS } from '../support/vitest-options.ts';

export default defineConfig({ test: { ...TEST_OPTIONS, include: ['test/screenshots/*.shots.ts'] } });
