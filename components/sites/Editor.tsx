import { Code, Info, ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { messageOf } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Untrusted } from '@/components/ui/Untrusted';
import { t } from '@/lib/language/messages';
import type { StoredEnvelope } from '@/lib/messages/envelopes';
import type { Envelope } from '@/lib/policy/envelope';
import { toAmbitYaml } from '@/lib/policy/formats/export';
import { readEnvelope } from '@/lib/policy/read-envelope';
import { draftOf, type Errors, fitsForm, FORM_ITEMS, readDraft } from './form/draft';
import { FormErrors, TextField } from './form/fields';
import { Form } from './form/Form';
import { Frame } from './Frame';
import { Manage } from './Manage';
import { back, edit, type EditView, review, update } from './view';

function readYaml(text: string): ReturnType<typeof readDraft> {
  try {
    const { envelopes, unmapped } = readEnvelope(text);
    if (envelopes.length === 1 && unmapped.length === 0) return { envelope: envelopes[0]!, errors: {} };
    return {
      envelope: null,
      errors: { yaml: t('Write one envelope in Ambit’s format here. Import takes the rest.') },
    };
  } catch (error) {
    return { envelope: null, errors: { yaml: messageOf(error) } };
  }
}

function Stale({ saved }: { saved: StoredEnvelope | undefined }): ReactNode {
  const base = saved?.revision ?? 0;
  function load(latest: StoredEnvelope): void {
    back();
    edit(latest);
  }
  return (
    <Notice tone="warn" role="alert">
      {saved
        ? t('This envelope was changed elsewhere after you opened it.')
        : t('This envelope was deleted elsewhere after you opened it.')}
      <div className="mt-1.5 flex flex-wrap gap-1.5 text-ink">
        {saved && (
          <Button small onClick={() => load(saved)}>
            {t('Load that version')}
          </Button>
        )}
        <Button small onClick={() => update<EditView>({ base })}>
          {t('Keep mine')}
        </Button>
      </div>
    </Notice>
  );
}

export function Editor({ view, stored }: { view: EditView; stored: StoredEnvelope[] }): ReactNode {
  const { id, base, draft, yaml, notice } = view;
  const saved = stored.find((each) => each.id === id);
  // Errors wait for the first attempt, so that a field is not called wrong while it is being typed.
  const [tried, setTried] = useState(false);
  const [leaving, setLeaving] = useState(false);

  function check(): { envelope: Envelope | null; errors: Errors } {
    const read = yaml === null ? readDraft(draft) : readYaml(yaml);
    const taken = stored.some((other) => other.id !== id && other.envelope.name === read.envelope?.name);
    if (!taken) return read;
    return {
      envelope: null,
      errors: { [yaml === null ? 'name' : 'yaml']: t('Another envelope has this name.') },
    };
  }
  const errors = tried ? check().errors : {};

  function ifValid(go: (envelope: Envelope) => void): void {
    const { envelope } = check();
    flushSync(() => setTried(!envelope));
    if (envelope) go(envelope);
    else document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  const leave = (): void => (view.touched ? setLeaving(true) : back());

  function switchTo(envelope: Envelope): void {
    if (yaml === null) update<EditView>({ yaml: toAmbitYaml([envelope]) });
    else if (fitsForm(envelope)) update<EditView>({ draft: draftOf(envelope), yaml: null });
    else
      update<EditView>({
        notice: t('The form shows at most {items} rules and budgets.', { items: FORM_ITEMS }),
      });
  }

  const actions = leaving ? (
    <>
      <Button key="stay" look="primary" autoFocus onClick={() => setLeaving(false)}>
        {t('Keep editing')}
      </Button>
      <Button key="discard" onClick={() => back()}>
        {t('Discard changes')}
      </Button>
    </>
  ) : (
    <>
      <Button
        look="primary"
        onClick={() =>
          ifValid((envelope) => review(t('Save “{name}”', { name: envelope.name }), [{ id, base, envelope }]))
        }
      >
        {t('Review and save')}
      </Button>
      <Button onClick={leave}>{t('Cancel')}</Button>
    </>
  );
  const mode = (
    <Button small onClick={() => ifValid(switchTo)}>
      {yaml === null ? <Code /> : <ListChecks />}
      {yaml === null ? 'YAML' : t('Form')}
    </Button>
  );

  return (
    <Frame title={saved?.envelope.name ?? t('New envelope')} aside={mode} actions={actions} onBack={leave}>
      {base !== (saved?.revision ?? 0) && <Stale saved={saved} />}
      {notice && (
        <Notice tone="accent" icon={Info} role="status">
          <Untrusted text={notice} limit={600} />
        </Notice>
      )}
      {draft.self_declared && (
        <Notice tone="plain" icon={Info}>
          {t('This is the site’s own manifest. It can tighten your envelopes, and never permits anything.')}
        </Notice>
      )}
      <FormErrors value={errors}>
        {yaml === null ? (
          <Form
            draft={draft}
            savedAs={saved?.envelope.name}
            change={(changes) => update<EditView>({ draft: { ...draft, ...changes }, touched: true })}
          />
        ) : (
          <TextField
            bare
            code
            label={t('Envelope as YAML')}
            path="yaml"
            value={yaml}
            onChange={(text) => update<EditView>({ yaml: text, touched: true })}
          />
        )}
      </FormErrors>
      {saved && <Manage saved={saved} />}
    </Frame>
  );
}
