export type Tone = 'plain' | 'accent' | 'good' | 'warn' | 'danger' | 'grave';

/** Coloured text on a pale ground of the same hue. */
export const WASH: Record<Tone, string> = {
  plain: 'bg-sunken text-muted',
  accent: 'bg-accent-wash text-accent',
  good: 'bg-good-wash text-good',
  warn: 'bg-warn-wash text-warn',
  danger: 'bg-danger-wash text-danger',
  grave: 'bg-grave-wash text-grave',
};
