/** A sitemap needs an origin. Until the real one is given, it lists where `setpiece serve` listens. */
export const LOCAL_ORIGIN = "http://127.0.0.1:4321";

/** Astro's `site` and `base`, from the site's public address: a full URL, or only a path. */
export function readAddress(setting = "") {
  const address = setting.trim() || "/";
  const refuse = (cause) => {
    throw new Error(
      `SETPIECE_URL is "${address}", but ${cause}. ` +
        "Write it as https://example.org/setpiece/ or as /setpiece/.",
    );
  };

  const parts = /^(https?:\/\/[^/?#\\]+)?(\/(?!\/).*|[?#].*)?$/i.exec(address);
  if (!parts) refuse("it must start with https://, http:// or a single /");
  const [, origin = LOCAL_ORIGIN, path = ""] = parts;
  if (!URL.canParse(origin)) refuse("its host or port is not valid");
  if (origin.includes("@")) refuse("it cannot hold a user name or a password");
  if (/[?#]/.test(path)) refuse("it cannot have a query or a fragment");

  const folders = path.split("/").filter(Boolean);
  const odd = folders.find((folder) => !/^[\w.~-]+$/.test(folder) || /^\.\.?$/.test(folder));
  if (odd) refuse(`"${odd}" is not a folder name made of letters, digits and - _ . ~`);
  return { site: new URL(origin).origin, base: ["", ...folders, ""].join("/") };
}
