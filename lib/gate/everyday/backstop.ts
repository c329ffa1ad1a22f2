import { type Browser, browser } from 'wxt/browser';
import { type Cover, lastingRules, launchIn, RULE_IDS, sessionRules } from './rules';

type Rule = Browser.declarativeNetRequest.Rule;

const dnr = browser.declarativeNetRequest;

/** With no list of types, a rule would leave top-level navigations out. */
const ofEveryType = (rule: Rule): Rule =>
  rule.condition.excludedResourceTypes
    ? rule
    : { ...rule, condition: { resourceTypes: Object.values(dnr.ResourceType), ...rule.condition } };

/** One of the browser's two sets of rules. Each write replaces the backstop's part of it in one step. */
class RuleSet {
  private written = { text: '', done: Promise.resolve() };
  private ids = Array.from({ length: RULE_IDS - 1 }, (_, index) => index + 1);

  constructor(
    private readonly update: (options: Browser.declarativeNetRequest.UpdateRuleOptions) => Promise<void>,
  ) {}

  write(addRules: Rule[]): Promise<void> {
    const text = JSON.stringify(addRules);
    if (text === this.written.text) return this.written.done;
    // The browser applies updates in order, so a loss need not wait behind an earlier one's answer.
    const done = this.update({ removeRuleIds: this.ids, addRules: addRules.map(ofEveryType) });
    this.written = { text, done };
    done.catch(() => (this.written.text = ''));
    return done;
  }
}

/** Blocks whatever is guarded and has no tap. The browser enforces it, also while the worker is not running. */
export class Backstop {
  private readonly lasting = new RuleSet((options) => dnr.updateDynamicRules(options));
  private readonly session = new RuleSet((options) => dnr.updateSessionRules(options));

  /** The launch that an earlier worker named, unless the browser has restarted since. */
  async launch(): Promise<string | undefined> {
    return launchIn(await dnr.getSessionRules());
  }

  async cover(cover: Cover): Promise<void> {
    await Promise.all([this.session.write(sessionRules(cover)), this.lasting.write(lastingRules(cover))]);
  }

  async lift(): Promise<void> {
    await Promise.all([this.session.write([]), this.lasting.write([])]);
  }
}
