export interface RloginSite {
  tag: string;
  secret: string;
  host: string;
  port: number;
  game: string;
}

/** What each BBS package's sysop puts in a menu, to send callers here. */
export function rloginEntries({ tag, secret, host, port, game }: RloginSite): Record<string, string[]> {
  const wish = `xtrn=${game}`;
  return {
    Synchronet: [`?rlogin ${host}:${port} -q -c ${secret} -s [${tag}] -s %a -t ${wish}`],
    Mystic: [
      'Command: IR',
      `Data:    /addr=${host}:${port} /user=[${tag}]@USER@ /pass=${secret} /term=${wish} /PROMPT`,
    ],
    'Talisman (a Lua script)': [
      `bbs_rlogin_ip4("${host}", "${port}", "${secret}", "[${tag}]" .. bbs_get_username(), "${wish}")`,
    ],
    'ENiGMA½ (it sends no secret, so needs --address, and opens the menu of all games)': [
      'module: goldmine',
      `config: { host: "${host}", rloginPort: ${port}, bbsTag: "[${tag}]" }`,
    ],
    // WWIV would paste %U into a shell command as it is, so the alias is read from DOOR32.SYS instead.
    'WWIV (a STDIO chain; it sends no secret, so needs --address)': [
      `TERM=${wish} rlogin -p ${port} -l "[${tag}]$(sed -n 7p %E)" ${host}`,
    ],
    'Any other': [`Field 1: ${secret}   Field 2: [${tag}]alias   Field 3: ${wish}`],
  };
}
