import { Marking } from './envelope';
import type { Match } from './envelope-set';
import { patternsFor } from './sites';

/** Mail, bank and password sites that count as confidential until an envelope says otherwise. */
export const CONFIDENTIAL_SITES: ReadonlySet<string> = new Set([
  ...['mail.google.com', 'outlook.live.com', 'outlook.office.com', 'outlook.office365.com', 'mail.yahoo.com'],
  ...[
    'mail.proton.me',
    'app.fastmail.com',
    'mail.zoho.com',
    'app.tuta.com',
    'mail.aol.com',
    'www.icloud.com',
  ],
  ...['*.chase.com', '*.bankofamerica.com', '*.wellsfargo.com', '*.citi.com', '*.capitalone.com'],
  ...['*.hsbc.com', '*.hsbc.co.uk', '*.barclays.co.uk', 'app.revolut.com', 'wise.com', 'www.paypal.com'],
  ...['*.1password.com', 'vault.bitwarden.com', 'vault.bitwarden.eu', '*.lastpass.com', 'app.dashlane.com'],
  ...['pass.proton.me', 'passwords.google.com'],
]);

export function atLeast(marking: Marking, least: Marking): boolean {
  return Marking.options.indexOf(marking) >= Marking.options.indexOf(least);
}

/** The highest marking of a host's envelopes. Only the person's envelope can lower a site that the list or a pack names. */
export function sensitivityOf(host: string | null, matches: readonly Match[], byPack = false): Marking {
  const marked = matches.filter(({ compiled }) => compiled.envelope.sensitivity);
  const overridden = marked.some(
    ({ compiled, specificity }) => specificity > 0 && !compiled.envelope.self_declared,
  );
  const listed =
    !overridden && (byPack || patternsFor(host).some((pattern) => CONFIDENTIAL_SITES.has(pattern)));
  let highest: Marking = listed ? 'confidential' : 'public';
  for (const { compiled } of marked) {
    const { sensitivity = 'public' } = compiled.envelope;
    if (atLeast(sensitivity, highest)) highest = sensitivity;
  }
  return highest;
}
