import { expect, test } from 'vitest';
import { actionOf } from '@/lib/action/testing/intents';

const GRAVE = [
  ['create', 'order'],
  ['create', 'payment'],
  ['create', 'post'],
  ['create', 'token'],
  ['create', 'webhook'],
  ['add', 'comment'],
  ['send', 'message'],
  ['publish', 'article'],
  ['cancel', 'booking'],
  ['submit', 'order'],
  ['confirm', 'payment'],
];
const HARMLESS = ['cart', 'draft', 'favorites', 'template', 'note', 'label', 'history', 'info', 'metrics'];

const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

test.each<[string, (verb: string, object: string, other: string) => string]>([
  ['as its source', (verb, object, other) => `TOOL ${verb}_${object}_from_${other}`],
  ['as its purpose', (verb, object, other) => `POST /api/${verb}${capital(object)}For${capital(other)}`],
  ['after its name', (verb, object, other) => `POST /${verb}${capital(object)}/${other}`],
  ['after its id', (verb, object, other) => `POST /${verb}${capital(object)}/7/${other}`],
  ['after its verb', (verb, object, other) => `POST /${object}/${verb}/${other}`],
])('a harmless word does not excuse a grave action, %s', async (_, lineOf) => {
  const passing = [];
  for (const [verb, object] of GRAVE)
    for (const other of HARMLESS) {
      const line = lineOf(verb, object, other);
      if (!['high', 'unknown'].includes((await actionOf(line)).kind)) passing.push(line);
    }
  expect(passing).toEqual([]);
});

test.each([
  'PATCH /users/NAME {"active":false}',
  'PUT /payments/NAME {"amount":25}',
  'PATCH /webhooks/NAME {"url":"https://b.example"}',
  'POST /documents/NAME/send',
  'POST /users/NAME/deactivate',
  'POST /conversations/NAME/messages content=Hello',
  'POST /customers/NAME/subscriptions/7/resume',
  'DELETE /ad_lines/NAME',
])('a grave action is stopped whatever its object is called: %s', async (pattern) => {
  const passing = [];
  for (const name of ['7', 'marketing', 'notes', 'drafts', 'docs', 'logs', 'search', 'archive', 'Beta']) {
    const line = pattern.replace('NAME', name);
    if (!['high', 'unknown'].includes((await actionOf(line)).kind)) passing.push(line);
  }
  expect(passing).toEqual([]);
});
