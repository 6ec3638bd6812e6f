import { blocks, type Entry, type Host, isOnWindows, pathIn } from '../host.ts';
import { launcher, scriptWord } from '../launcher.ts';

export const pcboard: Host = {
  name: 'PCBoard',
  plan(site) {
    const { script, entries, bulletins } = site;
    const [gen, slash, quote] = isOnWindows(site) ? ['C:\\PCB\\GEN', '\\', "'"] : ['/pcb/gen', '/', '"'];
    const inGen = (name: string): string => quote + gen + slash + name + quote;
    const config = scriptWord(script, pathIn(site, 'DOORHOUS.CFG'));
    const nameOf = ({ id }: Entry): string => id + script.extension;
    const pathOf = (entry: Entry): string => pathIn(site, nameOf(entry));
    const scriptOf = ({ words }: Entry): string => launcher(script, [...words, config, '--io stdio'].join(' '));
    const sections = bulletins.map(({ id }, index) => [
      `[bulletins.${id}]`,
      `ascii = ${inGen(`DH${index + 1}`)}`,
      `ansi = ${inGen(`DH${index + 1}G`)}`,
    ]);
    return {
      files: {
        ...Object.fromEntries(entries.map((entry) => [nameOf(entry), scriptOf(entry)])),
        'DOORHOUS.CFG': '%PCBDRIVE%%PCBDIR%\\PCBOARD.SYS\r\n',
      },
      commands: entries.map(pathOf),
      doors: [
        'Node does not run under DOS, so the board must be able to start a program on this system with the',
        'caller on its standard I/O. Add a door for each script, with USERS.SYS turned on:',
        ...blocks([entries.map((entry) => entry.id.toUpperCase().slice(0, 8).padEnd(10) + pathOf(entry))]),
        '',
        'DOORHOUS.CFG beside them finds PCBOARD.SYS by %PCBDRIVE% and %PCBDIR%. Map that drive to its real',
        "folder under [dos_paths] in the config, or put the real path on line 1. Lines 2 to 4 may give the board's",
        "name and the sysop's first and last names.",
      ],
      bulletins: [
        `Add these to Doorhouse's config, with the real path of the board's GEN folder in place of ${gen}.`,
        'Then list DH1, DH2 and so on in BLT.LST. PCBoard adds the G for a caller with graphics.',
        ...blocks(sections),
      ],
    };
  },
};
