import type { FileFact } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { describeBytes } from '@/lib/policy/describe';

/** "report.pdf (application/pdf, 12 kB)", with as much of it as is known. */
export function fileLine({ name, type, bytes }: FileFact): string {
  const size = bytes === null ? t('size unknown') : describeBytes(bytes);
  return `${name ?? t('Unnamed file or stream')} (${type ? `${type}, ${size}` : size})`;
}
