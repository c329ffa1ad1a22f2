import { expect, test } from 'vitest';
import { readEnvelope } from '../read-envelope';

test.each(['2030-01-30T17:00:00+08:00', '2030-01-30T17:00:00+0800', '2030-01-30 17:00 +0800'])(
  'the time %s is read with its offset',
  (time) => {
    const { envelopes } = readEnvelope(`ambit: 1\nname: A\nsites: [a.example]\nexpires: ${time}`);
    expect(envelopes[0]?.expires).toBe('2030-01-30T17:00:00+08:00');
  },
);
