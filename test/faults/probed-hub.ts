import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Installation } from '../support/installation.ts';
import { serveSsh } from '../support/real-ssh.ts';
import { scratchFolder } from '../support/scratch.ts';

/** `doorhouse serve`, with probe.js inside it. */
export async function serveProbed(house: Installation) {
  const server = await serveSsh(house, {
    env: { ...process.env, NODE_OPTIONS: `--expose-gc --import ${new URL('probe.js', import.meta.url)}` },
    stdio: ['pipe', 'pipe', 'pipe', 'ipc'],
  });
  const ask = async (message: object) => {
    server.child.send(message);
    return (await once(server.child, 'message'))[0];
  };
  /** How many objects of each class are alive. Asking swells the process for good. */
  const countAlive = async (classes: string[]) => {
    const path = join(scratchFolder(), 'heap.json');
    await ask({ snapshot: path });
    const { snapshot, nodes, strings } = JSON.parse(readFileSync(path, 'utf8'));
    const { node_fields: fields, node_types: types } = snapshot.meta;
    const counts = new Map(classes.map((name) => [name, 0]));
    for (let at = 0; at < nodes.length; at += fields.length) {
      const [type, name] = [types[0][nodes[at]], strings[nodes[at + 1]]];
      if (type === 'object' && counts.has(name)) counts.set(name, counts.get(name) + 1);
    }
    return Object.fromEntries(counts);
  };
  return { ...server, countAlive, census: () => ask({}), setClock: (clockOffset: number) => ask({ clockOffset }) };
}
