import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { revealBlock, revealLine, type Piece } from './reveal';

const shown = (pieces: Piece[]) => pieces.map(({ text, mark }) => (mark ? `[${text}]` : text)).join('');

describe('a line', () => {
  test.each([
    ['a direction override', 'invoice\u202Efdp.exe', 'invoice[U+202E]fdp.exe'],
    ['an isolate that would close ours', 'a\u2069b', 'a[U+2069]b'],
    ['a zero-width space', 'bob@exam\u200Bple.org', 'bob@exam[U+200B]ple.org'],
    ['a joiner outside an emoji', 'pay\u200Dpal', 'pay[U+200D]pal'],
    ['a blank letter', 'a\u3164b', 'a[U+3164]b'],
    ['a line end', 'Read\nApproved', 'Read[U+000A]Approved'],
    ['a terminal escape', '\u001B[2J', '[U+001B][2J'],
    ['half a surrogate pair', 'a\uD800', 'a[U+D800]'],
    ['a message in tag characters', 'hi\u{E0070}\u{E0061}\u{E0079}', 'hi[U+E0070 and 2 more]'],
    ['data behind an emoji', '😀\u{E0100}\u{E0101}', '😀[U+E0100 and 1 more]'],
  ])('shows %s', (_, text, expected) => expect(shown(revealLine(text, 100))).toBe(expected));

  test.each(['Zoë <b>&amp;', '寄信給小明', 'שלום עולם', '👩‍👩‍👧 ❤️ 1️⃣'])('leaves %s alone', (text) => {
    expect(revealLine(text, 100)).toEqual([{ text, mark: false }]);
  });

  test('keeps the end of a long address, and says how much is cut', () => {
    const address = `bob@example.org.${'x'.repeat(1000)}.evil.example`;
    expect(shown(revealLine(address, 45))).toBe('bob@example.org[999 more characters]xx.evil.example');
  });
});

test('a block keeps line ends and tabs, but not a lone carriage return', () => {
  expect(shown(revealBlock('a\r\n\tb\nc\rd\u202E\n'))).toBe('a\r\n\tb\nc[U+000D]d[U+202E]\n');
});

test('no direction control survives, and nothing visible is lost', () => {
  const controls = [...'\u061C\u200E\u200F\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069'];
  const texts = fc.string({ unit: fc.constantFrom(...controls, ...'aא1 😀') });
  fc.assert(
    fc.property(texts, (text) => {
      const kept = revealBlock(text).filter(({ mark }) => !mark);
      expect(shown(kept)).toBe(text.replace(/\p{Bidi_Control}/gu, ''));
    }),
    { seed: 1 },
  );
});
