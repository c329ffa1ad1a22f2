import { Check, KeyRound, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAsking } from '@/components/state/proof';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import { rich } from '@/components/ui/rich';
import { Untrusted, UntrustedBlock } from '@/components/ui/Untrusted';
import { Worded } from '@/components/ui/Worded';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { type Demand, personOf, type Proof, type Proofs } from '@/lib/messages/step-up';
import { ProofForm } from './ProofForm';

interface Props {
  demand: Demand;
  checking: boolean;
  reply: (proofs: Proofs | null) => void;
}

function Collector({ demand, checking, reply }: Props): ReactNode {
  const { challenge, credentials, people } = demand;
  const [first, setFirst] = useState<{ proof: Proof; name: string } | null>(null);
  const [problem, setProblem] = useState(demand.problem);

  function take(proof: Proof): void {
    setProblem(null);
    if (people === 1 || first) return reply({ challenge, given: first ? [first.proof, proof] : [proof] });
    setFirst({ proof, name: credentials.find(({ id }) => 'id' in proof && id === proof.id)?.name ?? '' });
  }

  return (
    <>
      {first && (
        <Notice tone="good" icon={Check} role="status">
          {rich('{name} has answered. Now hand over to a second person.', {
            name: <Untrusted text={first.name} />,
          })}
        </Notice>
      )}
      {people === 2 && !first && (
        <p className="text-xs text-muted">{t('Two people answer, one after the other.')}</p>
      )}
      <ProofForm
        key={first?.name}
        demand={{
          ...demand,
          credentials: credentials.filter(({ name }) => !first || personOf(name) !== personOf(first.name)),
        }}
        checking={checking}
        onProof={take}
        onProblem={setProblem}
      >
        {problem && (
          <Notice tone="danger" role="alert">
            <Worded text={problem} />
          </Notice>
        )}
        <Button className="float-right" disabled={checking} onClick={() => reply(null)}>
          {t('Cancel')}
        </Button>
      </ProofForm>
    </>
  );
}

/** Opens whenever the worker demands proof, for a card or for any other change. */
export function ProofDialog(): ReactNode {
  const asking = useAsking();
  if (!asking) return null;
  const { demand, reply, checking } = asking;
  const two = demand.people === 2;
  return (
    <Dialog
      title={two ? t('Two people must approve') : t('Prove that it is you')}
      icon={two ? Users : KeyRound}
      tone={two ? 'danger' : 'grave'}
      onCancel={checking ? undefined : () => reply(null)}
    >
      <UntrustedBlock
        label={t('What you approve')}
        text={demand.text
          .split('\n')
          .map((line) => worded(line))
          .join('\n')}
      />
      <Collector key={demand.challenge} {...asking} />
    </Dialog>
  );
}
