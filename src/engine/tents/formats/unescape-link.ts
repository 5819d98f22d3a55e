/** Turns `%3A` back into `:`. Unlike `decodeURIComponent`, it lets a stray `%` through. */
export function unescapeLink(link: string): string {
  return link.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}
