import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({ test: { ...usual.test, include: ['test/package/*.check.ts'], testTimeout: 600_000 } });
