import { finding } from '@/lib/action/finding';
import { isOff } from '@/lib/action/parse/fields';
import { CHANGES, type Detector } from './detector';
import { isStateKey } from './states';

const SUBSCRIBED = ['events', 'event_types', 'enabled_events', 'topics', 'triggers', 'secret'];

/** Something that goes on acting after the request: a webhook, a forwarding rule or a timetable. */
export const standingOrder: Detector = {
  examines: ['read', ...CHANGES],
  detect({ key, parent, value }, { named, keys }) {
    if (isOff(value) || named.signIn) return null;
    if (
      /^(web_?hook|hook|notification|payload|push)_(url|uri|endpoint)$|^webhook$/.test(key) ||
      (/^((target|callback|endpoint)_)?ur[li]$/.test(key) &&
        named.kind !== 'read' &&
        SUBSCRIBED.some((other) => keys.has(other))) ||
      (/(^|_)call_?back_url$/.test(key) &&
        /^(event|notification|setting|subscription|account)$/.test(named.noun ?? '')) ||
      (/^((channel|destination|delivery|notification)_)?type$/.test(key) && /^web_?hook$/i.test(value))
    ) {
      return named.kind === 'high'
        ? null
        : finding('hook', `The field ${key} names where to send events`, 'webhook');
    }
    if (
      (/^(auto_)?forward(ing)?(_(to|address|email))?$|^redirect_to$/.test(key) && /^[^/]+@/.test(value)) ||
      (/^(destinations?|goto)$/.test(key) && /^[^/]+@/.test(value)) ||
      /(^|_)forwarding_(smtp_)?address$|_and_forward$/.test(key) ||
      parent === 'forward_to'
    ) {
      return finding('forward', `The field ${key} names where to forward mail`, 'rule');
    }
    if (
      /(^|_)(auto(matic)?_?(reply|replies|responder)|out_of_office|oof)(_|$)/.test(`${parent}_${key}`) &&
      named.kind !== 'read'
    ) {
      return finding('sendLater', `The field ${key} sets an automatic answer`, 'reply');
    }
    const isTimed =
      /^((auto_)?send|scheduled?|delivery)_(at|time|for)$|^date_scheduled$/.test(key) ||
      (isStateKey(key) && /^scheduled$/i.test(value));
    if (
      isTimed &&
      named.kind === 'write' &&
      /^(draft|message|email|mail|campaign|broadcast|newsletter)$/.test(named.noun ?? '')
    )
      return finding('sendLater', `The field ${key} sets when it is sent`, 'message');
    const repeats =
      /^(cron(tab)?(_\w+)?|schedule_expression)$/.test(key) ||
      (key === 'schedule' && /^(\S+ ){4}|^@?(hourly|daily|weekly|monthly)/.test(value));
    const repeatsEffect =
      named.kind === 'high' &&
      /^(rrule|recurrence|recurring|repeat|frequency)$/.test(key) &&
      !/^(once|never|one.?time)$/i.test(value);
    return (repeats && named.verbs[0] !== 'compute') || repeatsEffect
      ? { ...finding('schedule', `The field ${key} makes it repeat`, named.noun), word: named.word }
      : null;
  },
};
