import { hostname } from 'node:os';
import { resolve } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import type { CertificateFiles } from '../net/certificate.ts';
import type { Port } from '../net/listener.ts';

const WAYS = ['telnet', 'web', 'rlogin', 'petscii', 'ssh'] as const;
export type Way = (typeof WAYS)[number];

export type ServeOptions = { host?: string } & { [Name in Way]?: number | 'off' };

export interface WantedPort extends Port {
  way: Way;
  isSecure: boolean;
}

export function certificateFiles(home: Home, { tls: { certificate, key } }: Config): CertificateFiles | null {
  if (certificate && key) return { certificate: resolve(home.folder, certificate), key: resolve(home.folder, key) };
  if (certificate || key) throw new Problem(`[tls] has no ${key ? 'certificate' : 'key'}; give both, or neither`);
  return null;
}

/** With a certificate, each way in but PETSCII and SSH has a TLS port too. A flag's `off` closes both; the config has a key for each. */
export function wantedPorts({ listen, tls }: Config, options: ServeOptions = {}): WantedPort[] {
  const host = options.host ?? listen.host;
  return WAYS.flatMap((way) => {
    const plain = { name: way, isSecure: false, port: options[way] ?? listen[way] };
    const secure = {
      name: `${way}_tls`,
      isSecure: true,
      port:
        tls.certificate && way !== 'petscii' && way !== 'ssh' && options[way] !== 'off' ? listen[`${way}_tls`] : 'off',
    };
    return [plain, secure].flatMap(({ port, ...rest }) =>
      typeof port === 'number' ? [{ ...rest, way, host, port }] : [],
    );
  });
}

/** A name by which others might reach a listener. */
export function reachableAs(host: string): string {
  return host === '0.0.0.0' || host === '::' ? hostname() : host;
}
