import { Client } from '@modelcontextprotocol/client';
import { InMemoryTransport } from '@modelcontextprotocol/server';
import { afterEach, expect, it, vi } from 'vitest';
import { type Caller, createServer } from './server';

const WAITING = {
  id: 'T-1',
  status: 'waiting',
  summary: '',
  reasons: [],
  note: null,
  http_status: null,
  delegation: null,
  next: '',
};

const slice: Caller = (_tool, { seconds }) =>
  new Promise((resolve) => setTimeout(resolve, Number(seconds) * 1000, { ok: true, output: WAITING }));

async function waitWith(call: Caller, signal?: AbortSignal) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer(call).connect(far);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(near);
  vi.useFakeTimers();
  const settled = vi.fn();
  client
    .callTool({ name: 'wait_for_owner', arguments: { id: 'T-1', seconds: 50 } }, { signal })
    .then(settled, settled);
  return settled;
}

afterEach(() => void vi.useRealTimers());

it('says "waiting" within 50 s, also if the browser stops answering', async () => {
  for (const call of [slice, vi.fn<Caller>(() => new Promise(() => {})).mockImplementationOnce(slice)]) {
    const settled = await waitWith(call);
    await vi.advanceTimersByTimeAsync(45_000);
    expect(settled).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(4900);
    expect(settled.mock.calls).toMatchObject([[{ structuredContent: WAITING }]]);
    vi.useRealTimers();
  }
});

it('stops asking the browser once the client cancels', async () => {
  const [call, cancel] = [vi.fn(slice), new AbortController()];
  await waitWith(call, cancel.signal);
  await vi.advanceTimersByTimeAsync(7000);
  cancel.abort();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(call).toHaveBeenCalledTimes(2);
});
