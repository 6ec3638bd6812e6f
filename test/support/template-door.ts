import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { putFile, scratchFolder } from './scratch.ts';

const ROOT = join(import.meta.dirname, '../..');

/** The door that `new-door` writes, on the SDK's source, so that it needs no build. */
export async function templateDoor() {
  const sdk = JSON.stringify(join(ROOT, 'src/sdk/public.ts'));
  const code = readFileSync(join(ROOT, 'templates/door/index.js'), 'utf8').replace(
    "from 'doorhouse/sdk'",
    `from ${sdk}`,
  );
  return (await import(putFile(join(scratchFolder(), 'door.js'), code))).default;
}
