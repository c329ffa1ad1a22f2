import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { advance, openRecord } from '@/lib/delegation/advance';
import { excesses } from '@/lib/delegation/attenuation';
import { readDelegation } from '@/lib/delegation/read-delegation';
import { ANY_CHAT } from '@/lib/delegation/target';
import { TERMS } from '@/lib/delegation/terms';
import { childDraft, type Draft, importedDraft, readDraft, templateDraft, textAt } from './draft';

const NOW = Date.parse('2029-01-01');
const SURVEY = readFileSync('lib/delegation/testing/survey.yaml', 'utf8');

const typing = (draft: Draft, edits: Draft['edits']) =>
  readDraft({ ...draft, edits: { ...draft.edits, ...edits } });

async function offeredSurvey() {
  const opened: any = await openRecord([], readDelegation(SURVEY), ANY_CHAT, NOW);
  return (advance([opened.record], opened.record.id, { type: 'offer' }, NOW) as any).record;
}

it('needs only a goal, which becomes the intent', () => {
  const draft = templateDraft('research', NOW);
  expect(readDraft(draft).errors).toEqual({ 'task.goal': 'This is required.' });
  const { envelope } = typing(draft, {
    'task.goal': ' Find: a "printer" ',
    'authority.commit_class': 'W2',
    id: 'mine',
  });
  expect(envelope).toMatchObject({
    intent: 'Find: a "printer"',
    root_id: 'mine',
    risk: { max_impact: 'IC-3' },
  });
});

it('gives the same envelope when every term is typed as it is shown', () => {
  const draft = importedDraft(SURVEY, []);
  const retyped = Object.fromEntries(TERMS.map(({ path }) => [path, textAt(draft, path)]));
  expect(typing(draft, retyped).envelope).toEqual(readDelegation(SURVEY));
});

it('files each error under its own term', () => {
  const { envelope, errors } = typing(importedDraft(SURVEY, []), {
    'authority.actions': 'read, fly',
    'authority.expires': 'soon',
    'budget.turns': '3',
    'budget.money': 'lots',
    termination: '',
  });
  expect(envelope).toBeNull();
  expect(Object.keys(errors)).toEqual([
    'authority.actions',
    'authority.expires',
    'budget.money',
    'termination',
  ]);
  expect(errors['authority.actions']).toContain('"fly"');
});

it('refuses a budget with no limit left in it', () => {
  const { errors } = typing(templateDraft('browse', NOW), { 'task.goal': 'Look', 'budget.time': '' });
  expect(errors['']).toContain('budget');
});

it('gives a second copy of a file an id of its own', async () => {
  const { envelope } = readDraft(importedDraft(SURVEY, [await offeredSurvey()]));
  expect(envelope!.id).not.toBe('dlg-survey-1');
  expect(envelope!.root_id).toBe(envelope!.id);
});

it('starts a child within its parent', async () => {
  const parent = await offeredSurvey();
  const { envelope } = typing(childDraft([parent], parent), { 'task.goal': 'Check one printer' });
  expect(excesses(parent.envelope, envelope!)).toEqual([]);
  expect(envelope!.authority.actions).not.toContain('delegate');
});
