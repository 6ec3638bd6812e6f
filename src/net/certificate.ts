import { readFileSync, statSync } from 'node:fs';
import { createSecureContext, type SecureContext } from 'node:tls';
import { Problem, reasonOf } from '../home/problem.ts';
import type { Log } from '../hub/ports/services.ts';

export interface CertificateFiles {
  certificate: string;
  key: string;
}

export function loadCertificate({ certificate, key }: CertificateFiles): SecureContext {
  try {
    return createSecureContext({ cert: readFileSync(certificate), key: readFileSync(key) });
  } catch (error) {
    throw new Problem(
      `${certificate} and ${key} cannot be used (${reasonOf(error)}); give a PEM certificate and its key under [tls]`,
    );
  }
}

/** Returns how to get the context. A renewed certificate is taken up at the next connection. */
export function liveCertificate(files: CertificateFiles, log: Log): () => SecureContext {
  const stampNow = (): string =>
    [files.certificate, files.key].map((path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs).join();
  let context = loadCertificate(files);
  let stamp = stampNow();
  return () => {
    try {
      const latest = stampNow();
      const isNew = latest !== stamp;
      stamp = latest;
      if (isNew) context = loadCertificate(files);
    } catch (error) {
      log.error('The earlier certificate stays', error);
    }
    return context;
  };
}
