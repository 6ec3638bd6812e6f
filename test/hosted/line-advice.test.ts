import { expect, test } from 'vitest';
import { lineAdvice } from '../../src/hosted/check.ts';

const adviceFor = (line, dropfile, more = {}, platform = 'linux') =>
  lineAdvice({ line, dropfile, command: ['./door', '{dropfile}'], env: {}, encoding: 'cp437', ...more }, platform);

test.each([
  ['pipes', 'door32.sys', {}, 'set line = "socket"'],
  ['pipes', 'door.sys', {}, 'set line = "pty"'],
  ['pipes', 'door.sys', { command: ['./door'], env: { DROP: '{dropdir}' } }, 'set line = "pty"'],
  ['pipes', 'dorinfo', { command: ['./door'] }, 'set line = "pty"'],
  ['socket', 'door.sys', {}, 'set dropfile = "door32.sys"'],
  ['port', 'door32.sys', {}, 'set line = "socket"'],
  ['dosbox', 'door32.sys', {}, 'try dropfile = "door.sys"'],
  ['pty', 'door.sys', { env: { TERM: 'xterm' } }, 'TERM=ansi'],
  ['pty', 'door.sys', { env: { TERM: 'ansi' }, encoding: 'utf8' }, 'TERM=linux'],
])('%s with %s and %o gets advice', (line, dropfile, more, advice) => {
  expect(adviceFor(line, dropfile, more)).toContain(advice);
});

test.each([
  ['pipes', 'door.sys', { command: ['./script', '{name}'] }],
  ['socket', 'door32.sys', {}],
  ['socket', 'door.sys', { command: ['./door', '-socket', '{handle}'] }],
  ['pty', 'door32.sys', {}],
  ['pty', 'dorinfo', { env: { TERM: 'ansi' } }],
  ['port', 'door.sys', {}],
  ['dosbox', 'dorinfo', {}],
])('%s with %s and %o needs none', (line, dropfile, more) => {
  expect(adviceFor(line, dropfile, more)).toBeNull();
});

test('on Windows no advice names a line that does not work there', () => {
  expect(adviceFor('pipes', 'door.sys', {}, 'win32')).toBeNull();
  expect(adviceFor('pipes', 'door32.sys', {}, 'win32')).toContain('its standard I/O setting or its DOS version');
});
