import { isOff, type Field } from '@/lib/action/parse/fields';

const START =
  /^((auto_)?send|post|publish(ed)?|scheduled?(_publish|_send)?|go_live|run|delivery)_(at|on|for|time|date(_time)?)$|^date_scheduled$/;
const END = /^(until|ends?(_(at|on|date))?|expires?(_(at|on))?|cancel_at)$/;
const REPEATS =
  /(^|_)(cron(tab)?|rrule|recurr\w+|repeat\w*|frequency|interval|every|schedule(_expression)?)$/;

/** When the request asks for its effect. The sender chooses the fields, so two different times are none. */
export function startOf(fields: Field[]): string | null {
  const [start = null, other] = new Set(
    fields.flatMap(({ key, value }) => (START.test(key) && timeIn(value)) || []),
  );
  return other === undefined ? start : null;
}

/** When a standing effect is over, or `null` for never. One that does not repeat is over once it has happened. */
export function endOf(fields: Field[]): string | null {
  for (const { key, value } of fields) {
    const until = /UNTIL=(\d{4})(\d\d)(\d\d)/.exec(value);
    const end = until ? `${until[1]}-${until[2]}-${until[3]}` : END.test(key) ? timeIn(value) : null;
    if (end !== null) return end;
  }
  const repeats = fields.some(
    ({ key, parent, value }) => !isOff(value) && (REPEATS.test(key) || /^(recurr|repeat)/.test(parent)),
  );
  return repeats ? null : startOf(fields);
}

function timeIn(value: string): string | null {
  if (/^[2-9]\d{3}-\d\d-\d\d([T ][\d:.+Z-]{1,24})?$/.test(value)) return value;
  return /^\d{10}$/.test(value) ? new Date(Number(value) * 1000).toISOString() : null;
}
