import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inTerminal } from '../support/host.ts';
import { Installation, lacks } from '../support/installation.ts';
import { makeKey, openSsh, serveSsh, sshCommand } from '../support/real-ssh.ts';
import { scratchFolder } from '../support/scratch.ts';
import { dial } from '../support/telnet-client.ts';

const HOST_KEYS = ['data/ssh/ssh_host_ed25519_key', 'data/ssh/ssh_host_rsa_key'];

function runToEnd([program, ...words]: string[], input = '') {
  return spawnSync(program, words, { input, encoding: 'utf8', timeout: 20_000 });
}

function fingerprintsAt(port: number) {
  const input = execFileSync('ssh-keyscan', ['-t', 'ed25519,rsa', '-p', `${port}`, '127.0.0.1'], { stdio: 'pipe' });
  const listed = execFileSync('ssh-keygen', ['-lf', '-'], { input, encoding: 'utf8' });
  return [...listed.matchAll(/(SHA256:\S+) .*\((\w+)\)/g)].map(([, hash, type]) => `${type} ${hash}`).sort();
}

async function signUpAndLink(caller, handle: string) {
  await caller.sees('New caller');
  caller.type(`n${handle}\rmade-up-secret\rmade-up-secret\r`);
  await caller.sees('Link your SSH key?');
  caller.type('y');
  await caller.sees('will sign you in from now on');
}

test('SSH is off until it is asked for, and serve says how to ask', async () => {
  const house = new Installation();
  const { output } = await house.serve();
  expect(output.stdout).toMatch(/By SSH +off; --ssh 2222/);
  expect((await house.run('doctor')).stdout).not.toMatch(/ssh/i);
  expect(existsSync(join(house.home, 'data/ssh'))).toBe(false);
});

describe.skipIf(lacks('python3') || lacks('ssh-keygen'))('with OpenSSH', () => {
  test('host keys are made once, kept private, named by doctor and restored from a backup', async () => {
    const house = new Installation();
    const fingerprints = fingerprintsAt((await serveSsh(house)).ssh);
    expect(fingerprints).toHaveLength(2);
    expect((await house.run('doctor')).stdout).toContain(fingerprints.join(', '));
    const backup = join(scratchFolder(), 'backup');
    expect((await house.run('backup', backup)).stdout).toContain('the SSH host keys');

    const other = new Installation();
    await other.run('restore', backup);
    for (const { home } of [house, other])
      expect(HOST_KEYS.map((path) => statSync(join(home, path)).mode & 0o777)).toEqual([0o600, 0o600]);
    expect(fingerprintsAt((await serveSsh(other)).ssh)).toEqual(fingerprints);
    chmodSync(join(other.home, HOST_KEYS[0]), 0o644);
    expect((await other.run('doctor')).stdout).toMatch(/FAULT SSH +other accounts may read .*chmod 600/);
  });

  test('a damaged host key is named, and never replaced', async () => {
    const house = new Installation();
    house.put(HOST_KEYS[0], 'half a key');
    const { code, stderr } = await house.run(
      'serve',
      '--ssh',
      '0',
      '--telnet',
      'off',
      '--web',
      'off',
      '--rlogin',
      'off',
    );
    expect([code, house.read(HOST_KEYS[0])]).toEqual([1, 'half a key']);
    expect(stderr).toMatch(/^doorhouse: the SSH host key .*ed25519_key cannot be used .* from a backup.*\n$/);
  });

  test('keys of each type are linked, and then go straight to a game', async () => {
    const house = new Installation();
    const { ssh } = await serveSsh(house);
    for (const type of ['ed25519', 'rsa', 'ecdsa']) {
      const key = makeKey(type);
      const first = await openSsh(ssh, { key, options: ['-oBatchMode=yes'] });
      await signUpAndLink(first, type);
      first.type('qy');
      await expect.poll(() => first.facts.code).toBe(0);

      const again = await openSsh(ssh, { key, options: ['-t'], words: ['WordMath'] });
      await again.startPuzzle();
      await again.solvePuzzle();
      expect(house.log).toContain(`${type} is on (ssh, 127.0.0.1)`);
      expect(JSON.stringify(await house.json('scores'))).toContain(`"${type}"`);
    }
  });

  test('a caller with no key is asked nothing, and a narrower window gets the narrow layout', async () => {
    const { ssh } = await serveSsh(new Installation());
    const caller = await inTerminal(sshCommand(ssh), { columns: 40 });
    await caller.sees('New caller');
    caller.type('g');
    await caller.sees('WordMath');
    expect(caller.raw).toContain('\x1b[');
    expect(await caller.text()).not.toContain('plain text');
  });

  test('there is no shell, command, console, sftp or forwarding', async () => {
    const house = new Installation();
    const { ssh, port } = await serveSsh(house);
    const marker = join(scratchFolder(), 'marker');
    for (const command of [`touch ${marker}`, 'sysop', 'scp -t .', `darts; touch ${marker}`]) {
      const { status, stderr, stdout } = runToEnd(sshCommand(ssh, { words: [command] }));
      expect([status, stdout]).toEqual([1, '']);
      expect(stderr).toMatch(/There is no game called .* here. Try .*darts/);
    }
    expect(existsSync(marker)).toBe(false);
    const complaint = (options: string[], words: string[] = []) => runToEnd(sshCommand(ssh, { options, words })).stderr;
    expect(complaint(['-s'], ['sftp'])).toContain('subsystem request failed');
    expect(complaint(['-W', `127.0.0.1:${port}`])).toContain('administratively prohibited');
    expect(complaint(['-N', '-oExitOnForwardFailure=yes', '-R', `0:127.0.0.1:${port}`])).toContain('forwarding failed');
  });

  test('without a terminal, a game is plain text and says how to get one', async () => {
    const { ssh } = await serveSsh(new Installation());
    const caller = await openSsh(ssh, { words: ['wordmath'] });
    await caller.sees('ssh -t gives one');
    await caller.sees('G. ');
    caller.type('g\r');
    await caller.sees('Word mode');
    expect(caller.raw).not.toContain('\x1b');
  });

  test('old algorithms need their setting, and group exchange is never chosen', async () => {
    const old = [
      'KexAlgorithms=diffie-hellman-group14-sha1',
      'HostKeyAlgorithms=ssh-rsa',
      'MACs=hmac-sha1',
      'Ciphers=aes128-cbc',
      'Ciphers=3des-cbc',
    ];
    const connects = (port: number, ...settings: string[]) =>
      runToEnd(sshCommand(port, { options: settings.map((each) => `-o${each}`), words: ['chess'] })).stderr.includes(
        'no game called chess',
      );
    const modern = await serveSsh(new Installation());
    const lenient = await serveSsh(new Installation('[listen]\nssh_old_algorithms = true'));
    const ctr = 'Ciphers=aes128-ctr';
    expect(old.filter((each) => connects(modern.ssh, each, ctr))).toEqual([]);
    expect(old.filter((each) => connects(lenient.ssh, each, ctr))).toEqual(old);
    expect(connects(lenient.ssh, ...old)).toBe(true);
    for (const { ssh } of [modern, lenient]) {
      expect(connects(ssh, 'KexAlgorithms=diffie-hellman-group-exchange-sha256,diffie-hellman-group14-sha256')).toBe(
        true,
      );
      for (const setting of [
        'Ciphers=chacha20-poly1305@openssh.com',
        'HostKeyAlgorithms=rsa-sha2-256',
        'HostKeyAlgorithms=rsa-sha2-512',
      ])
        expect(connects(ssh, setting), setting).toBe(true);
    }
  });

  test.skipIf(process.platform !== 'linux').for(['one address', 'many addresses'])(
    'with 500 silent or junk connections from %s, a caller signs up and plays',
    async (spread) => {
      const house = new Installation('[limits]\nwaiting = 300');
      const { ssh } = await serveSsh(house);
      const junk = [
        '',
        'GET / HTTP/1.1\r\n\r\n',
        'SSH-2.0-Scanner\r\n',
        `SSH-2.0-Scanner\r\n${'\x7f'.repeat(900)}`,
        'x'.repeat(9000),
      ];
      for (let index = 0; index < 500; index++) {
        const from = spread === 'one address' ? '127.0.0.1' : `127.0.1.${1 + (index % 199)}`;
        (await dial(ssh, from)).resume().write(junk[index % junk.length]);
      }
      const caller = await openSsh(ssh);
      await caller.signUp('Sampler');
      caller.type('1');
      await caller.startPuzzle();
      await caller.solvePuzzle();
      expect(house.log.split('\n').length).toBeLessThan(40);
      expect(house.log).not.toContain('ERROR');
    },
  );

  test.skipIf(lacks('plink'))('plink gets in with no key, and is signed in by a linked one', async () => {
    const { ssh } = await serveSsh(new Installation());
    const folder = scratchFolder();
    const key = join(folder, 'key.ppk');
    execFileSync('puttygen', [makeKey(), '-o', key]);
    const hostKey = fingerprintsAt(ssh)[0].split(' ')[1];
    const plink = (...options: string[]) =>
      inTerminal(
        [
          'plink',
          '-ssh',
          '-batch',
          '-noagent',
          '-no-antispoof',
          '-hostkey',
          hostKey,
          '-P',
          `${ssh}`,
          ...options,
          'caller@127.0.0.1',
        ],
        { env: { HOME: folder } },
      );
    await (await plink()).sees('New caller');
    await signUpAndLink(await plink('-i', key), 'Plinker');
    const again = await plink('-i', key);
    await again.sees('Hello, Plinker');
    again.type('qy');
    await expect.poll(() => again.facts.code).toBe(0);
  });
});
