import { Check } from 'lucide-react';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { messageOf } from '@/components/state/failure';
import { Button } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { Notice } from '@/components/ui/Notice';
import { Section } from '@/components/ui/Section';
import { Untrusted } from '@/components/ui/Untrusted';
import { Verb } from '@/lib/action/action';
import { t } from '@/lib/language/messages';
import { worded } from '@/lib/language/worded';
import { editsFor } from '@/lib/messages/envelope-edits';
import type { StoredEnvelope } from '@/lib/messages/envelopes';
import { capitalise } from '@/lib/policy/describe';
import type { Unmapped } from '@/lib/policy/read-envelope';
import { EnvelopeLine } from './EnvelopeLine';
import { Choice, FormErrors, TextField } from './form/fields';
import { Frame } from './Frame';
import { readText, textOfFile, withSites } from './import-text';
import { type ImportView, review, update } from './view';
import { verbLabel } from './words';

const ERROR_LIMIT = 900;

function NotMapped({ items, verbs }: { items: Unmapped[]; verbs: ImportView['verbs'] }): ReactNode {
  const map = (key: string, verb?: Verb): void =>
    update<ImportView>({ verbs: new Map(verbs).set(key, verb) });
  return (
    <Section
      title={t('Not mapped')}
      hint={t('Ambit has no place for these. What you do not map is left out.')}
    >
      {items.map(({ line, path, reason, action }, index) => (
        <div key={index} className="space-y-1 text-xs">
          <p className="flex justify-between gap-2">
            <code className="font-medium">
              <Untrusted text={path} />
            </code>
            <span className="shrink-0 text-muted">{t('line {line}', { line })}</span>
          </p>
          <p className="text-muted">
            <Untrusted text={capitalise(worded(reason))} />
          </p>
          {action !== undefined && (
            <Choice
              bare
              className="text-sm"
              label={t('Verb for {path}', { path })}
              value={verbs.get(action)}
              none={{ label: t('Leave it out'), onChoose: () => map(action) }}
              options={Verb.options}
              describe={(verb) => t('Treat as: {verb}', { verb: verbLabel(verb).toLowerCase() })}
              onChange={(verb) => map(action, verb)}
            />
          )}
        </div>
      ))}
    </Section>
  );
}

function Source({
  text,
  onFailure,
}: {
  text: string;
  onFailure: (failure: string | null) => void;
}): ReactNode {
  function take(next: string, file: string | null): void {
    onFailure(null);
    update<ImportView>({ text: next, file, verbs: new Map(), sites: {} });
  }
  function choose(file: File): void {
    textOfFile(file).then(
      (next) => take(next, file.name),
      (error: unknown) => {
        take('', null);
        onFailure(t('{name}: {text}', { name: file.name, text: messageOf(error) }));
      },
    );
  }
  return (
    <div className="space-y-2">
      <div className="flex items-center justify-between gap-2">
        <p className="text-xs text-muted">
          {t('Ambit envelopes, an AARS manifest or RFC 9396 details, as YAML or JSON.')}
        </p>
        <FileButton onChoose={choose} />
      </div>
      <TextField
        bare
        code
        short
        label={t('Text to import')}
        example={t('Or paste it here')}
        path="text"
        value={text}
        onChange={(next) => take(next, null)}
      />
    </div>
  );
}

export function Import({ view, stored }: { view: ImportView; stored: StoredEnvelope[] }): ReactNode {
  const { manifestOf, file, verbs, sites } = view;
  const [unreadable, setUnreadable] = useState<string | null>(null);
  const text = useDeferredValue(view.text);
  // Read without the person's verbs too, so that a key stays in the list once it is mapped.
  const plain = useMemo(() => readText({ text, manifestOf, verbs: new Map() }), [text, manifestOf]);
  const read = useMemo(
    () => (verbs.size > 0 ? readText({ text, manifestOf, verbs }) : plain),
    [text, manifestOf, verbs, plain],
  );

  const found = typeof read === 'string' ? { envelopes: [], unmapped: [] } : read;
  const keys = typeof plain === 'string' ? [] : plain.unmapped.filter(({ action }) => action !== undefined);
  const unmapped = [...keys, ...found.unmapped.filter(({ action }) => action === undefined)];
  const problem =
    typeof read === 'string' &&
    (text.trim() || file || manifestOf) &&
    t('{name}: {text}', { name: file ?? t('The text'), text: read });
  const failure = unreadable ?? problem;
  const { envelopes, errors } = withSites(found.envelopes, sites);
  const edits = Object.keys(errors).length > 0 ? [] : editsFor(stored, envelopes);
  const title = manifestOf === null ? t('Import') : t('The site’s manifest');

  const next = (
    <Button
      look="primary"
      disabled={edits.length === 0 || text !== view.text}
      onClick={() => review(title, edits)}
    >
      {t('Review and save')}
    </Button>
  );
  return (
    <Frame title={title} actions={next}>
      {manifestOf === null ? (
        <Source text={view.text} onFailure={setUnreadable} />
      ) : (
        <p className="text-xs text-muted">
          {t('The site wrote this about itself. It can tighten your envelopes, and never permits anything.')}
        </p>
      )}
      {failure && (
        <Notice tone="danger" role="alert">
          <Untrusted text={failure} limit={ERROR_LIMIT} />
        </Notice>
      )}
      {envelopes.length > 0 && (
        <FormErrors value={errors}>
          <Section title={t('Found')}>
            {envelopes.map((envelope, index) => (
              <div key={index} className="space-y-1.5">
                <EnvelopeLine envelope={envelope} />
                {edits.some((edit) => edit.base > 0 && edit.envelope?.name === envelope.name) && (
                  <p className="text-xs text-warn">
                    {t('It replaces your envelope of this name, which stays as a version.')}
                  </p>
                )}
                {found.envelopes[index]?.sites.length === 0 && (
                  <TextField
                    label={t('Site that it is for')}
                    hint={t('With none, it is saved and applies nowhere.')}
                    example="mail.example.com"
                    path={String(index)}
                    value={sites[index] ?? ''}
                    onChange={(site) => update<ImportView>({ sites: { ...sites, [index]: site } })}
                  />
                )}
              </div>
            ))}
          </Section>
          {edits.length === 0 && Object.keys(errors).length === 0 && (
            <Notice tone="plain" icon={Check} role="status">
              {t('This is already saved.')}
            </Notice>
          )}
        </FormErrors>
      )}
      {unmapped.length > 0 && <NotMapped items={unmapped} verbs={verbs} />}
    </Frame>
  );
}
