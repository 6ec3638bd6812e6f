import { dayOf } from '../../scores/calendar.ts';
import type { Canvas, Door, DoorConfig } from '../../sdk/index.ts';
import type { Clock } from './clock.ts';
import type { DoorHost, HostedDoor, ScoreSource } from './hosting.ts';
import type { QuestionSource } from './questions.ts';
import type { Store } from './store.ts';

/** Everything that the hub needs from the world outside it. */
export interface Services {
  doors: Door[];
  doorHost: DoorHost;
  scoreFiles: ScoreSource;
  store: Store;
  questions: QuestionSource;
  clock: Clock;
  log: Log;
  /** Asked each time, since the sysop may edit the config while callers play. */
  settings(): Settings;
  art(name: string): Canvas | null;
  /** A text that nobody can predict. */
  newSeed(): string;
  /** Appends to the sysop's printer file. */
  print(text: string): void;
}

export interface Log {
  info(message: string): void;
  error(message: string, cause?: unknown): void;
}

/** The hub's part of the config, under the names that it has there. */
export interface Settings {
  board: {
    name?: string | undefined;
    sysop?: string | undefined;
    time_zone: string;
    wall: boolean;
    linking: boolean;
    address?: string | undefined;
  };
  time: {
    daily_minutes: number;
    guest_minutes: number;
    unstated_minutes: number;
    idle_minutes: number;
    no_answer_seconds: number;
  };
  limits: { calls: number; login_seconds: number; failed_logins: number; sign_ups: number };
  tables: { turn_seconds: number; grace_seconds: number; answer_days: number; turn_days: number };
  hosted: HostedDoor[];
  /** Each door's own section. */
  doors: Record<string, DoorConfig>;
}

export function todayIn({ clock, settings }: Pick<Services, 'clock' | 'settings'>): string {
  return dayOf(clock.now(), settings().board.time_zone);
}

export function configOf({ settings }: Pick<Services, 'settings'>, door: Door): DoorConfig {
  return settings().doors[door.id] ?? {};
}
