/**
 * Wine 8's server now and then fails an assertion in its socket code (sock_get_poll_events), and takes every program
 * with it. A test that failed under such a crash has shown nothing, so it is marked to be run again. No other is.
 */

import { beforeEach, onTestFinished } from 'vitest';
import { SERVER_CRASHED, serverPids, startServer } from './wine-server.ts';

beforeEach(() => {
  startServer();
  const before = serverPids();
  // The first to be registered runs last, and the last error decides on a retry.
  onTestFinished(({ task }) => {
    if (task.result?.state === 'fail' && !serverPids().some((pid) => before.includes(pid)))
      throw new Error(SERVER_CRASHED);
  });
});
