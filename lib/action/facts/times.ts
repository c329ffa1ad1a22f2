import { hasTopField, isOff, isTrue, type Field } from '@/lib/action/parse/fields';

const START =
  /^((auto_)?send|post|publish(ed)?|scheduled?(_publish|_send)?|go_live|run|delivery)_(at|on|for|time|date(_time)?)$|^date_scheduled$/;
const AT_ONCE = /^((send|publish|run)_)?(now|immediately)$/;
/** A server stores these without acting on them, or they are about another thing. */
const FREE_FORM = /(^|[.[])(meta(data)?|custom\w*|extra|properties|tags|context|attachments?|embeds?)[.[\]]/i;
const END = /^(until|ends?(_(at|on|date))?|expires?(_(at|on))?|cancel_at)$/;
const REPEATS =
  /(^|_)(cron(tab)?|rrule|recurr\w+|repeat\w*|frequency|interval|every|cadence|period|schedule(_expression)?)$|^(recurr|repeat)/;
const OFTEN = /^(hourly|daily|nightly|(bi)?weekly|monthly|quarterly|yearly|annually)$/i;
const ONCE = /^(once|never|one.?time)$/i;

/** When the request asks for its effect. The sender chooses the fields, so two different times are none. */
export function startOf(fields: Field[]): string | null {
  if (fields.some(({ key, value }) => AT_ONCE.test(key) && isTrue(value))) return null;
  // WordPress schedules a post by dating it ahead.
  const isDatedAhead = hasTopField(fields, /^status$/, (value) => value === 'future');
  const [start = null, other] = new Set(
    fields
      .filter(
        ({ key, name }) => (START.test(key) || (isDatedAhead && name === 'date')) && !FREE_FORM.test(name),
      )
      .flatMap(({ value }) => timeIn(value) ?? []),
  );
  return other === undefined ? start : null;
}

/** When a standing effect is over, or `null` if nothing says. One that does not repeat is over once it has happened. */
export function endOf(fields: Field[]): string | null {
  for (const { key, value } of fields) {
    const until = /UNTIL=(\d{4})(\d\d)(\d\d)/.exec(value);
    const end = until ? `${until[1]}-${until[2]}-${until[3]}` : END.test(key) ? timeIn(value) : null;
    if (end !== null) return end;
  }
  return fields.some(repeats) ? null : startOf(fields);
}

function repeats({ key, parent, value }: Field): boolean {
  if (isOff(value) || ONCE.test(value)) return false;
  return REPEATS.test(key) || /^(recurr|repeat)/.test(parent) || OFTEN.test(key) || OFTEN.test(value);
}

function timeIn(value: string): string | null {
  if (/^[2-9]\d{3}-\d\d-\d\d([T ][\d:.+Z-]{1,24})?$/.test(value)) return value;
  return /^\d{10}(\d{3})?$/.test(value) ? new Date(Number(value.padEnd(13, '0'))).toISOString() : null;
}
