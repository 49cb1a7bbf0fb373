/**
 * The address carries the language, since a frame may keep no cookie.
 * False if the address asks for that language already.
 */
export function switchLanguage(lang: string): boolean {
  const address = new URL(location.href);
  if (address.searchParams.get('lang') === lang) return false;
  address.searchParams.set('lang', lang);
  // Only a reload keeps the page's launch.
  history.replaceState(history.state, '', address);
  location.reload();
  return true;
}
