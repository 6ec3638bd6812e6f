import { BlockList, isIP } from 'node:net';

/** One spelling for each address. An IPv4 caller of a dual-stack listener or proxy is the same caller. */
export function plainAddress(given: string | undefined): string {
  const address = given?.replace(/%.*$/, '') ?? '';
  if (isIP(address) !== 6) return address;
  const short = new URL(`http://[${address}]`).hostname.slice(1, -1);
  const [, ...mapped] = /^::ffff:(\w+):(\w+)$/.exec(short) ?? [];
  return (
    mapped
      .map((group) => Number.parseInt(group, 16))
      .flatMap((pair) => [pair >> 8, pair & 0xff])
      .join('.') || short
  );
}

/** "192.0.2.7", "192.0.2.0/24" or the same in IPv6. */
export function isAddressRange(range: string): boolean {
  const [, address = '', bits = '0'] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(range) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const compiled = new WeakMap<readonly string[], BlockList>();

function compile(ranges: readonly string[]): BlockList {
  const list = new BlockList();
  for (const [address = '', bits] of ranges.map((range) => range.split('/'))) {
    const family = isIP(address) === 4 ? 'ipv4' : 'ipv6';
    if (bits === undefined) list.addAddress(address, family);
    else list.addSubnet(address, Number(bits), family);
  }
  compiled.set(ranges, list);
  return list;
}

export function isListed(ranges: readonly string[], address: string): boolean {
  if (ranges.length === 0 || isIP(address) === 0) return false;
  return (compiled.get(ranges) ?? compile(ranges)).check(address, isIP(address) === 4 ? 'ipv4' : 'ipv6');
}

/** What limits are counted by. One IPv6 customer has a whole /64. */
export function neighbourhoodOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const [head = [], tail = []] = plainAddress(address)
    .split('::')
    .map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}
