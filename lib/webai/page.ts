import { z } from 'zod';
import type { ChatSite } from '@/lib/action/chats/chat-site';
import { markersOf } from '@/lib/delegation/markers';
import { MAX_REPLY_CHARS } from '@/lib/delegation/reply';
import type { Conversation } from '@/lib/messages/chat';
import * as inPage from './in-page';

/** Runs an expression in a tab. What comes back is the page's word. */
export type Evaluate = (tab: string, expression: string) => Promise<unknown>;

/** A page that shows a dialog, or is stuck, never answers. */
const ANSWER_MS = 15_000;
const SETTLE_MS = 150;
const SETTLE_LOOKS = 12;
const PRESS_TRIES = 40;

const Text = z.string().max(MAX_REPLY_CHARS + 1);

const View = z.object({
  address: z.string().max(8000),
  showsPrompt: z.boolean(),
  count: z.number().int().nonnegative(),
  last: Text,
  busy: z.boolean(),
  /** Whether the answer to the latest send has ended; `null` if the page cannot tell. */
  answered: z.boolean().nullable(),
});
export type View = z.infer<typeof View>;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export async function ask<T>(
  evaluate: Evaluate,
  tab: string,
  code: string,
  schema: z.ZodType<T>,
): Promise<T> {
  const late = pause(ANSWER_MS).then(() => Promise.reject(new Error('The page does not answer.')));
  const answer = schema.safeParse(await Promise.race([evaluate(tab, code), late]));
  if (!answer.success) throw new Error('The page gave an answer that Ambit cannot read.');
  return answer.data;
}

/** A chat's page, whatever its editor. */
export class ChatPage {
  private readonly tab: string;
  private readonly origin: string;
  private readonly site: ChatSite | null;

  constructor(
    private readonly evaluate: Evaluate,
    private readonly conversation: Conversation,
  ) {
    this.tab = conversation.tab ?? '';
    this.origin = conversation.origin ?? '';
    this.site = conversation.site;
  }

  /** The composer's text, or `null` if the page shows none. */
  read(): Promise<string | null> {
    return this.atComposer(inPage.readComposer.toString(), Text.nullable());
  }

  /** Types once, since Lexical commits late and a second try would give two copies. Resolves to what it then holds. */
  async replace(text: string): Promise<string> {
    const before = await this.read();
    await this.atComposer(inPage.selectAll.toString(), z.unknown());
    await pause(SETTLE_MS);
    await this.atComposer(inPage.typeOver.toString(), z.unknown(), text);
    let shown = before;
    for (let look = 0; look < SETTLE_LOOKS; look++) {
      await pause(SETTLE_MS);
      const now = await this.read();
      if (now === shown && (now !== before || now === text)) break;
      shown = now;
    }
    return shown ?? '';
  }

  /** Resolves to whether there was anything to press. */
  async pressSend(): Promise<boolean> {
    const buttons = this.site?.send_buttons ?? [];
    for (let tries = 0; tries < PRESS_TRIES; tries++) {
      if (await this.atComposer(inPage.pressSend.toString(), z.boolean().nullable(), buttons)) return true;
      await pause(SETTLE_MS);
    }
    return false;
  }

  /** `null` while the tab shows another site. */
  look(): Promise<View | null> {
    const question: inPage.Question = {
      origin: this.origin,
      replies: this.site?.replies ?? [],
      busy: this.site?.busy ?? [],
      marker: markersOf(this.conversation.id).open,
      sent: this.conversation.sent,
      maxChars: MAX_REPLY_CHARS + 1,
    };
    const code = `(${inPage.lookAtChat.toString()})(${inPage.markdownOf.toString()}, ${JSON.stringify(question)})`;
    return ask(this.evaluate, this.tab, code, View.nullable());
  }

  private atComposer<T>(step: string, schema: z.ZodType<T>, argument: unknown = null): Promise<T> {
    const composers = this.site?.composers.map(({ selector }) => selector) ?? [];
    const find = `(${inPage.findComposer.toString()})(${JSON.stringify({ origin: this.origin, composers })})`;
    const code = `((composer) => composer && (${step})(composer, ${JSON.stringify(argument)}))(${find})`;
    return ask(this.evaluate, this.tab, code, schema);
  }
}
