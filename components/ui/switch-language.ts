/**
 * The address carries the language, since a frame may keep no cookie.
 * False if the address asks for that language already.
 */
export function switchLanguage(lang: string): boolean {
  const address = new URL(location.href);
  if (address.searchParams.get('lang') === lang) return false;
  address.searchParams.set('lang', lang);
  location.replace(address.href);
  return true;
}
