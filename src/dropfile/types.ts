export type FormatId =
  | 'bbsdev.drp'
  | 'callinfo.bbs'
  | 'chain.txt'
  | 'door.sys'
  | 'door32.sys'
  | 'doorfile.sr'
  | 'dorinfo'
  | 'exitinfo.bbs'
  | 'pcboard.sys'
  | 'sfdoors.dat'
  | 'tribbs.sys'
  | 'userinfo.dat'
  | 'users.sys'
  | 'xtrn.dat';

export type Link = { kind: 'socket'; handle: number } | { kind: 'stdio' } | { kind: 'unusable'; type: string };

/** What a drop file can say about a call. Null means that it does not say. */
export interface Facts {
  /** At least one of `name` and `alias` is present. Neither is empty or holds a control character. */
  name: string | null;
  alias: string | null;
  node: number | null;
  /** Corrected for boards that use the wrong unit, and otherwise raw: it may be 0, negative or huge. */
  secondsLeft: number | null;
  ansi: boolean | null;
  charset: 'cp437' | 'utf8' | null;
  /** Of the connection, in bits a second. A board on the internet makes one up, mostly 19200 or more. */
  speed: number | null;
  /** How the file claims that the caller is connected. */
  link: Link | null;
  /** The handle field, whatever the link type says: WWIV on Unix writes "local" beside a real descriptor. */
  handle: number | null;
  software: string | null;
  boardName: string | null;
  sysopName: string | null;
}

export type Field = keyof Facts;

export interface DropFile extends Facts {
  format: FormatId;
  /** The file really chosen. */
  path: string;
  /** The file beside it that names the same caller and filled its gaps. */
  companion: { format: FormatId; path: string } | null;
  /** The alias where there is a real one, otherwise the name. */
  displayName: string;
  /** The file gives a deadline, and it has passed. */
  expired: boolean;
  /** Where each value came from, such as "USERS.SYS offset 259". */
  sources: Partial<Record<Field, string>>;
  notes: string[];
}

/** A value and its place in the file, such as "line 10". */
export interface Found<T> {
  value: T;
  where: string;
}

export type FoundFacts = { [F in Field]?: Found<NonNullable<Facts[F]>> | null };

/** What a codec makes of one file. */
export interface Reading extends FoundFacts {
  expired?: boolean;
  /** The alias is only the name cut short, so the name is the one to show. */
  aliasIsCut?: boolean;
  notes?: string[];
}

export interface Source {
  path: string;
  bytes: Buffer;
  now: number;
}

export interface Codec {
  id: FormatId;
  /** The file name as manuals write it. */
  title: string;
  /** For formats that go by more names than the title. */
  fileNames?: RegExp;
  /** For formats that can outgrow the usual size limit. */
  maxBytes?: number;
  companion?: FormatId;
  prefersCompanionTime?: boolean;
  /** Throws a DropFileError unless the file is whole and its fields are in place. */
  read(source: Source): Reading;
}
