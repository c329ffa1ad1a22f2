import { expect, test } from 'vitest';
import { siteFrom, type Typed } from './own-site';

const CLEAN = {
  address: 'chat.example.com',
  composer: 'textarea',
  path: '/api/chat',
  prompt: 'messages.-1.text',
};

test('a form as people fill it gives the same site as a clean one', () => {
  const typed = {
    ...CLEAN,
    address: ' https://Chat.Example.com/c/7?x=1 ',
    prompt: 'messages[-1].text',
    max_chars: '8,000',
  };
  expect(siteFrom(typed)).toEqual(siteFrom(CLEAN));
  expect(siteFrom(CLEAN).sends[0]!.prompt).toEqual([['messages', -1, 'text']]);
});

test.each<[Typed, string]>([
  [{ address: 'not a host' }, 'Address:'],
  [{ composer: ' ' }, 'Text field'],
  [{ path: 'api/chat' }, 'Path of the send request:'],
  [{ prompt: '' }, 'Give both'],
  [{ prompt: '..' }, 'Where its JSON has the prompt:'],
  [{ max_chars: 'lots' }, 'Longest turn'],
])('%j is refused with its field named', (typed, words) => {
  expect(() => siteFrom({ ...CLEAN, ...typed })).toThrow(words);
});
