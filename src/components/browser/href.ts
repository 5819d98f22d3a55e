/** The address of a path within the site, wherever the site is hosted. */
export function href(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, "") + path;
}
