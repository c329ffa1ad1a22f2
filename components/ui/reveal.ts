import { t } from '@/lib/language/messages';

/** A stretch of text as it is, or a `mark` that stands for characters which cannot be shown as they are. */
export interface Piece {
  text: string;
  mark: boolean;
}

const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]`;

// Whole emoji match first, since their joiners and selectors hide nothing.
const IN_LINE = new RegExp(String.raw`\p{RGI_Emoji}|(${UNSEEN}+)`, 'gv');
const IN_BLOCK = new RegExp(String.raw`\p{RGI_Emoji}|\r\n|([${UNSEEN}--[\n\t]]+)`, 'gv');

function nameOf(unseen: string): string {
  const code = unseen.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  const others = [...unseen].length - 1;
  return others ? t('U+{code} and {others} more', { code, others }) : `U+${code}`;
}

function markUnseen(text: string, pattern: RegExp): Piece[] {
  const pieces: Piece[] = [];
  let from = 0;
  for (const { 1: unseen, index } of text.matchAll(pattern)) {
    if (!unseen) continue;
    pieces.push({ text: text.slice(from, index), mark: false }, { text: nameOf(unseen), mark: true });
    from = index + unseen.length;
  }
  pieces.push({ text: text.slice(from), mark: false });
  return pieces.filter((piece) => piece.text);
}

/** A block keeps its line ends and tabs. */
export function revealBlock(text: string): Piece[] {
  return markUnseen(text, IN_BLOCK);
}

/** A line over `limit` characters loses its middle, never its end: that is where an address has its domain. */
export function revealLine(text: string, limit: number): Piece[] {
  const characters = [...text];
  if (characters.length <= limit) return markUnseen(text, IN_LINE);
  const kept = Math.floor(limit / 3);
  return [
    ...markUnseen(characters.slice(0, kept).join(''), IN_LINE),
    { text: t('{count} more characters', { count: characters.length - 2 * kept }), mark: true },
    ...markUnseen(characters.slice(-kept).join(''), IN_LINE),
  ];
}
