import { foldName, LOCAL_BOARD } from '../boards.ts';
import type { HostedDoor, ProgramListener, RunningProgram, Ticket } from '../ports/hosting.ts';
import type { Services } from '../ports/services.ts';
import type { Player } from '../ports/store.ts';

interface Stay {
  code: string;
  node: number;
  player: Player;
  /** They have gone, and the door is saving. */
  isOver: boolean;
}

export type Vacancy = { node: number } | { inside: string[] } | 'soon';

/** The sysop at their own terminal may enter any door. */
export function admits({ allow }: HostedDoor, player: Player | null): boolean {
  if (!allow || player?.board === LOCAL_BOARD) return true;
  const theirs = player ? [player.board, `${player.board}:${player.name}`].map(foldName) : [];
  return allow.some((entry) => theirs.includes(foldName(entry.replace(/\s*:\s*/, ':'))));
}

/** Other people's doors, and who is on each one's nodes. */
export class HostedDoors {
  private readonly services: Services;
  private readonly stays = new Set<Stay>();

  constructor(services: Services) {
    this.services = services;
  }

  get all(): HostedDoor[] {
    return this.services.settings().hosted;
  }

  named(code: string): HostedDoor | undefined {
    return this.all.find((door) => door.code === code);
  }

  /** Two copies of a door on one node, or for one player, would spoil its files. */
  vacancy({ code, nodes }: HostedDoor, player: Player): Vacancy {
    const stays = [...this.stays].filter((stay) => stay.code === code);
    if (stays.some((stay) => stay.player.id === player.id) || this.services.doorHost.isWindingDown(code)) return 'soon';
    if (stays.length >= nodes)
      return stays.some(({ isOver }) => isOver) ? 'soon' : { inside: stays.map((stay) => stay.player.name) };
    let node = 1;
    while (stays.some((stay) => stay.node === node)) node++;
    return { node };
  }

  start(door: HostedDoor, player: Player, ticket: Ticket, listener: ProgramListener): RunningProgram {
    const { doorHost, log } = this.services;
    const stay: Stay = { code: door.code, node: ticket.node, player, isOver: false };
    this.stays.add(stay);
    log.info(`${player.name} enters ${door.name} as ${ticket.name}, on its node ${ticket.node}`);
    const program = doorHost.start(door, ticket, {
      output: (bytes) => void (stay.isOver || listener.output(bytes)),
      ended: (fault) => {
        this.stays.delete(stay);
        if (fault) log.error(`The hosted door ${door.code} failed: ${fault}`);
        if (!stay.isOver) listener.ended(fault);
      },
    });
    return {
      write: (bytes) => program.write(bytes),
      hangUp: () => {
        stay.isOver = true;
        program.hangUp();
      },
    };
  }
}
