import type { FileFact } from '@/lib/action/action';
import { cut } from '@/lib/action/facts/facts';
import type { SeenFile } from '@/lib/action/intent';
import { maskText } from '@/lib/action/secrets/mask';

const MAX_NAME = 80;
/** How much of its end a long name keeps, since the end says what the file is. */
const ENDING = 24;

const anyOf = (words: string): string => words.trim().split(/\s+/).join('|');

/** What runs, installs or mounts when it is opened, on any system: a file can be passed on. */
const PROGRAM_NAME = new RegExp(
  `\\.(${anyOf(`
    exe com scr pif cpl dll msi msp msix msixbundle appx appxbundle appinstaller application appref-ms gadget
    bat cmd ps1 psm1 vbs vbe js jse wsf wsh hta chm msc reg inf lnk url scf iso img vhd vhdx
    app dmg pkg mpkg command terminal scpt workflow mobileconfig
    sh bash zsh csh ksh run appimage desktop deb rpm snap flatpak flatpakref
    jar jnlp pyw pyz apk xapk ipa crx xpi vsix xll xlam docm dotm xlsm pptm`)})$`,
);
const PROGRAM_TYPE = new RegExp(
  `^(application|text)/(${anyOf(`
    x-msdownload x-msdos-program x-dosexec x-msi x-ms-installer hta vnd.microsoft.portable-executable
    x-executable x-elf x-pie-executable x-mach-binary x-sh x-shellscript x-apple-diskimage java-archive
    vnd.android.package-archive vnd.debian.binary-package x-debian-package x-rpm x-chrome-extension`)})$`,
);

/** Where keys, passwords and sign-ins are usually kept. Keynote's `.key` is the price of catching the others. */
const KEY_NAME = new RegExp(
  `(${anyOf(`
    \\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx?|keychain(-db)?|1pux|ovpn|tfstate|tfvars|env|kubeconfig)
    ^id_(rsa|dsa|ecdsa|ed25519)(_[\\w-]+)? ^\\.?env\\.(?!example|sample|template)(local|dev|prod|stag|test)\\w*
    ^[._]?(netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials|envrc) ^\\.\\w+_history
    ^(kubeconfig|shadow|wallet\\.dat|secring\\.gpg|logins\\.json|key4\\.db|login\\sdata|wp-config\\.php)
    ^(credentials|secrets?|cookies|client_secret.*|.*service.?account.*)\\.(json|ya?ml|txt|csv|sqlite) ^(credentials|cookies)
    passwords?\\.(csv|json|txt|xlsx) (recovery|backup).?codes[^/]*\\.txt`)})(\\.(bak|old|orig|backup))?$`,
);

function riskOf(way: 'down' | 'up', name: string, type: string): FileFact['risk'] {
  // Windows drops the dots and spaces that end a name, and a browser numbers a second copy.
  const plain = name
    .toLowerCase()
    .replace(/^.*[/\\]/s, '')
    .replace(/[. ]+$/, '')
    .replace(/ ?\(\d+\)(?=\.|$)/, '');
  if (way === 'up') return KEY_NAME.test(plain) ? 'key' : null;
  return PROGRAM_NAME.test(plain) || PROGRAM_TYPE.test(type) ? 'program' : null;
}

function shorten(name: string): string {
  const letters = [...maskText(name).replace(/\s+/g, ' ').trim()];
  if (letters.length <= MAX_NAME) return letters.join('');
  return `${letters.slice(0, MAX_NAME - ENDING - 1).join('')}…${letters.slice(-ENDING).join('')}`;
}

export const mediaTypeOf = (header: string | null = ''): string =>
  header?.split(';', 1)[0]?.trim().toLowerCase() ?? '';

/** A file as cards and receipts name it. */
export function factOf(way: 'down' | 'up', { name, type, bytes }: SeenFile): FileFact {
  const ending = name?.slice(-500) ?? '';
  const media = mediaTypeOf(type);
  return {
    name: shorten(ending) || null,
    type: /^[\w.+-]+\/[\w.+-]+$/.test(media) ? cut(media, 100) : null,
    bytes,
    risk: riskOf(way, ending, media),
  };
}
