import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { advance, openRecord } from '../advance';
import type { DelegationEvent } from '../event';
import { readDelegation } from '../read-delegation';
import type { Due } from '../receipts';
import { DelegationRecord } from '../record';
import type { Outcome } from '../step';
import { ANY_CHAT, type Target } from '../target';

export const SURVEY_TEXT = readFileSync(new URL('survey.yaml', import.meta.url), 'utf8');
export const SURVEY = readDelegation(SURVEY_TEXT);
export const DELIVERY = 'STATUS: deliver\nmodels: A, B, C\nsources: example.com\nopen_gaps: none';

/** The survey, with each object in `changes` merged into its field. */
export function survey(changes: Record<string, any> = {}) {
  const fields = parse(SURVEY_TEXT);
  for (const [key, value] of Object.entries(changes))
    fields[key] = value?.constructor === Object ? { ...fields[key], ...value } : value;
  return readDelegation(JSON.stringify(fields));
}

/** Keeps records as the worker does, through their stored form. */
export class World {
  records: DelegationRecord[] = [];
  due: Due[] = [];
  now = Date.parse('2030-01-01');

  get = (id = SURVEY.id) => this.records.find((record) => record.id === id)!;

  open = async (envelope = SURVEY, target: Target = ANY_CHAT) =>
    this.keep(await openRecord(this.records, envelope, target, this.now));

  send = (event: DelegationEvent, id = SURVEY.id) => this.keep(advance(this.records, id, event, this.now));

  /** Gives the refusal's reason, or `ok`. */
  private keep(outcome: Outcome): string {
    if (!outcome.ok) return outcome.reason;
    const changed = outcome.changed.map((record) =>
      DelegationRecord.parse(JSON.parse(JSON.stringify(record))),
    );
    this.records = [...this.records.filter(({ id }) => !changed.some((each) => each.id === id)), ...changed];
    this.due.push(...outcome.due);
    return 'ok';
  }
}
