const UNUSABLE = /[<>:"|?*\\]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/i;

/** Whether Windows would take a relative path, with slashes, for a device or a hidden stream, or drop its last character. */
export function isUnusableName(path: string, platform = process.platform): boolean {
  return platform === 'win32' && UNUSABLE.test(path);
}

/** The same for any two paths that name one file by their letters. */
export function foldPath(path: string, platform = process.platform): string {
  return platform === 'win32' ? path.toUpperCase() : path;
}
