import { expect, test } from 'vitest';
import { Strays } from './strays';

const id = (number: string, session = '7') => `${session}|interception-job-${number}`;

/** A browser in which these requests are paused, and a worker that follows `earlier`. */
function restart(earlier: Strays, paused: string[], open: string[] = [], onAsked?: (id: string) => void) {
  const left = new Set(paused);
  const strays = new Strays({
    async send(method: string, { requestId }: any, session: string) {
      const asked = `${session}|${requestId}`;
      if (!left.has(asked)) throw new Error('Invalid InterceptionId.');
      if (method === 'Fetch.failRequest') return void left.delete(asked);
      onAsked?.(asked);
      throw new Error('Can only get response body on HeadersReceived pattern matched requests.');
    },
  } as any);
  strays.resume(earlier.trail, open, ['7', '7/frame']);
  return { strays, left };
}

function workerAt(number: string) {
  const worker = new Strays({} as any);
  worker.paused(id(number));
  return worker;
}

test('strays fail in every session, redirected ones too, however many follow each other', async () => {
  const burst = Array.from({ length: 700 }, (_, index) => id(`${5003 + index}.0`));
  const { strays, left } = restart(workerAt('5000.0'), [id('4990.1'), id('5002.0', '7/frame'), ...burst]);
  await strays.sweep();
  expect([...left]).toEqual([]);
});

test('an old request that was being revived fails, whether or not its answer was stored', async () => {
  const earlier = workerAt('5000.0');
  earlier.answered(id('12.2'));
  const { strays, left } = restart(earlier, [id('12.3'), id('40.1')], [id('40.0')]);
  await strays.sweep();
  expect([...left]).toEqual([]);
});

test('parked requests are spared, and so is one that the new worker hears of only after finding it', async () => {
  const [parked, queued, fresh] = [id('4999.0'), id('5002.0'), id('5003.0')];
  const { strays, left } = restart(
    workerAt('5000.0'),
    [parked, id('5001.0'), queued, fresh],
    [parked],
    (asked) => {
      if (asked === fresh) setTimeout(() => strays.paused(fresh));
    },
  );
  strays.paused(queued);
  await strays.sweep();
  expect([...left]).toEqual([parked, queued, fresh]);
});
