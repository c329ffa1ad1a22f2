import { buffer } from 'node:stream/consumers';
import { startSite } from '../../support/site';
import { installCondaProgram } from './install';
import { freePort, LOOPBACK, Stage } from './stage';

const MODEL = 'scripted.gguf';

/** True in the page after its last migration. Until then it shows a composer, and loses what is sent from it. */
export const STARTED = `document.querySelector('textarea') && JSON.stringify(localStorage).includes('theme-key-v1')`;

const PROPS = {
  role: 'model',
  model_path: `/models/${MODEL}`,
  modalities: { vision: false, audio: false },
  default_generation_settings: { n_ctx: 8192, params: {} },
};

const event = (delta: object, finish_reason: string | null = null) =>
  `data: ${JSON.stringify({ object: 'chat.completion.chunk', model: MODEL, choices: [{ index: 0, delta, finish_reason }] })}\n\n`;

/** The chat page that llama-server ships, with a test in the model's place. */
export function startLlama() {
  return Stage.open(async (stage) => {
    const program = installCondaProgram('llama.cpp', '9222', { command: 'llama-server', build: 'cpu*' });
    const port = await freePort();
    stage.giveToNobody();
    await stage.serve(program, ['--offline', '--host', LOOPBACK, '--port', String(port)], { on: port });

    const site = await startSite();
    stage.onClose(site.close);
    for (const path of ['/', '/bundle.js', '/bundle.css']) {
      const file = await fetch(`http://${LOOPBACK}:${port}${path}`);
      if (!file.ok) throw new Error(`llama-server answered ${path} with ${file.status}.`);
      const bytes = await buffer(file.body!);
      const headers = { 'Content-Type': file.headers.get('content-type')! };
      site.route(path, (_request, response) => response.writeHead(200, headers).end(bytes));
    }
    const json = (path: string, value: unknown) =>
      site.route(path, (_request, response) =>
        response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(value)),
      );
    json('/props', PROPS);
    json('/v1/models', { object: 'list', data: [{ id: MODEL, object: 'model' }], models: [{ name: MODEL }] });
    json('/slots', []);
    json('/tools', []);

    /** Each turn that has arrived. Its answer streams for as long as the test takes to end it. */
    const turns: { prompt: string; say(text: string): void; end(): void }[] = [];
    site.route('/v1/chat/completions', ({ body }, response) => {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
      turns.push({
        prompt: JSON.parse(body.toString()).messages.at(-1).content,
        say: (text) => text.match(/[^]{1,40}/g)!.forEach((content) => response.write(event({ content }))),
        end: () => response.end(`${event({}, 'stop')}data: [DONE]\n\n`),
      });
    });
    return { url: `${site.origin}/`, turns };
  });
}
