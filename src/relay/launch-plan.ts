/** From what the BBS gave us to what the hub needs to know, with the reason for each choice. */

import { basename } from 'node:path';
import {
  accountLine,
  type DropFile,
  explain,
  readDropFile,
  readNodeConfig,
  readSysopSwitches,
} from '../dropfile/index.ts';
import type { RelayedCaller } from '../home/relay-protocol.ts';
import type { BoardNames, TerminalFacts, TerminalKind } from '../hub/ports/line.ts';
import { isMachine, type Machine } from '../screen/machines.ts';

export interface DoorRequest {
  game: string | undefined;
  nodeConfig: string | undefined;
  dropfile: string | undefined;
  node: number | undefined;
  io: string;
  terminal: TerminalKind | Machine | undefined;
  local: boolean;
}

export interface Launch {
  file: DropFile | null;
  caller: RelayedCaller;
  /** For `doorhouse doctor`. */
  account: string[];
}

export type DosPathsLoader = () => Promise<Record<string, string>>;

/** A board that writes BBSDEV.DRP may name it only in the environment. */
export function dropFileOfLaunch(flag: string | undefined): string | undefined {
  return flag ?? (process.env.BBSDEV_DRP || undefined);
}

/** Loading the config costs more than the rest of a launch, so it is done only for a DOS path. */
async function nodeConfigAt(path: string, loadDosPaths: DosPathsLoader): Promise<ReturnType<typeof readNodeConfig>> {
  const needsTable = new Error('the DOS path table is needed');
  try {
    return readNodeConfig(path, {
      env: process.env,
      dosPaths: () => {
        throw needsTable;
      },
    });
  } catch (error) {
    if (error !== needsTable) throw error;
    const table = await loadDosPaths();
    return readNodeConfig(path, { env: process.env, dosPaths: () => table });
  }
}

function terminalOf({ terminal, local }: DoorRequest, file: DropFile | null): [TerminalFacts, string] {
  const { isTTY, columns, rows } = process.stdout;
  const size = local && isTTY && columns > 0 ? { columns, rows } : undefined;
  if (isMachine(terminal)) return [{ kind: 'plain', machine: terminal, probe: 'never', size }, '--terminal says so'];
  if (terminal) return [{ kind: terminal, probe: 'never', size }, '--terminal says so'];
  if (local && process.env.TERM === 'dumb') return [{ kind: 'plain', probe: 'never', size }, 'TERM is dumb'];
  if (local) return [{ kind: 'utf8', probe: isTTY ? 'meanwhile' : 'never', size }, 'it is your own terminal'];
  if (file?.ansi === false) return [{ kind: 'plain', probe: 'never' }, 'the drop file says the caller has no ANSI'];
  if (file?.charset) return [{ kind: file.charset, probe: 'presence' }, 'the drop file says so'];
  return [{ kind: 'cp437', probe: 'meanwhile' }, 'boards expect it; a terminal that answers as UTF-8 gets that'];
}

export async function planLaunch(request: DoorRequest, loadDosPaths: DosPathsLoader): Promise<Launch> {
  const nodeConfig = request.nodeConfig === undefined ? null : await nodeConfigAt(request.nodeConfig, loadDosPaths);
  const path = request.dropfile ?? (request.local ? undefined : nodeConfig?.dropFilePath);
  const file = path === undefined ? null : readDropFile(path, { node: request.node });
  const [terminal, why] = terminalOf(request, file);
  const names: BoardNames = { board: nodeConfig?.boardName ?? undefined, sysop: nodeConfig?.sysopName ?? undefined };
  return {
    file,
    caller: {
      wayIn: request.local ? 'local' : 'door',
      origin: file ? basename(file.path) : 'this terminal',
      terminal,
      user: file && { name: file.name, alias: file.alias, displayName: file.displayName },
      node: file?.node ?? request.node,
      door: request.game,
      secondsLeft: file?.secondsLeft ?? null,
      speed: (!request.local && file?.speed) || undefined,
      expired: file?.expired ?? false,
      names,
      dropFileNames: { board: file?.boardName ?? undefined, sysop: file?.sysopName ?? undefined },
      switches: (file && readSysopSwitches(file)) ?? undefined,
    },
    account: [
      ...(file ? explain(file) : []),
      accountLine('Terminal', `${terminal.machine ?? terminal.kind}  (${why})`),
    ],
  };
}
