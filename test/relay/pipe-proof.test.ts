import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { isProvenClient, isProvenHub } from '../../src/home/pipe-proof.ts';
import { dial } from '../support/telnet-client.ts';

const SECRET = randomBytes(32);

/** Both ends of a connection, and what each has written. */
async function connection() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const [[hub], client] = await Promise.all([once(server, 'connection'), dial((server.address() as AddressInfo).port)]);
  server.close();
  onTestFinished(() => void hub.destroy());
  const said = { hub: [] as Buffer[], client: [] as Buffer[] };
  for (const [end, written] of [
    [hub.on('error', () => {}), said.hub],
    [client, said.client],
  ]) {
    const write = end.write.bind(end);
    end.write = (bytes) => written.push(bytes) && write(bytes);
  }
  return { hub, client, said };
}

async function provenConnection() {
  const ends = await connection();
  expect(await Promise.all([isProvenHub(ends.client, SECRET), isProvenClient(ends.hub, SECRET)])).toEqual([true, true]);
  return ends;
}

test('two ends with one secret prove it without sending it', async () => {
  const { said } = await provenConnection();
  expect(Buffer.concat([...said.hub, ...said.client]).includes(SECRET)).toBe(false);
});

test('what a client sends straight after its proof is kept for the hub', async () => {
  const { hub, client } = await connection();
  void isProvenHub(client, SECRET).then(() => client.write(Buffer.from('hello')));
  await isProvenClient(hub, SECRET);
  expect(String(await once(hub, 'data'))).toBe('hello');
});

test('a client gives no proof to a hub with another secret', async () => {
  const { hub, client, said } = await connection();
  const admitted = isProvenClient(hub, randomBytes(32));
  expect(await isProvenHub(client, SECRET)).toBe(false);
  expect(said.client).toHaveLength(1);
  client.destroy();
  expect(await admitted).toBe(false);
});

test('neither end believes a recording of the other', async () => {
  const { said } = await provenConnection();
  const [one, other] = [await connection(), await connection()];
  one.client.write(Buffer.concat(said.client));
  expect(await isProvenClient(one.hub, SECRET)).toBe(false);
  other.hub.write(Buffer.concat(said.hub));
  expect(await isProvenHub(other.client, SECRET)).toBe(false);
});

test('a hub does not believe its own proof', async () => {
  const { hub, client } = await connection();
  client.write(randomBytes(32));
  client.once('data', (answer) => client.write(answer.subarray(32)));
  expect(await isProvenClient(hub, SECRET)).toBe(false);
});

test.each([0, 31, 32, 63])('a connection that ends after %i bytes is not proven', async (count) => {
  const [one, other] = [await connection(), await connection()];
  one.client.resume().end(Buffer.alloc(count));
  expect(await isProvenClient(one.hub, SECRET)).toBe(false);
  other.hub.resume().end(Buffer.alloc(count));
  expect(await isProvenHub(other.client, SECRET)).toBe(false);
});
