import { ownerOf } from '../added/names.ts';
import { readConfig } from '../config/config-file.ts';
import { CODE } from '../config/hosted.ts';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { type AddedDoor, addDoor } from '../recipes/add-door.ts';
import { REPLACED } from '../recipes/door-folder.ts';
import { filesOf, printable } from '../recipes/entries.ts';
import { counted, listed } from '../screen/text.ts';
import { openDoorRegistry } from '../server/doors.ts';
import { commandLineFor, shellWord } from '../setup/launcher.ts';

const MOST_NAMED = 6;

function some(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} more`] : names);
}

function whatWasDone(
  home: Home,
  { code, section, isGuess, path, folder, written, leftOut, lines }: AddedDoor,
): string[] {
  const files = counted(filesOf(folder.entries).length, 'file');
  return [
    isGuess ? 'There is no recipe for this door, so its section is a guess.' : `This is ${section.name ?? code}.`,
    `Its folder is ${path}, with ${files}.`,
    ...(written.length > 0 ? [`Wrote ${some(written)}.`] : []),
    ...(folder.setAside.length > 0 ? [`The door's own files with those names are in ${REPLACED}/.`] : []),
    ...(leftOut.length > 0 ? [`Left out ${some(leftOut)}, from outside the door's folder.`] : []),
    '',
    `Added to ${home.config}:`,
    '',
    ...lines.map((line) => `  ${line}`),
  ];
}

function whatIsNext(home: Home, { code, isGuess, setup }: AddedDoor): string[] {
  const command = (words: string): string => `\n       ${commandLineFor(home, words)}`;
  const inShell = (run: string): string =>
    printable(run)
      .split(/ +/)
      .map((word) => shellWord(word))
      .join(' ');
  const steps = [
    ...(isGuess ? ['Correct that section, and remove one # from each of its lines.'] : []),
    ...setup.map(({ say, run }) => printable(say) + (run ? command(`hosted setup ${code} ${inShell(run)}`) : '')),
    `To check that nothing is missing:${command('doctor')}`,
    `To try it:${command(`door ${code} --local`)}`,
  ];
  return ['Next:', '', ...steps.map((step, index) => `  ${index + 1}. ${step}`)];
}

export async function addHostedDoor(home: Home, source: string, givenCode?: string): Promise<void> {
  const code = givenCode?.toLowerCase();
  if (code !== undefined && !CODE.test(code)) throw new Problem('--code must be 1 to 16 letters, digits, - and _');
  const games = await openDoorRegistry(home);
  const hosted = readConfig(home, games).hosted.map((door) => door.code);
  const ids = games.doors.map(({ id }) => id);
  const added = await addDoor(home, { source, code, games, ownerOf: (wanted) => ownerOf(wanted, ids, hosted) });
  console.log([...whatWasDone(home, added), '', ...whatIsNext(home, added)].join('\n'));
}
