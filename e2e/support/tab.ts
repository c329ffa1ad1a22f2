import { expect } from '@playwright/test';
import type { Pipe } from '@/lib/cli/browser/pipe';

/** Acts in a tab as the person does: over the launcher's pipe, so the endpoint never sees it. */
export async function personIn(pipe: Pipe, url: string | RegExp) {
  const find = async () =>
    (await pipe.send('Target.getTargets')).targetInfos.find(
      (each) => each.type === 'page' && (typeof url === 'string' ? each.url === url : url.test(each.url)),
    );
  // A tab that is still loading can change its address between two looks.
  let tab: Awaited<ReturnType<typeof find>>;
  await expect.poll(async () => (tab = await find()), { message: `a tab at ${url}` }).toBeDefined();
  return personAt(pipe, tab!.targetId);
}

/** Opens a tab as the person does. */
export async function personOpens(pipe: Pipe, url: string) {
  const { targetId } = await pipe.send('Target.createTarget', { url: 'about:blank' });
  const person = await personAt(pipe, targetId);
  await person.goto(url);
  return person;
}

async function personAt(pipe: Pipe, targetId: string) {
  // From a session of its own, so that the tap does not take this attachment for one of its own.
  const { sessionId: root } = await pipe.send('Target.attachToBrowserTarget');
  const { sessionId } = await pipe.send('Target.attachToTarget', { targetId, flatten: true }, root);

  async function evaluate(expression: string) {
    const params = { expression, awaitPromise: true, returnByValue: true, userGesture: true };
    const { result, exceptionDetails } = await pipe.send('Runtime.evaluate', params, sessionId);
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  }
  const until = (expression: string) =>
    expect
      .poll(() => evaluate(`Boolean(${expression})`).catch(() => false), { message: expression })
      .toBe(true);
  const element = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
  const activate = () => pipe.send('Target.activateTarget', { targetId });

  return {
    targetId,
    sessionId,
    evaluate,
    /** Waits until the expression is truthy in the tab. */
    until,
    activate,
    close: () => pipe.send('Target.closeTarget', { targetId }),
    async goto(url: string) {
      await pipe.send('Page.navigate', { url }, sessionId);
      await until(`document.readyState === 'complete'`);
    },
    async fill(selector: string, text: string) {
      await until(element(selector));
      await evaluate(`${element(selector)}.focus(); ${element(selector)}.select()`);
      await pipe.send('Input.insertText', { text }, sessionId);
    },
    async click(selector: string) {
      await until(`document.readyState === 'complete' && ${element(selector)}`);
      await activate();
      // The browser drops input until the page has drawn.
      const { x, y, width, height } =
        await evaluate(`${element(selector)}.scrollIntoView({ block: 'center' });
        new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))
          .then(() => ${element(selector)}.getBoundingClientRect().toJSON())`);
      const at = { x: x + width / 2, y: y + height / 2, button: 'left', clickCount: 1 } as const;
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await pipe.send('Input.dispatchMouseEvent', { type, ...at }, sessionId);
    },
  };
}
