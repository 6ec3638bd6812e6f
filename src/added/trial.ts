/** A process that only imports one door. If that fails, Node says where on stderr. */

import { register } from 'node:module';

const [url = '', killAfter] = process.argv.slice(2);
register('./hooks.js', import.meta.url, { data: { killAfter: Number(killAfter) } });
await import(url);
process.stdout.write('\nimported', () => process.exit(0));
