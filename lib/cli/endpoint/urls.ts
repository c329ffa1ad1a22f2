/** Whether agents may see and open the address. */
export function isWebUrl(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, pathname } = new URL(text);
  if (protocol === 'about:') return pathname === 'blank' || pathname === 'srcdoc';
  if (protocol === 'blob:') return /^(https?:|null\/)/.test(pathname);
  return protocol === 'http:' || protocol === 'https:' || protocol === 'data:';
}

/** Whether the address would put a page with powers of its own in the tab, as `mailto:` and the like do not. */
export function isPrivilegedUrl(url: string): boolean {
  return /^(blob:)?(chrome(-extension|-untrusted|-search)?|edge|brave|devtools|file|view-source):/.test(url);
}
