/** Hidden files and folders, and those that editors, build tools and archivers make. */
const TOOL_FOLDER = /(?:^|\/)(?:\.|(?:__MACOSX|node_modules|nbproject|META-INF)\/)/;
const OUTPUT_FOLDER = /(?:^|\/)(?:bin|build|out|target|dist|gradle)\//;
const TOOL_FILE =
  /(?:^|\/)(?:(?:module|package)-info\.java|(?:pom|build)\.xml|gradlew|mvnw|package\.bluej|Thumbs\.db|desktop\.ini)$|~$/;
const NOT_DATA =
  /\.(?:class|jar|war|ctxt|iml|gradle|bat|cmd|bak|orig|swp|exe|dll|so|zip|gz|tgz|tar|7z|rar|pdf|docx?|xlsx?|pptx?|odt|rtf|html?|css|js|png|jpe?g|gif|bmp|svg|ico|webp|heic|mp[34]|wav|mov|ttf|woff2?)$/i;

export function isJavaFile(path: string): boolean {
  return /\.java$/i.test(path);
}

/** Whether a file is neither source nor data. A folder's path ends with `/`. */
export function isClutter(path: string): boolean {
  if (TOOL_FOLDER.test(path) || TOOL_FILE.test(path)) return true;
  // A package may be called `build` or `out`.
  if (isJavaFile(path) || path.endsWith("/")) return false;
  return NOT_DATA.test(path) || OUTPUT_FOLDER.test(path);
}
