import { setTimeout as sleep } from 'node:timers/promises';
import { readDropFile, unlessRefused, writeSysopSwitches } from '../dropfile/index.ts';
import { type Home, ownsHome } from '../home/home.ts';
import { mayWriteLog, openLog } from '../home/log.ts';
import { reasonOf } from '../home/problem.ts';
import { noteRefusal } from '../home/refusal-notes.ts';
import { END_FOR_LOG } from '../hub/endings.ts';
import { MINUTE, systemClock } from '../hub/ports/clock.ts';
import type { CallEnd } from '../hub/ports/line.ts';
import { allowanceFromBoard } from '../hub/time-keeper.ts';
import { isMachine, noticeBytes, textBytes } from '../screen/machines.ts';
import { Control } from '../screen/petscii.ts';
import { MOUSE_OFF, SHOW_CURSOR } from '../screen/sequences.ts';
import { BbsStream } from './bbs-stream.ts';
import { type DoorRequest, type DosPathsLoader, dropFileOfLaunch, type Launch, planLaunch } from './launch-plan.ts';
import { LaunchRecord } from './launch-record.ts';
import { chooseLink, describeLink, type LinkChoice, ourSurroundings } from './link.ts';
import { Relay } from './relay.ts';

const APOLOGY = 'Sorry, this door cannot open just now. The sysop will find why in its log.';
const APOLOGY_WITHOUT_LOG =
  "Sorry, this door cannot open: the BBS's account has not been let in.\r\nThe sysop will find the cure with doorhouse doctor.";
const NO_CLUES = { link: null, handle: null, software: null };
/** A BBS clears the screen as soon as it has the caller back, so unexpected last words need a moment. */
const READING_TIME_MS = 1200;
const UNEXPECTED_ENDS: CallEnd[] = ['timeUp', 'idle', 'lost', 'refused', 'fault', 'stopped'];
const HANG_UP_SIGNALS = ['SIGHUP', 'SIGTERM', 'SIGINT'] as const;

function describeAllowance({ caller }: Launch): string {
  if (caller.wayIn === 'local') return 'no limit  (--local)';
  if (caller.expired) return "none  (the drop file's deadline had passed)";
  const { ms, stated } = allowanceFromBoard(caller.secondsLeft ?? null, 0);
  return stated
    ? `${Math.ceil(ms / MINUTE)} min  (the drop file says so)`
    : 'time.unstated_minutes of the config  (the drop file gives no time between 1 second and 24 hours)';
}

/** One run of `doorhouse door`. The caller sees the game or one polite line; causes go to the log. */
export class DoorRun {
  private readonly home: Home;
  private readonly record: LaunchRecord;
  private launch: Launch | null = null;
  private stream: BbsStream | null = null;
  private relay: Relay | null = null;

  constructor(home: Home) {
    this.home = home;
    this.record = new LaunchRecord(home);
  }

  /** Returns the exit code. Under `--local` the sysop is the caller, so a failure is thrown for them to read. */
  async play(request: DoorRequest, loadDosPaths: DosPathsLoader): Promise<number> {
    try {
      const end = await this.carry(request, loadDosPaths);
      this.record.note('Outcome', `the caller ${END_FOR_LOG[end]}`);
      if (UNEXPECTED_ENDS.includes(end) && !request.local) await sleep(READING_TIME_MS);
      await this.leave();
      return end === 'refused' || end === 'fault' ? 1 : 0;
    } catch (error) {
      if (!request.local) return this.fail(error, request);
      this.resetScreen();
      await this.leave();
      throw error;
    }
  }

  async fail(
    error: unknown,
    { io = 'auto', dropfile, terminal }: Partial<Record<'io' | 'dropfile' | 'terminal', string | undefined>>,
  ): Promise<number> {
    openLog(this.home).error(this.relay?.checkpoint ? 'A door had to close' : 'A door could not open', error);
    this.record.note('FAILED', reasonOf(error));
    // Whatever went wrong, --io or the drop file may still say where the caller is.
    const path = dropFileOfLaunch(dropfile);
    const clues = this.launch?.file ?? (path && unlessRefused(() => readDropFile(path)));
    this.stream ??= await this.openStream(() => chooseLink(io, clues || NO_CLUES, ourSurroundings())).catch(() =>
      BbsStream.open({ kind: 'stdio' }),
    );
    this.resetScreen();
    const apology = mayWriteLog(this.home) ? APOLOGY : APOLOGY_WITHOUT_LOG;
    this.stream.write(isMachine(terminal) ? noticeBytes(apology, terminal) : Buffer.from(`${apology}\r\n`));
    if (!ownsHome(this.home)) noteRefusal(this.home);
    await sleep(READING_TIME_MS);
    await this.leave();
    return 1;
  }

  private async carry(request: DoorRequest, loadDosPaths: DosPathsLoader): Promise<CallEnd> {
    const launch = await planLaunch(request, loadDosPaths);
    this.launch = launch;
    this.record.add(...launch.account);
    this.record.note('Time given', describeAllowance(launch));
    const io = request.local ? 'stdio' : request.io;
    this.stream = await this.openStream(() => chooseLink(io, launch.file ?? NO_CLUES, ourSurroundings()));
    this.record.save();

    const relay = new Relay(this.home, this.stream, launch.caller, systemClock);
    this.relay = relay;
    // An account that was let in a moment ago may only now write the record.
    if (!ownsHome(this.home)) relay.onConnect = () => this.record.save();
    for (const signal of HANG_UP_SIGNALS) process.on(signal, () => relay.finish('hangUp'));
    process.on('uncaughtException', (error) => relay.finish(error));
    const { stdout } = process;
    if (request.local) stdout.on('resize', () => relay.resize({ columns: stdout.columns, rows: stdout.rows }));
    const end = await relay.run();
    // A signal may come with the caller still there, and their terminal in our colours.
    if (end === 'hangUp') this.resetScreen();
    return end;
  }

  private async openStream(choose: () => LinkChoice): Promise<BbsStream> {
    const { link, why } = choose();
    this.record.note('Line', `${describeLink(link)} (${why})`);
    return BbsStream.open(link);
  }

  private resetScreen(): void {
    const terminal = this.relay?.checkpoint?.terminal;
    const machine = this.launch?.caller.terminal.machine;
    // A Commodore's cursor may be anywhere in a frame, and cannot be sent to the foot of it.
    if (terminal && machine === 'petscii') this.stream?.write(Buffer.of(Control.clear));
    if (terminal === 'plain') this.stream?.write(textBytes('\r\n', machine, true));
    else if (terminal) this.stream?.write(Buffer.from(`\x1b[0m${SHOW_CURSOR}${MOUSE_OFF}\x1b[24;1H\r\n`));
  }

  private async leave(): Promise<void> {
    const { file, caller } = this.launch ?? {};
    const latest = this.relay?.checkpoint?.switches;
    try {
      if (file && caller?.switches && latest) writeSysopSwitches(file, caller.switches, latest);
    } catch (error) {
      openLog(this.home).error("The sysop's switches could not be passed back to the BBS", error);
    }
    this.record.save();
    await this.stream?.close();
  }
}
