import { Info } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { act, offer } from '@/components/delegate/acts';
import { type ChatChoice, ChatPicker } from '@/components/delegate/chat/ChatPicker';
import { Handover } from '@/components/delegate/Handover';
import { GrantTick } from '@/components/delegate/Tick';
import { compose, follow, show, showList } from '@/components/delegate/view';
import { FormErrors, TextField } from '@/components/sites/form/fields';
import { Frame } from '@/components/sites/Frame';
import { send } from '@/components/state/request';
import { useWorker } from '@/components/state/status';
import { Button } from '@/components/ui/Button';
import { Radios } from '@/components/ui/Choice';
import { formatEither } from '@/components/ui/format';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';
import { readDelegate } from '@/lib/delegation/agent-names';
import type { Records } from '@/lib/delegation/record';
import { agentTarget, ANY_CHAT, missingCapabilities } from '@/lib/delegation/target';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { AgentPicker } from './AgentPicker';
import { type Draft, GOAL, readDraft, SITES, textAt } from './draft';
import { Fields } from './Fields';
import { excessErrors, usePreview } from './preview';

const KINDS = { chat: t('An AI chat'), agent: t('A browser agent') };
/** What the launcher calls the first agent that gives no name. */
const FIRST_AGENT = 'Agent 1';
const NEEDS = { browsing: t('browse the web'), code: t('run code'), files: t('read files') };

export function Compose({ draft, records }: { draft: Draft; records: Records }): ReactNode {
  const { base, kind, revises = false } = draft;
  const connected = useWorker((worker) => worker.status?.agents)?.map(({ name }) => name) ?? [];
  const [chat, setChat] = useState<ChatChoice | null>(null);
  const [chosenAgent, setAgent] = useState<string | null>(null);
  const [grant, setGrant] = useState(false);
  const [tried, setTried] = useState(false);
  const [refining, setRefining] = useState(revises);
  const [busy, setBusy] = useState(false);
  const form = useRef<HTMLDivElement>(null);

  const agent = chosenAgent ?? connected[0] ?? FIRST_AGENT;
  const delegate = readDelegate(agent, connected);
  const stored = revises ? records.find(({ id }) => id === base.id) : undefined;
  const target = useMemo(
    () => stored?.target ?? (kind === 'agent' ? agentTarget(delegate ?? agent) : (chat?.target ?? ANY_CHAT)),
    [stored, kind, delegate, agent, chat],
  );
  const { envelope, errors: unread } = useMemo(() => readDraft(draft), [draft]);
  const preview = usePreview(records, envelope, target, revises);

  const elsewhere = kind === 'agent' ? [GOAL, SITES] : [GOAL];
  const errors = { ...unread, ...(envelope && !revises && !busy && excessErrors(records, envelope)) };
  if (kind === 'agent' && !textAt(draft, SITES).trim()) errors[SITES] = t('Name the sites that it may use.');
  if (!target.name) errors.agent = t('This is required.');
  if (kind === 'agent' && !revises && delegate === null)
    errors.agent = t('Type @ and the name from its set-up, such as @claude.');
  const faults = Object.keys(errors);
  // What is merely not typed yet is no mistake, until the person tries to go on.
  for (const path of elsewhere) if (!tried && !textAt(draft, path).trim()) delete errors[path];
  if (!refining && faults.some((path) => path && path !== 'agent' && !elsewhere.includes(path)))
    setRefining(true);
  const refusal =
    errors[''] ?? (faults.length === 0 && !busy && preview?.ok === false && worded(preview.reason));
  const lacks = envelope && (chat || kind === 'agent') ? missingCapabilities(envelope, target) : [];

  const onEdit = (path: string, text: string): void =>
    compose({ ...draft, edits: { ...draft.edits, [path]: text } });
  const typed = (path: string): { path: string; value: string; onChange: (text: string) => void } => ({
    path,
    value: textAt(draft, path),
    onChange: (text: string) => onEdit(path, text),
  });

  async function save(handOver: boolean): Promise<void> {
    setTried(true);
    if (!envelope || faults.length > 0) {
      setTimeout(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
      return;
    }
    setBusy(true);
    const { id } = envelope;
    const saved = await (revises
      ? act(id, { type: 'revise', envelope })
      : send('openDelegation', { envelope, target }));
    if (!saved) return setBusy(false);
    const way = kind === 'agent' ? { grant, chat: null } : { grant: false, chat };
    show({ type: 'follow', id, way });
    if (handOver) await offer(id, way);
  }

  const actions = revises ? (
    <Button look="primary" disabled={busy} onClick={() => void save(false)}>
      {t('Save revision')}
    </Button>
  ) : (
    <>
      <Button look="primary" disabled={busy || (kind === 'chat' && !chat)} onClick={() => void save(true)}>
        {kind === 'agent' ? t('Bind agent') : t('Send to chat')}
      </Button>
      <Button disabled={busy} onClick={() => void save(false)}>
        {t('Save draft')}
      </Button>
    </>
  );
  const from = revises ? base.id : base.parent_id;

  return (
    <Frame title={draft.title} actions={actions} onBack={() => (from ? follow(from) : showList())}>
      <FormErrors value={errors}>
        <div ref={form} className="space-y-3">
          {draft.notice && (
            <Notice tone="plain" icon={Info} role="status">
              {draft.notice}
            </Notice>
          )}
          <TextField
            lines
            label={t('Goal')}
            example={t('What should be done?')}
            className="[&_textarea]:min-h-14"
            {...typed(GOAL)}
          />
          {!revises && (
            <div className="[&_fieldset]:flex [&_fieldset]:flex-wrap [&_fieldset]:gap-x-4">
              <Radios
                label={t('Hand it to')}
                options={KINDS}
                value={kind}
                onChange={(next) => compose({ ...draft, kind: next })}
              />
            </div>
          )}
          {!revises && kind === 'chat' && <ChatPicker value={chat} onChange={setChat} />}
          {!revises && kind === 'agent' && (
            <AgentPicker connected={connected} value={agent} onChange={setAgent} />
          )}
          {kind === 'agent' && (
            <TextField
              lines
              label={t('Allowed sites')}
              example="example.com, https://example.org/docs/*"
              {...typed(SITES)}
            />
          )}
          {!revises && kind === 'agent' && <GrantTick checked={grant} onChange={setGrant} />}
          {lacks.length > 0 && (
            <Notice tone="warn" role="status">
              {t(
                'This {kind, select, agent {agent} other {chat}} is not known to {needs}, which this task needs.',
                { kind, needs: formatEither(lacks.map((need) => NEEDS[need])) },
              )}
            </Notice>
          )}
          <Button small aria-expanded={refining} onClick={() => setRefining(!refining)}>
            {refining ? t('Hide the fields') : t('Refine the fourteen fields')}
          </Button>
          {refining && <Fields draft={draft} onEdit={onEdit} elsewhere={elsewhere} />}
        </div>
      </FormErrors>
      {refusal && (
        <Notice tone="danger" role="alert">
          <Untrusted text={refusal} limit={900} />
        </Notice>
      )}
      {preview?.ok && <Handover record={preview.record} />}
      {!envelope && (
        <p className="rounded-lg border border-dashed p-3 text-center text-xs text-muted">
          {textAt(draft, GOAL).trim()
            ? t('Correct the fields to see what is handed over, and what it loses.')
            : t('Type the goal to see what is handed over, and what it loses.')}
        </p>
      )}
    </Frame>
  );
}
