import type { Action } from '@/lib/action/action';

export const STREAM = 'It is a stream that Ambit cannot read, such as a terminal’s keys';

/** Whether nothing in a message names what it does, so that only its whole connection can be asked about. */
export const isStream = ({ channel, kind, evidence }: Action): boolean =>
  channel === 'message' &&
  kind === 'unknown' &&
  evidence.every(({ about, because }) => about === 'noise' || because === STREAM);
