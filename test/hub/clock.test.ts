import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from '../../src/hub/ports/clock.ts';

test.each([
  [40, 40],
  [9999, 9999],
  [10_000, 10_125],
  [10_125, 10_125],
  [10_126, 10_375],
])('a wait of %i ms, begun between two beats, ends after %i', (asked, lasts) => {
  vi.useFakeTimers();
  vi.spyOn(process, 'uptime').mockReturnValue(1.125);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const ended = vi.fn();
  systemClock.after(asked, ended);
  vi.advanceTimersByTime(lasts - 1);
  expect(ended).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(ended).toHaveBeenCalledOnce();
});
