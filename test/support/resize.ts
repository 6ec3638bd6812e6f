import type { testHub } from './test-hub.ts';

/** As a caller who drags their window, or turns their phone. */
export async function resize(caller: ReturnType<ReturnType<typeof testHub>['fromBbs']>, columns: number, rows: number) {
  await caller.lines();
  caller.emulator.resize(columns, rows);
  caller.line.listener.resized({ columns, rows });
}
