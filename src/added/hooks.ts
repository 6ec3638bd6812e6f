/** Module hooks for added doors. Node runs them in a thread of their own. */

import type { InitializeHook, ResolveHook } from 'node:module';

const SDK = new URL('../sdk/index.js', import.meta.url).href;

/** A trial that loops for ever must end even if the hub that began it has been killed. */
export const initialize: InitializeHook<{ killAfter: number } | undefined> = (trial) => {
  if (trial) setTimeout(() => process.kill(process.pid, 'SIGKILL'), trial.killAfter).unref();
};

/** Every door gets this hub's SDK. Node never reads a URL twice, so a door's files carry its edition in theirs. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  if (specifier === 'doorhouse/sdk') return { url: SDK, format: 'module', shortCircuit: true };
  const resolved = await next(specifier, context);
  const edition = /\?edition=\w+$/.exec(context.parentURL ?? '')?.[0];
  const isOwnFile = /^[.#]/.test(specifier) && /^file:[^?]*$/.test(resolved.url);
  return edition && isOwnFile ? { ...resolved, url: resolved.url + edition } : resolved;
};
