import type { GrantLifetime } from '@/lib/policy/grant-options';

export const CLOCK_LIFETIMES: Record<Exclude<GrantLifetime, 'run'>, string> = {
  '10m': '10 minutes',
  '1h': '1 hour',
  '1d': '1 day',
  '7d': '7 days',
  '30d': '30 days',
};
