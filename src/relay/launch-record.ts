import { truncateSync, writeFileSync } from 'node:fs';
import { accountLine } from '../dropfile/index.ts';
import { type Home, makeDataFolder, ownsHome } from '../home/home.ts';
import { cleanText } from '../screen/text.ts';

/** The story of the latest launch, which `doorhouse doctor` tells. A sysop cannot watch a door start under a BBS. */
export class LaunchRecord {
  private readonly home: Home;
  private readonly lines: string[];

  constructor(home: Home) {
    this.home = home;
    this.lines = [
      accountLine('When', new Date().toISOString()),
      accountLine('Command', cleanText(`doorhouse ${process.argv.slice(2).join(' ')}`, 500)),
    ];
  }

  add(...lines: string[]): void {
    this.lines.push(...lines);
  }

  note(label: string, value: string): void {
    this.add(accountLine(label, cleanText(value, 1000)));
  }

  save(): void {
    try {
      const isOurs = ownsHome(this.home);
      if (isOurs) makeDataFolder(this.home);
      // Anybody else may only write to the file that the hub has shared with them.
      const text = `${this.lines.join('\n')}\n`;
      if (!isOurs) truncateSync(this.home.lastLaunch);
      writeFileSync(this.home.lastLaunch, text, { mode: 0o600 });
    } catch {
      // A caller is not turned away for want of a record.
    }
  }
}
