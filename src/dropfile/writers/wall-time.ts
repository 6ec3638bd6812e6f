/** A reading of the local clock, in the forms that drop files use. */
export interface WallTime {
  year: number;
  /** MM/DD/YY */
  date: string;
  /** HH:MM */
  clock: string;
  minuteOfDay: number;
}

/** Takes "2026-03-01 21:05". Null for any other form, and for a day or time that no calendar has. */
export function wallTimeWritten(written: string): WallTime | null {
  if (!/^\d{4}-\d\d-\d\d \d\d:\d\d$/.test(written)) return null;
  // As UTC, the reading is safe from this machine's clock changes.
  const moment = new Date(`${written.replace(' ', 'T')}Z`);
  if (Number.isNaN(moment.getTime()) || moment.toISOString().slice(0, 16).replace('T', ' ') !== written) return null;
  return fromUtcFields(moment);
}

export function wallTimeOf(moment: Date): WallTime {
  return fromUtcFields(new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000));
}

function fromUtcFields(moment: Date): WallTime {
  const iso = moment.toISOString();
  return {
    year: moment.getUTCFullYear(),
    date: `${iso.slice(5, 7)}/${iso.slice(8, 10)}/${iso.slice(2, 4)}`,
    clock: iso.slice(11, 16),
    minuteOfDay: moment.getUTCHours() * 60 + moment.getUTCMinutes(),
  };
}
