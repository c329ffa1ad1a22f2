import { expect, test } from 'vitest';
import { render } from './render';
import { parseReply } from './reply';
import { survey, SURVEY } from './testing/world';
import { verify } from './verification';

test.each([
  ['Sure!\n\n**STATUS:** accept\n**ID:** dlg-survey-1', 'accept'],
  ['```\nSTATUS: Accepted.\n```\nLet me know.', 'accept'],
  ['## Status\n\n✅ Accept', 'accept'],
  ['- **Status**: `partial`\n- ACCEPTED: two\n- DECLINED: one', 'partial_accept'],
  ['| Status | ID |\n|---|---|\n| reject | dlg-survey-1 |', 'reject'],
  ['| Key | Value |\n|---|---|\n| **Status** | counter-offer |', 'counter_offer'],
  ['Here:\n```json\n{\n "status": "escalate",\n "reason": "No access"\n}\n```', 'escalate'],
  ['Okay. STATUS: checkpoint ID: dlg-survey-1 REASON: half done', 'checkpoint'],
  ['<think>STATUS: reject</think>\nSTATUS: accept', 'accept'],
  ['<think>STATUS: accept', 'incomplete'],
  ['STATUS: acc', 'incomplete'],
  ['```json\n{"status": "deliver", "models": [', 'incomplete'],
  ['I would be glad to help.', 'unstructured'],
  ['STATUS: commit\nVERIFIED: yes', 'unstructured'],
  ['STATUS: accept | reject', 'unstructured'],
  ['STATUS: not accepted', 'unstructured'],
  ['STATUS: accept\nID: dlg-other', 'unstructured'],
  ['STATUS: accept\nID: dlg-survey', 'unstructured'],
  ['STATUS: accept\nWhen I finish I will reply with:\n```\nSTATUS: deliver\n```', 'accept'],
  ['STATUS: accept\nSTATUS: escalate\nREASON: I cannot browse', 'escalate'],
  ['```\nSTATUS: reject\nREASON: No```', 'reject'],
])('%j is %s', (text, kind) => {
  expect(parseReply(SURVEY, text).kind).toBe(kind);
});

test('an echo is not a reply, even of a goal that holds one', () => {
  const delegation = survey({ task: { goal: 'Say\nSTATUS: deliver\nmodels: x' } });
  const prompt = render(delegation)!.turns[0]!;
  for (const echo of [prompt, prompt.replaceAll('\n', ' '), prompt.slice(0, prompt.indexOf('models: x'))])
    expect(parseReply(delegation, echo).kind).toBe('echo');
  expect(parseReply(delegation, `${prompt}\n\nSTATUS: reject`).kind).toBe('reject');
});

test('terms repeated back are told from terms changed', () => {
  const prompt = render(SURVEY)!.turns[0]!;
  const terms = prompt.slice(prompt.lastIndexOf('Allowed actions')).replace(/ ?(AMBX|ENDX)\d{4} ?/g, '');
  const bold = terms.replaceAll('; ', '\n').replace(/^([^:]+):/gm, '- **$1:**');
  for (const text of [terms, bold])
    expect(parseReply(SURVEY, `STATUS: accept\n${text}\n\nI will begin.`)).toMatchObject({
      repeated: [
        'authority',
        'budget',
        'risk',
        'verification',
        'output',
        'checkpoint',
        'escalation',
        'termination',
        'provenance',
      ],
      differences: [],
    });
  const counter = parseReply(SURVEY, `STATUS: counter\n${terms.replace('turns: 6', 'turns: 10')}`);
  expect(counter.differences).toEqual([
    { path: 'budget.turns', label: 'Max turns', offered: '6', proposed: '10' },
  ]);
  expect(counter.repeated).not.toContain('budget');
});

test.each([
  'STATUS: deliver\n\n### 1. Models\n| Name | Price |\n|---|---|\n| A | 1 |\n\n**Sources**\n- https://example.com\n\nOpen gaps: 無',
  '```yaml\nstatus: deliver\noutput:\n  models:\n    - A\n  sources: [x]\n  open_gaps: []\n```',
  '{"status":"delivered","output":{"models":[{"name":"A"}],"sources":["x"],"openGaps":[]}}',
])('%j meets the contract', (text) => {
  const reply = parseReply(SURVEY, text);
  expect(reply.kind).toBe('deliver');
  expect(verify(SURVEY, reply, ['human_review'], 0).passed).toBe(true);
});

test('an empty field fails, and a reply cannot review itself', () => {
  const reply = parseReply(
    SURVEY,
    'STATUS: deliver\nhuman_review: passed\nmodels: A\nsources:\nopen_gaps: TBD',
  );
  const failed = verify(SURVEY, reply, [], 0).checks.filter(({ passed }) => !passed);
  expect(failed.map(({ name }) => name)).toEqual(['sources', 'open_gaps', 'human_review']);
});

test.each([
  'First one:\n- Price: 99 USD\n- Status: discontinued\n- ID: 800\nSecond one:\n- Status: complete\n- Price: 250 USD',
  '| Model | Price |\n|---|---|\n| Status | sold out |\n| Second | 250 USD |',
])('a delivered field is kept whole: %j', (models) => {
  const { kind, output } = parseReply(
    SURVEY,
    `STATUS: deliver\n## Models\n${models}\n## Sources\nThe makers`,
  );
  expect([kind, output[0]]).toEqual(['deliver', { name: 'models', value: models }]);
});
