import { readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { Impact, Kind, Modifiers, Sensitivity, Vector, Verb } from '@/lib/action/action';
import { CLASS_OF } from '@/lib/action/grammar/nouns';
import { SHIPPED_PACKS } from '@/lib/action/packs/shipped';
import { sayNoun } from '@/lib/action/summary/spoken';
import { BudgetKey, Field } from '@/lib/delegation/delegation';
import { State, TRANSITIONS } from '@/lib/delegation/lifecycle';
import { TERMS } from '@/lib/delegation/terms';
import { PRESETS } from '@/lib/policy/presets';
import { Counter, Rung } from '@/lib/policy/verdict';
import { Filter } from '@/lib/receipts/filter';
import { Receipt } from '@/lib/receipts/receipt';
import { words } from '@/components/ui/format';
import { messagesOf, patternsOf } from './catalogues';
import { Grammar, kindOf, partsOf, VERBATIM_SLOTS } from './grammar';
import { Language } from './languages';
import { messageIn, nodesIn, piecesOf } from './testing/source';

const SOURCE = nodesIn('components', 'entrypoints', 'lib');

/** What reaches the panel in English. The rest of `lib/cli` writes to a terminal or to an agent. */
const WORDING = /^lib\/(?!cli\/(?!practice\/run)|language\/|packaging\/)/;
/** These write for agents, chats, exports or the browser, and stay in English. */
const NOT_SHOWN =
  /^lib\/(gate\/(wording|notices|waiting-page|agent-tools\/(caller|imagined|limits|reporting|serve|waiting|web-ai))|messages\/agent-|approvals\/proposals|delegation\/(proposal|render|reply|markers)|receipts\/formats\/|tap\/page|webai\/(in-page|page|tabs)|action\/grammar\/(senses|nouns|meaning|phrase|link))/;
/** So do these: keys, names that are stored, and faults that only a programmer can cause. */
const NOT_SENTENCES = new Set([
  'Manifest of …',
  'Authorization details',
  '(… texts, of which … are shown)',
  'An earlier worker held it.',
  'The waiting page has not loaded.',
  'The panel cannot send this event.',
  'no envelope governs this request',
  'the host was cut off',
  'Yes, please book it for 14 May. Thank you!',
  'The owner is driving',
  'Waiting for the owner',
  'Quote for the workshop',
  'Save draft',
  'Hugging Face token',
  'A name is up to 32 letters from a to z, digits, hyphens and underscores.',
  'The owner has switched Stop on. Propose nothing until it is off.',
  'Nobody can answer: the browser is headless and has no side panel open. Work within get_limits.',
  'The owner has one card for it. Call wait_for_owner with the id ….',
  'NOT sent. Ambit lost sight of this request. Try again in a moment.',
]);

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+(?:[’'-][a-z]+)*/g) ?? [];
const isSentence = (text: string): boolean =>
  !text.includes('\n') &&
  /^ ?[A-Z][a-z]+,? |(^| )(a|an|the|it|its|is|was|has|not|no|of|this|that)( |$)/.test(text) &&
  / /.test(text.trim());

function argumentsOf(message: string): string[] {
  const found = JSON.stringify(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst());
  return [...new Set([...found.matchAll(/"type":[1-6],"value":"(\w+)"/g)].map(([, name]) => name))].sort();
}

describe.each(Language.options.filter((language) => language !== 'en'))('%s', (language) => {
  describe('the messages of the panel', () => {
    const entries = messagesOf(language);
    const catalogue = new Map(entries);
    const used = new Set(
      SOURCE.flatMap(({ node }) => (messageIn(node) ? piecesOf(messageIn(node)!).join('{…}') : [])),
    );

    test('are all translated', () =>
      expect([...used].filter((message) => !catalogue.has(message))).toEqual([]));

    test('are all in use', () =>
      expect([...catalogue.keys()].filter((message) => !used.has(message))).toEqual([]));

    test('have one entry each', () => {
      expect(
        entries.filter(([message], at) => entries.findIndex(([other]) => other === message) < at),
      ).toEqual([]);
    });

    test('keep their values', () => {
      expect(entries.filter(([from, to]) => String(argumentsOf(from)) !== String(argumentsOf(to)))).toEqual(
        [],
      );
    });
  });

  describe('the patterns of what the other layers word', () => {
    const files = patternsOf(language);
    const grammar = new Grammar(files);
    const patterns = files
      .flatMap((file) => Object.entries(file))
      .flatMap(([kind, entries]) => Object.entries(entries).map(([from, to]) => ({ kind, from, to })));
    const kinds = new Set(patterns.map(({ kind }) => kind));
    const slotsOf = (pattern: string) => partsOf(pattern).filter((_, at) => at % 2 === 1);
    const textsOf = (pattern: string) => partsOf(pattern).filter((_, at) => at % 2 === 0);
    const lacking = (kind: string, texts: string[]) =>
      texts.filter((text) => grammar.translate(text, kind)?.kept.length !== 0);
    const literals = SOURCE.filter(({ file }) => WORDING.test(file) && !NOT_SHOWN.test(file)).filter(
      ({ node }) => !node.parent || messageIn(node.parent) !== node,
    );

    test('keep their slots, and name only kinds that exist', () => {
      const isSound = ({ from, to }: { from: string; to: string }) =>
        String(slotsOf(from).sort()) === String(slotsOf(to).sort()) &&
        new Set(slotsOf(from)).size === slotsOf(from).length &&
        slotsOf(from).every((slot) => kinds.has(kindOf(slot)) || VERBATIM_SLOTS.includes(kindOf(slot)));
      expect(patterns.filter((pattern) => !isSound(pattern))).toEqual([]);
    });

    test('cover every sentence in the source', () => {
      const known = patterns.map(({ from }) => ` ${wordsIn(textsOf(from).join(' ')).join(' ')} `).join('|');
      const keepsOnlyNames = (part: string, kind: string) =>
        grammar.translate(part.trim().replace(/\.$/, ''), kind)?.kept.every((kept) => !kept.includes(' '));
      const isCovered = (part: string) =>
        known.includes(wordsIn(part).join(' ')) || [...kinds].some((kind) => keepsOnlyNames(part, kind));
      const left = literals.flatMap(({ file, node }) => {
        const pieces = piecesOf(node);
        const whole = pieces.join('…');
        if (!isSentence(pieces.join('1')) || NOT_SENTENCES.has(whole)) return [];
        return pieces.flatMap((piece) => piece.split(/\. /)).every(isCovered) ? [] : `${file}: ${whole}`;
      });
      expect([...new Set(left)]).toEqual([]);
    });

    test('have no words that the source has not', () => {
      const packs = SHIPPED_PACKS.map((pack) => JSON.stringify(pack));
      const byFile = new Map<string, string>();
      for (const { file, node } of SOURCE.filter(({ file }) => WORDING.test(file)))
        byFile.set(file, `${byFile.get(file) ?? ''} ${piecesOf(node).join(' ')}`);
      const singular = (text: string) => wordsIn(text).map((word) => word.replace(/s$/, ''));
      // A summary takes its verb from one file and the rest from another.
      const summaries = [...byFile]
        .flatMap(([file, text]) => (/^lib\/action\/(finding|summary\/)/.test(file) ? text : []))
        .join(' ');
      const sources = [...byFile.values(), ...packs, summaries].map((text) => new Set(singular(text)));
      const isUsed = (from: string) =>
        sources.some((has) => singular(textsOf(from).join(' ')).every((word) => has.has(word)));
      expect(
        patterns.filter(({ kind, from }) => kind !== 'noun' && kind !== 'term' && !isUsed(from)),
      ).toEqual([]);
    });

    test('name every object that the classifier knows, and no other', () => {
      const spoken = [...CLASS_OF.keys()].map(sayNoun);
      const literal = new Set(SOURCE.flatMap(({ node }) => piecesOf(node)));
      expect(lacking('noun', spoken)).toEqual([]);
      expect(
        patterns.filter(({ kind, from }) => kind === 'noun' && !spoken.includes(from) && !literal.has(from)),
      ).toEqual([]);
    });

    test('name every term of the model', () => {
      const optionsOf = (schema: any): string[] => schema?.options ?? [];
      const modifiers = Modifiers.omit({ blastRadius: true }).shape;
      const terms = [
        ...[
          Verb,
          Kind,
          Sensitivity,
          Counter,
          Rung,
          BudgetKey,
          Field,
          State,
          Filter.shape.decision.unwrap(),
        ].flatMap(optionsOf),
        ...[modifiers, Vector.shape, Impact.shape.factors.shape, TRANSITIONS, PRESETS].flatMap(Object.keys),
        ...Object.values({ ...modifiers, ...Vector.shape }).flatMap(optionsOf),
        ...Receipt.options.flatMap(({ shape }: any) =>
          [shape.event, shape.stage, shape.outcome].flatMap(optionsOf),
        ),
      ];
      expect(lacking('term', terms.map(words))).toEqual([]);
      expect(
        lacking(
          'label',
          TERMS.map(({ label }) => label),
        ),
      ).toEqual([]);
    });
  });

  test('the manifest has the messages of the English one', () => {
    const names = (locale: string) =>
      Object.keys(
        JSON.parse(
          readFileSync(new URL(`../../public/_locales/${locale}/messages.json`, import.meta.url), 'utf8'),
        ),
      );
    expect(names(language.replace('-', '_'))).toEqual(names('en'));
  });
});
