/** The address in the environment variable `name`, with a trailing slash; "" if there is none. */
function addressSetting(name: string): string {
  const value = process.env[name];
  if (!value) return "";
  if (!/^https?:\/\/[^?#]+$/.test(value) || !URL.canParse(value)) {
    throw new Error(`${name} must be an http or https address with no query, not "${value}"`);
  }
  return new URL(value).href.replace(/\/?$/, "/");
}

/** Where the site will be published. */
export const SITE_URL = addressSetting("CHECKERS_SITE_URL");

/** The server for online play, if it is not the one that serves the site. */
export const SERVER_URL = addressSetting("CHECKERS_SERVER_URL");
