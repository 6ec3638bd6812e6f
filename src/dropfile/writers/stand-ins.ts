// What every caller is given where a format asks for more than a call knows.

/** Door kits take port 0 or speed 0 for a local call, and some refuse a modem's rate such as 14400. */
export const PORT = 1;
export const SPEED = 38_400;
export const ROWS = 24;
export const LOCATION = 'Unknown';
export const PHONE = '000-000-0000';
export const NO_PASSWORD = '';
export const BIRTH_YEAR = 1980;
export const BIRTH_DATE = '01/01/80';
