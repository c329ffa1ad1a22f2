import { finding } from '@/lib/action/finding';
import { isOff } from '@/lib/action/parse/fields';
import { CHANGES, type Detector } from './detector';

/** Something that goes on acting after the request: a webhook, a forwarding rule or a timetable. */
export const standingOrder: Detector = {
  examines: ['read', ...CHANGES],
  detect({ key, parent, value }, { named }) {
    if (isOff(value) || named.signIn) return null;
    if (
      /^(web_?hook|hook|notification|payload|push)_(url|uri|endpoint)$|^webhook$/.test(key) ||
      (key === 'type' && /^web_?hook$/.test(value))
    ) {
      return named.kind === 'high'
        ? null
        : finding('hook', `The field ${key} names where to send events`, 'webhook');
    }
    if (
      (/^(auto_)?forward(ing)?(_(to|address|email))?$|^redirect_to$/.test(key) && /^[^/]+@/.test(value)) ||
      parent === 'forward_to'
    ) {
      return finding('forward', `The field ${key} names where to forward mail`, 'rule');
    }
    const repeats =
      /^(cron(tab)?(_\w+)?|schedule_expression)$/.test(key) ||
      (key === 'schedule' && /^(\S+ ){4}|^@?(hourly|daily|weekly|monthly)/.test(value));
    const repeatsEffect =
      named.kind === 'high' &&
      /^(rrule|recurrence|recurring|repeat|frequency)$/.test(key) &&
      !/^(once|never|one.?time)$/i.test(value);
    return repeats || repeatsEffect
      ? finding('schedule', `The field ${key} makes it repeat`, named.noun)
      : null;
  },
};
