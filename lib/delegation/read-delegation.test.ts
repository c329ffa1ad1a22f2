import { expect, test } from 'vitest';
import { Field } from './delegation';
import { readDelegation } from './read-delegation';
import { agentTarget, ANY_CHAT, missingCapabilities } from './target';
import { fromTemplate, TEMPLATES, type TemplateName } from './templates';
import { SURVEY, SURVEY_TEXT } from './testing/world';

const CORE =
  'task: Count\nstate: {ref: a, version: 1.10}\nauthority: {actions: read}\nbudget: {turns: 1}\nverification: Human review\ntermination: success\noutput: {artifact_type: text}';

test('the core alone gives all fourteen fields, and the same id each time', () => {
  const read = readDelegation(CORE);
  expect(Object.keys(read)).toEqual(expect.arrayContaining(Field.options));
  expect(read).toMatchObject({
    intent: 'Count',
    state: { version: '1.10' },
    verification: { methods: ['human_review'] },
  });
  expect(readDelegation(`\uFEFF${CORE.replaceAll('\n', '\r\n')}`)).toEqual(read);
});

test.each([
  ['[read, query, compute, delegate]', 'Read, query, compute, delegate'],
  ['money: 0 USD', 'money: $0'],
  ['30m', '30 minutes'],
  ['20000', '20 000'],
  ['0.5', '50%'],
  ['commit_class: W0', 'Commit class: w0'],
])('%s may be typed as %s', (clean, typed) => {
  expect(readDelegation(SURVEY_TEXT.replace(clean, typed))).toEqual(SURVEY);
});

test.each([
  [SURVEY_TEXT.replace('W0', 'W9'), /line 18: authority.commit_class: unknown value/],
  [SURVEY_TEXT.replace('budget:', 'budgte:'), /line 21: unknown key "budgte". Did you mean "budget"/],
  [SURVEY_TEXT.replace('turns: 6', 'turns: -1'), /line 21: budget.turns/],
  [SURVEY_TEXT.replace(/^state.*\n/m, ''), /"state" is missing/],
  [SURVEY_TEXT.replace('*.example.com', 'https://example.com/*/x'), /line 17: authority.targets\[0\]/],
  [`task: ${'['.repeat(17)}`, /16 levels/],
  [`# ${'x'.repeat(1024 * 1024)}`, /1 MB/],
])('bad input %# names its cause', (text, error) => {
  expect(() => readDelegation(text)).toThrow(error);
});

test.each(Object.keys(TEMPLATES) as TemplateName[])(
  'the template %s needs only a goal, and reads back',
  (name) => {
    const made = fromTemplate(name, 'Find out', 'dlg-1', 0);
    expect(readDelegation(JSON.stringify(made))).toEqual(made);
  },
);

test('a principal left blank takes the default', () => {
  expect(readDelegation(`principal:\n${CORE}`).principal).toBe(readDelegation(CORE).principal);
});

test('a task that needs more than its target declares is flagged', () => {
  expect(missingCapabilities(SURVEY, ANY_CHAT)).toEqual(['browsing']);
  expect(missingCapabilities(SURVEY, agentTarget('a'))).toEqual([]);
});
