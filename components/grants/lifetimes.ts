import { t } from '@/lib/language/messages';
import type { GrantLifetime } from '@/lib/policy/grant-options';

export const CLOCK_LIFETIMES: Record<Exclude<GrantLifetime, 'run'>, string> = {
  '10m': t('10 minutes'),
  '1h': t('1 hour'),
  '1d': t('1 day'),
  '7d': t('7 days'),
  '30d': t('30 days'),
};
