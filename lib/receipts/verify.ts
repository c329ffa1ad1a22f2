import type { BackupRecord } from './backup';
import { type Head, isRestore, spanOf } from './chain';
import type { Checkpoint, Selection } from './checkpoint';
import { type Chunks, linesOf, UnreadableFile } from './lines';
import type { Receipt } from './receipt';
import { GENESIS } from './seal';
import { numbersIn, Selected } from './selection';
import { brokenPart, fold } from './signing';
import { type Checked, checkLine } from './verify-line';

/** The first place at which a file stops being what was signed. `seq` is that of the receipt concerned. */
export interface Fault {
  line: number;
  seq: number | null;
  reason: string;
}

export interface Intact {
  fault: null;
  count: number;
  checkpoint: Checkpoint;
  /** The receipts at which the chain went on under a new key. */
  restores: number[];
}

export type Finding = Intact | { fault: Fault };

export interface VerifyOptions {
  /** The key that must have signed the end of the chain. It vouches for the keys before it. */
  key?: string;
  /** Takes the chain up to here on trust, to check only its end. */
  after?: Head;
  /** Sees each receipt and record before the file as a whole is known to hold. */
  onItem?: (item: Receipt | BackupRecord, line: number) => void;
}

const missing = (first: number, last: number): string =>
  first === last
    ? 'it is missing, or out of order'
    : `it and the receipts up to ${last} are missing, or out of order`;

/** Takes a file's lines in order. Only the checkpoint says whether gaps are faults, so they are judged last. */
class Verifier {
  private fault: Fault | undefined;
  private gap: Fault | undefined;
  private checkpoint: (Checkpoint & { line: number }) | undefined;
  private first: Receipt | undefined;
  private last: Receipt | undefined;
  /** The line of each receipt. */
  private readonly lines: number[] = [];
  private readonly selected = new Selected();
  private readonly restores: number[] = [];
  /** Where the present key first signed. */
  private signer: Pick<Fault, 'line' | 'seq'> | undefined;
  private records: string | null = null;
  private lastLine = 0;
  private recognised = false;

  constructor(private readonly options: VerifyOptions) {}

  async take(checked: Checked): Promise<void> {
    const { item, number: line, text } = checked;
    const isFirst = this.lastLine === 0;
    this.lastLine = line;
    this.recognised ||= /"ambit_(receipt|checkpoint|backup)" *:/.test(text) && text.startsWith('{');
    const seq = item ? ('seq' in item ? item.seq : null) : checked.seq;
    const fail = (reason: string): void => void (this.fault ??= { line, seq, reason });

    if (this.checkpoint) return fail('it comes after the checkpoint, which must be the last line');
    if (!item) return fail(checked.reason);
    if (item.type === 'checkpoint') return void (this.checkpoint = { ...item, line });
    if (this.fault) return;
    if (item.type === 'backup') return isFirst ? void (this.records = GENESIS) : fail('it was inserted');
    if (item.type === 'record') {
      if (this.records === null || this.last) return fail('it was inserted');
      this.records = await fold(this.records, text);
    } else {
      const reason = await this.link(item, line);
      if (reason) return fail(reason);
    }
    this.options.onItem?.(item, line);
  }

  finish(): Finding {
    const { checkpoint, lastLine } = this;
    if (lastLine === 0) throw new UnreadableFile('it is empty');
    if (!this.recognised)
      throw new UnreadableFile('it is not an Ambit export. Only JSON Lines, in UTF-8, can be verified');
    if (!checkpoint) {
      const reason = 'the file ends here with no checkpoint, so its tail was cut';
      return { fault: this.fault ?? { line: lastLine, seq: null, reason } };
    }
    const { line, ...signed } = checkpoint;
    const faults = [
      this.fault,
      ...(signed.selection ? [this.selectionFault(signed.selection, line)] : this.chainFaults(signed, line)),
      this.signerFault(signed, line),
      this.records === signed.records
        ? undefined
        : { line, seq: null, reason: "the backup's records are not the ones that this checkpoint signed" },
    ].filter((fault) => fault !== undefined);
    const [fault] = faults.sort((a, b) => a.line - b.line);
    return fault
      ? { fault }
      : { fault: null, count: this.lines.length, checkpoint: signed, restores: this.restores };
  }

  private async link(receipt: Receipt, line: number): Promise<string | undefined> {
    const { last } = this;
    if (last && receipt.seq <= last.seq) return `it was inserted or moved: it follows receipt ${last.seq}`;
    // The key given settles which of two neighbours is the forgery.
    if (last && last.key !== receipt.key && receipt.key === this.options.key && !isRestore(receipt))
      this.fault = {
        line,
        seq: null,
        ...this.signer,
        reason: `it is signed by ${last.key}, and not by the key given`,
      };
    if (last?.seq === receipt.seq - 1 && receipt.prev !== last.hash)
      return `it does not follow from receipt ${last.seq}, so one of the two was replaced`;
    if (isRestore(receipt)) {
      if (!(await handsOver(receipt, last))) return 'it claims a restore that the earlier key did not sign';
      this.restores.push(receipt.seq);
    } else if (last && receipt.key !== last.key)
      return 'it is signed by another key, with no restore before it';

    if (last && receipt.seq > last.seq + 1)
      this.gap ??= {
        line,
        seq: last.seq + 1,
        reason: `${missing(last.seq + 1, receipt.seq - 1)}: receipt ${receipt.seq} stands here`,
      };
    if (receipt.key !== last?.key) this.signer = { line, seq: receipt.seq };
    this.first ??= receipt;
    this.last = receipt;
    this.lines.push(line);
    await this.selected.add(receipt);
  }

  private chainFaults(checkpoint: Checkpoint, line: number): (Fault | undefined)[] {
    const { after: start, last: end } = spanOf(checkpoint);
    const { first, options } = this;
    const after = options.after ?? start;
    const last = this.last ?? after;
    const faults = [this.gap];
    const top = this.lines[0] ?? line;
    if (first && first.seq > after.seq + 1)
      faults.push({ line: top, seq: after.seq + 1, reason: missing(after.seq + 1, first.seq - 1) });
    else if (first && first.prev !== after.hash)
      faults.push({ line: top, seq: first.seq, reason: 'the chain does not start with it' });
    if (last.seq < end.seq) faults.push({ line, seq: last.seq + 1, reason: missing(last.seq + 1, end.seq) });
    else if (last.hash !== end.hash)
      faults.push({ line, seq: null, reason: `this checkpoint does not close receipt ${last.seq}` });
    return faults;
  }

  private selectionFault({ ranges, digest }: Selection, closing: number): Fault | undefined {
    const [listed, found] = [numbersIn(ranges), numbersIn(this.selected.ranges)];
    for (const line of [...this.lines, closing]) {
      const [expected, seq] = [listed.next().value ?? Infinity, found.next().value ?? Infinity];
      if (expected < seq) return { line, seq: expected, reason: missing(expected, expected) };
      if (expected > seq) return { line, seq, reason: 'it was inserted: the checkpoint does not list it' };
    }
    if (digest !== this.selected.digest)
      return {
        line: closing,
        seq: null,
        reason: 'the receipts are not the ones that this checkpoint signed',
      };
  }

  private signerFault({ key }: Checkpoint, line: number): Fault | undefined {
    if (this.last && this.last.key !== key)
      return { line, seq: null, reason: 'the checkpoint is signed by another key than the receipts' };
    if (this.options.key && this.options.key !== key)
      return { line, seq: null, ...this.signer, reason: `it is signed by ${key}, and not by the key given` };
  }
}

/** A restore must carry the old key's own word that its chain ended just there. */
async function handsOver(receipt: Receipt, last: Receipt | undefined): Promise<boolean> {
  const old = receipt.type === 'control' ? receipt.checkpoint : undefined;
  if (!old?.records || old.last_seq !== receipt.seq - 1 || old.last_hash !== receipt.prev) return false;
  return (!last || last.key === old.key) && (await brokenPart(old)) === null;
}

/** Checks an export or a backup as it streams by. Throws `UnreadableFile` for anything else. */
export async function verify(chunks: Chunks, options: VerifyOptions = {}): Promise<Finding> {
  const verifier = new Verifier(options);
  for await (const lines of linesOf(chunks)) {
    for (const checked of await Promise.all(lines.map(checkLine))) await verifier.take(checked);
  }
  return verifier.finish();
}
