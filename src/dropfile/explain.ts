import type { DropFile, Field, Link } from './types.ts';

export interface DropFileSummary extends Pick<DropFile, 'format' | 'name' | 'alias' | 'node' | 'ansi'> {
  minutesLeft: number | null;
}

export function summarise({ format, name, alias, node, secondsLeft, ansi }: DropFile): DropFileSummary {
  return { format, name, alias, node, minutesLeft: secondsLeft === null ? null : Math.floor(secondsLeft / 60), ansi };
}

function describeTime({ secondsLeft, expired }: DropFile): string | null {
  if (expired) return 'none, the deadline has passed';
  if (secondsLeft === null) return null;
  const seconds = secondsLeft % 60;
  return `${Math.trunc(secondsLeft / 60)} min${seconds === 0 ? '' : ` ${seconds} s`}`;
}

function describeLink(link: Link): string {
  if (link.kind === 'socket') return `socket ${link.handle}`;
  return link.kind === 'stdio' ? 'standard I/O' : `${link.type}, which Doorhouse cannot use`;
}

export function accountLine(label: string, value: string): string {
  return `${`${label}:`.padEnd(15)}${value}`;
}

/** Each value and where it came from, then the notes. */
export function explain(file: DropFile): string[] {
  const always = (label: string, field: Field, value: string | number | null): string =>
    accountLine(label, value === null ? 'not given' : `${value}  (${file.sources[field]})`);
  const ifGiven = (label: string, field: Field, value: string | number | null): string[] =>
    value === null ? [] : [always(label, field, value)];
  const yesOrNo = file.ansi ? 'yes' : 'no';
  return [
    accountLine('File', file.path),
    accountLine('Format', file.format),
    always('Name', 'name', file.name),
    always('Alias', 'alias', file.alias),
    accountLine('Shown as', file.displayName),
    always('Node', 'node', file.node),
    always('Time left', 'secondsLeft', describeTime(file)),
    always('ANSI', 'ansi', file.ansi === null ? null : yesOrNo),
    ...ifGiven('Character set', 'charset', file.charset),
    ...ifGiven('Speed', 'speed', file.speed),
    ...ifGiven('Link', 'link', file.link && describeLink(file.link)),
    ...ifGiven('Handle', 'handle', file.handle),
    ...ifGiven('Software', 'software', file.software),
    ...ifGiven('Board', 'boardName', file.boardName),
    ...ifGiven('Sysop', 'sysopName', file.sysopName),
    ...file.notes.map((note) => accountLine('Note', note)),
  ];
}
