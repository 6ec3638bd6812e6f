import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOSTS } from '../../src/setup/hosts.ts';
import { door32, Installation, needsPosix } from '../support/installation.ts';
import { mysticDisplays, mysticRlogin } from '../support/mystic.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { dial, over } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

/** With a user's folder of the test's own. */
const ownHome = (folder = scratchFolder()) => ({ HOME: folder, USERPROFILE: folder });

describe('setup', () => {
  const AWKWARD = join("the sysop's own", 'x'.repeat(70));

  test.each([
    ['synchronet', /^ +cmd = (.*)$/gm, 63],
    ['mystic', /^ +Data: +(.*)$/gm, 160],
    ['wwiv', /^ +Filename +: (.*)$/gm, 79],
  ])("for %s fits the host's limit, however long the home's path", async (bbs, command, limit) => {
    if (bbs === 'wwiv') needsPosix('short temporary folder');
    const house = new Installation('', join(scratchFolder(), AWKWARD, 'y'.repeat(40)));
    const { code, stdout } = await house.start(['setup', bbs], { env: ownHome() }).exited;
    const lengths = [...stdout.matchAll(command)].map(([, text]) => text.length);
    expect(code).toBe(0);
    expect(lengths.length).toBeGreaterThan(1);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(limit);
  });

  /** What the BBS would run, from what set-up printed or wrote. */
  const ENTRIES = {
    synchronet: (_, folder, file) =>
      `cd "${folder}" && ${/^cmd = (.*wordmath.*)$/m.exec(readFileSync(join(folder, 'install-xtrn.ini'), 'utf8'))[1].replace('%f', file)}`,
    mystic: (printed, _, file) => /Data: +(.*wordmath.*)/.exec(printed)[1].replace('%Pdoor32.sys', file),
    wwiv: (printed, _, file) => /Filename +: (.*wordmath.*)/.exec(printed)[1].replace('%E', file),
    enigma: (printed, _, file) =>
      `${/cmd: (.*)/.exec(printed)[1]} ${JSON.parse(/args: (.*wordmath.*)/.exec(printed)[1])
        .join(' ')
        .replace('{dropFilePath}', file)}`,
    talisman: (printed) => `${/data = (.*wordmath.*)/.exec(printed)[1]} 4`,
    pcboard: (printed) => `PCBDRIVE= PCBDIR="$PWD/pcb" "${/WORDMATH +(.*)/.exec(printed)[1]}"`,
  };

  test.for(Object.entries(ENTRIES))('for %s gives an entry that plays, with no PATH', async ([bbs, commandFrom]) => {
    needsPosix('sh');
    const house = new Installation('', join(scratchFolder(), AWKWARD));
    const [board, folder] = [scratchFolder(), join(scratchFolder(), bbs === 'talisman' ? 'a b' : 'l')];
    const file = putFile(join(board, 'temp/4/door32.sys'), door32());
    putFile(
      join(board, 'pcb/pcboard.sys'),
      readFileSync(join(import.meta.dirname, '../../dropfiles/pcboard/PCBOARD.SYS')),
    );
    const { stdout } = await house.run('setup', bbs, '--dir', folder);

    const caller = house.shell(commandFrom(stdout, folder, file), new Terminal('cp437'), { env: {}, cwd: board });
    await caller.startPuzzle();
    expect(existsSync(join(house.home, 'data/doorhouse.db'))).toBe(true);
  });
});

test.each(['synchronet', 'mystic', 'enigma', 'wwiv'])(
  'every entry for %s says how the caller is connected',
  async (bbs) => {
    needsPosix('entries');
    const { stdout } = await new Installation().run('setup', bbs, '--dir', scratchFolder());
    const entries = stdout.split('\n').filter((line) => line.includes('--dropfile'));
    expect(entries.map((line) => /--io\W+stdio/.test(line))).toEqual(Array(5).fill(true));
  },
);

test('setup warns of the account, unless it is named and is ours', async () => {
  needsPosix('accounts');
  const house = new Installation();
  const { username } = userInfo();
  expect((await house.run('setup', 'enigma')).stdout).toMatch(new RegExp(`Warning:.* as the account ${username}`));
  expect((await house.run('setup', 'enigma', '--account', username)).stdout).not.toContain('Warning');
  expect((await house.run('setup', 'enigma', '--account', 'made-up')).stderr).toContain('no account called made-up');
});

describe('an entry that cannot work is not printed', () => {
  test('GameSrv is given the telnet route', async () => {
    needsPosix('entries');
    const house = new Installation('[listen]\ntelnet = 2424');
    const { stdout } = await house.run('setup', 'gamesrv');
    expect(stdout).toMatch(/Action=Telnet\n +Parameters=127\.0\.0\.1:2424\n/);
    expect(stdout).not.toContain('--dropfile');
    expect(existsSync(join(house.home, 'launchers'))).toBe(false);
  });

  test('a path that Mystic would change is avoided, or refused if the sysop chose it', async () => {
    needsPosix('paths');
    const house = new Installation('', join(scratchFolder(), 'DOSdoors'));
    const { stdout } = await house.start(['setup', 'mystic'], { env: ownHome() }).exited;
    expect(/Data: +(.*wordmath --.*)/.exec(stdout)[1]).not.toMatch(/\/dos/i);
    expect(await house.run('setup', 'mystic', '--dir', join(house.home, 'here'))).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Mystic would take the /DOS out of the path'),
    });
  });

  test("RLogin entries fit their boards, whatever this server's name", async () => {
    const host = `${'d'.repeat(72)}.example`;
    const { stdout } = await new Installation().run('board', 'add', 'LONGEST8', '--host', host);
    expect(/^ +(\?.*)/m.exec(stdout)[1].length).toBeLessThanOrEqual(100);
    expect(/Data: +(.*)/.exec(stdout)[1].length).toBeLessThanOrEqual(160);
    expect(/Filename +: (.*)/.exec(stdout)[1].length).toBeLessThanOrEqual(79);
    expect(stdout).toContain(`bbs.rlogin_gate("${host}:5513"`);
  });
});

describe('bulletins', () => {
  test.each(Object.keys(HOSTS))('setup says how %s shows them, and they are there already', async (bbs) => {
    const house = new Installation();
    const { stdout } = await house.run('setup', bbs, '--dir', scratchFolder());
    expect(stdout.split('\nBulletins\n')[1]).toContain('wordmath');
    expect(house.read('bulletins/wordmath.ans')).toContain('WordMath');
  });

  test('Mystic finds the one that suits the caller, and waits after it', async () => {
    needsPosix('symbolic links');
    const house = new Installation();
    const { stdout } = await house.run('setup', 'mystic');
    const [, data] = /Command: GD\n +Data: +(.*wordmath)\n +Command: GT\n +Data: +\|PA\n/.exec(stdout);
    expect(mysticDisplays(data, 'ansi')).toBe(house.read('bulletins/wordmath.ans'));
    expect(mysticDisplays(data, 'ascii')).toBe(house.read('bulletins/wordmath.txt'));
  });

  test('ENiGMA waits after it, with its prompt at the foot of the screen', async () => {
    const { stdout } = await new Installation().run('setup', 'enigma');
    expect(stdout).toMatch(
      /next: doorhousePause.*doorhousePause: \{\n[^\n]*pause: true, pausePosition: \{ row: 99 \}.*restart the board/s,
    );
  });

  test("WWIV's links lead to them", async () => {
    needsPosix('symbolic links');
    const house = new Installation();
    const board = scratchFolder();
    putFile(join(board, 'gfiles/logon.msg'), '');
    const { stdout } = await house.run('setup', 'wwiv', '--dir', scratchFolder());
    execFileSync('sh', ['-c', /ln -s .*/.exec(stdout)[0]], { cwd: board });
    expect(realpathSync(join(board, 'gfiles/darts.msg'))).toBe(join(house.home, 'bulletins/darts.txt'));
  });
});

describe('board add', () => {
  test("Mystic's entry connects", async () => {
    const house = new Installation();
    const server = await house.serve();
    const { stdout } = await house.run('board', 'add', 'MYS');
    const { address, port, fields } = mysticRlogin(/Command: IR\n +Data: +(.*)/.exec(stdout)[1], 'Sampler');
    expect([address, port]).toEqual(['127.0.0.1', server.rlogin]);
    const caller = over(await dial(server.rlogin), new Terminal('cp437'), 'none');
    caller.type(`\0${fields.join('\0')}\0`);
    await caller.sees('Hello, Sampler');
  });

  test('lists hosted doors too', async () => {
    const house = new Installation('[hosted.cave]\nfolder = "."\ncommand = ["cat"]');
    expect((await house.run('board', 'add', 'ABC')).stdout).toMatch(/any of: wordmath, .*, cave\./);
  });

  test("WWIV's entry passes an alias on as text, whatever it holds", async () => {
    needsPosix('sh');
    const house = new Installation();
    const alias = '"; echo $(id) `id`';
    const { stdout } = await house.run('board', 'add', 'WWV');
    house.put('doorhouse-rlogin.sh', /name=.*\n.*/.exec(stdout)[0].replace('exec rlogin', "printf '%s\\n'"));
    const command = /Filename +: (.*)/.exec(stdout)[1].replace('%E', house.put('door32.sys', door32({ alias })));
    const printed = execFileSync('sh', ['-c', command], { cwd: house.home, encoding: 'utf8' });
    expect(printed.split('\n')).toContain(`[WWV]${alias}`);
    // Debian has two, and the other refuses these flags.
    expect(stdout).toContain("rsh-client's and not");
  });
});
