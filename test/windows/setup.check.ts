import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { door32 } from '../support/installation.ts';
import { putFile } from '../support/scratch.ts';
import { Terminal } from '../support/terminal.ts';
import { started, WindowsHome } from './support/windows-home.ts';
import { linuxPath } from './support/wine.ts';

/** Short enough for WWIV. */
const launchers = (bbs: string) => `C:\\My doors\\${bbs}`;

async function setUp(bbs: string) {
  const house = new WindowsHome('', 'José & Co (100%)');
  const { code, stdout, stderr } = await house.run('setup', bbs, '--dir', launchers(bbs));
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return { house, printed: stdout };
}

/** The command line that each board would give Windows, by its source. */
const BOARDS = {
  mystic: (printed, file) => /Data: +(.*wordmath -.*)/.exec(printed)[1].replace('%Pdoor32.sys', file),
  wwiv: (printed, file) => /Filename +: (.*wordmath.*)/.exec(printed)[1].replace('%E', file),
  gamesrv(printed, file) {
    const [, command, parameters] = /Command=(.*)\n +Parameters=(wordmath .*)/.exec(printed);
    return `"${command}" ${parameters.replace('*DOOR32', file)}`;
  },
  talisman: (printed) => `"${JSON.parse(/data = (.*wordmath.*)/.exec(printed)[1])}" 7`,
  synchronet: (printed, file) =>
    `cmd /c cd /d ${/jsexec install-xtrn (.*)/.exec(printed)[1]} && ${/cmd = (.*wordmath.*)/.exec(printed)[1].replace('%f', `"${file}"`)}`,
};

test.each(Object.entries(BOARDS))('the entry for %s plays', async (bbs, commandFrom) => {
  const { house, printed } = await setUp(bbs);
  const dropFile = bbs === 'talisman' ? 'C:\\temp\\7\\door32.sys' : `C:\\My board\\${bbs}\\door32.sys`;
  putFile(linuxPath(dropFile), '');
  Object.defineProperty(house, 'dropFile', { value: dropFile });
  const caller = await house.callBoard(commandFrom(printed, dropFile), {
    line: bbs === 'synchronet' ? 'pipes' : 'socket',
  });
  caller.type('D');
  await caller.startPuzzle();
  caller.hangUp();
  await expect.poll(() => caller.facts('code')).toEqual([0]);
});

test('the entry for ENiGMA dials its port', async () => {
  const { house, printed } = await setUp('enigma');
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const caller = new Terminal('cp437');
  server.on('connection', (socket) => {
    socket.on('data', (bytes) => caller.receive(bytes)).on('error', () => {});
    caller.send = (bytes) => void socket.write(bytes);
    caller.hangUp = () => void socket.end();
  });
  const [, command, words] = /cmd: (.*)\n +args: (.*wordmath.*)\n +io: socket/.exec(printed);
  const dropFile = 'C:\\My board\\enigma\\door32.sys';
  putFile(linuxPath(dropFile), door32());
  const filled = JSON.parse(words).map((word) =>
    word.replace('{dropFilePath}', dropFile).replace('{srvPort}', server.address().port),
  );
  const door = started(['cmd', '/c', 'call', JSON.parse(command), ...filled]);
  await caller.startPuzzle();
  caller.hangUp();
  expect((await door.exited).code).toBe(0);
  expect(house.log).toContain('Sampler');
});

test("PCBoard's script plays", async () => {
  const { house, printed } = await setUp('pcboard');
  putFile(
    linuxPath('C:\\PCB\\PCBOARD.SYS'),
    readFileSync(join(import.meta.dirname, '../../dropfiles/pcboard/PCBOARD.SYS')),
  );
  const script = /WORDMATH +(.*)/.exec(printed)[1];
  const caller = await house.callBoard(`cmd /c set PCBDRIVE=C:&& set PCBDIR=\\PCB&& "${script}"`, { line: 'pipes' });
  caller.type('D');
  await caller.startPuzzle();
});

test('the hint runs in cmd.exe, and doctor finds the launcher and a Node that has gone', async () => {
  const house = new WindowsHome('', 'B&B');
  const { stdout } = await house.run('setup', 'mystic');
  const hint = house.put('hint.cmd', `@${/After a first call, (.*) shows/.exec(stdout)[1]}\r\n`);
  const doctor = await started(['cmd', '/c', 'call', hint]).exited;
  expect(doctor.stdout).toContain(`1 script in ${house.path('launchers')}`);
  house.put('launchers/door.cmd', house.read('launchers/door.cmd').replace('nodejs', 'old nodejs'));
  expect((await house.run('doctor')).stdout).toMatch(/^FAULT Launchers .*old nodejs\\node\.exe, which has gone/m);
});
