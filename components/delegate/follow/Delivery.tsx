import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { act } from '@/components/delegate/acts';
import { Tick } from '@/components/delegate/Tick';
import { valueName } from '@/components/delegate/words';
import { rich } from '@/components/ui/rich';
import { t } from '@/lib/language/messages';
import { capitalise } from '@/lib/policy/describe';
import { Button } from '@/components/ui/Button';
import { formatList, words } from '@/components/ui/format';
import { Lines } from '@/components/ui/Lines';
import { Notice } from '@/components/ui/Notice';
import { Section } from '@/components/ui/Section';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import type { DelegationRecord } from '@/lib/delegation/record';
import type { Reply } from '@/lib/delegation/reply';
import { contractChecks, personsMethods } from '@/lib/delegation/verification';

/** Give it a new `key` for a new delivery: a tick vouches only for what was on the screen. */
export function Delivery({ record, delivery }: { record: DelegationRecord; delivery: Reply }): ReactNode {
  const { id, state, envelope, verification } = record;
  const [confirmed, setConfirmed] = useState<string[]>([]);
  const { required_fields: required } = envelope.output;
  const failed = verification?.checks.filter(({ passed }) => !passed) ?? [];
  return (
    <Section
      title={t('Delivery')}
      hint={t('Ambit checks that each field is filled in, not that it is true.')}
    >
      {contractChecks(envelope, delivery).map(({ name, passed }) => {
        const text =
          required.length > 0 ? delivery.output.find((each) => each.name === name)?.value : delivery.text;
        return (
          <div key={name} className="space-y-1">
            <p className="flex items-center gap-1.5">
              <span className="min-w-0 flex-1 font-medium">
                <Untrusted text={capitalise(words(name))} />
              </span>
              <span className={`flex items-center gap-1 text-xs ${passed ? 'text-good' : 'text-danger'}`}>
                {passed ? <Check /> : <X />}
                {passed ? t('Filled in') : t('Missing')}
              </span>
            </p>
            {text && <UntrustedBlock label={t('Delivered {name}', { name: words(name) })} text={text} />}
          </div>
        );
      })}
      {state === 'delivered' && (
        <div className="space-y-2">
          {envelope.task.success_criteria.length > 0 && (
            <div className="text-xs">
              <p className="text-muted">{t('Done when')}</p>
              <Lines texts={envelope.task.success_criteria} />
            </div>
          )}
          {personsMethods(envelope).map((method) => (
            <Tick
              key={method}
              checked={confirmed.includes(method)}
              onChange={(on) =>
                setConfirmed(on ? [...confirmed, method] : confirmed.filter((each) => each !== method))
              }
            >
              {rich('It passes {method}', { method: <Untrusted text={valueName(words(method))} /> })}
            </Tick>
          ))}
          {failed.length > 0 && (
            <Notice tone="danger" role="alert">
              {rich('Verification failed: {failed}.', {
                failed: <Untrusted text={formatList(failed.map(({ name }) => words(name)))} />,
              })}
            </Notice>
          )}
          <Button look="primary" onClick={() => void act(id, { type: 'verify', confirmed })}>
            {t('Verify')}
          </Button>
        </div>
      )}
      {verification?.passed && (
        <p role="status" className="flex items-center gap-1.5 text-xs font-medium text-good">
          <Check />
          {state === 'verified' ? t('Verified. Commit to accept it as the result.') : t('Verified')}
        </p>
      )}
    </Section>
  );
}
