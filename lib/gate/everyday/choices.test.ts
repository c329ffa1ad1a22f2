import { expect, test } from 'vitest';
import { type Choices, choicesFor } from './choices';

const DAY = 86_400_000;
const site = { kind: 'site', site: 'bank.example' } as const;
const tab = { kind: 'tab', tabId: 7 } as const;
const stored: Choices = {
  version: 1,
  welcomed: true,
  launch: 'first',
  scopes: [site, tab, { kind: 'group', groupId: 3 }],
  tabs: [{ tabId: 7, by: tab, cancelled: true, early: false }],
  exempt: [9],
  addresses: [
    { url: 'https://a.example/old', tabId: 8, at: 0 },
    { url: 'https://a.example/new', tabId: 7, at: 7 * DAY },
  ],
  lapsed: 0,
};

test('a new installation watches for takeovers, and guards nothing else', () => {
  expect(choicesFor('first', undefined, 0)).toMatchObject({
    welcomed: false,
    scopes: [{ kind: 'takeovers' }],
  });
});

test('a new worker in the same browser finds everything as it was', () => {
  expect(choicesFor('first', stored, 8 * DAY)).toEqual(stored);
});

test('after a restart no id is trusted, since another tab may have it', () => {
  expect(choicesFor('second', stored, 8 * DAY)).toEqual({
    ...stored,
    launch: 'second',
    scopes: [site],
    tabs: [],
    exempt: [],
    addresses: [{ url: 'https://a.example/new', tabId: null, at: 7 * DAY }],
    lapsed: 2,
  });
});

test.each([null, 'text', { ...stored, version: 2 }, { ...stored, scopes: [{ kind: 'site', site: '*' }] }])(
  'a record that cannot be read guards everything: %j',
  (damaged) => {
    expect(choicesFor('first', damaged, 0).scopes).toContainEqual({ kind: 'everything' });
  },
);
