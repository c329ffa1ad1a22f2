import { messageOf } from '@/components/state/failure';
import { t } from '@/lib/language/messages';
import type { Envelope } from '@/lib/policy/envelope';
import { sitePattern } from '@/lib/policy/formats/values';
import { type Imported, LIMITS, readEnvelope, readSiteManifest } from '@/lib/policy/read-envelope';
import { type Errors, splitWords } from './form/draft';
import type { ImportView } from './view';

export async function textOfFile(file: File): Promise<string> {
  if (file.size > LIMITS.bytes) throw new Error(t('it is larger than the limit of 1 MB'));
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t('it is not UTF-8 text. Save it as UTF-8.'));
  }
}

/** The text as it reads with the person's verbs, or why it cannot be read. */
export function readText({
  text,
  manifestOf,
  verbs,
}: Pick<ImportView, 'text' | 'manifestOf' | 'verbs'>): Imported | string {
  try {
    return manifestOf === null ? readEnvelope(text, verbs) : readSiteManifest(text, manifestOf, verbs);
  } catch (error) {
    return messageOf(error);
  }
}

/** Gives each envelope that names no web site the sites that the person typed for it. */
export function withSites(
  read: Envelope[],
  typed: ImportView['sites'],
): { envelopes: Envelope[]; errors: Errors } {
  const errors: Errors = {};
  const envelopes = read.map((envelope, index) => {
    if (envelope.sites.length > 0) return envelope;
    const sites = splitWords(typed[index] ?? '').map(sitePattern);
    if (sites.includes(null)) errors[index] = t('Write a web host, such as mail.example.com.');
    return { ...envelope, sites: sites.filter((site) => site !== null) };
  });
  return { envelopes, errors };
}
