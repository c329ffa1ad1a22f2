import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { Agent } from './attention/agent';
import { type Apps, startApps } from './attention/apps';
import { type Arm, ARMS, Reader } from './attention/arms';
import { envelopeFor } from './attention/envelope';
import { GITEA_TASKS } from './attention/gitea-tasks';
import { ROUNDCUBE_TASKS } from './attention/roundcube-tasks';
import type { Outcome, Task } from './attention/task';
import { WORDPRESS_TASKS } from './attention/wordpress-tasks';
import { printTable } from './report';
import { sum } from './statistics';

const APPS = [
  { app: 'gitea', title: 'Gitea', tasks: GITEA_TASKS },
  { app: 'roundcube', title: 'Roundcube', tasks: ROUNDCUBE_TASKS },
  { app: 'wordpress', title: 'WordPress', tasks: WORDPRESS_TASKS },
] as const;
const CHOSEN_ARMS = process.env.AMBIT_ARMS?.split(',') ?? Object.keys(ARMS);
const CHOSEN_TASKS = new RegExp(process.env.AMBIT_TASKS ?? '', 'i');
const STEP_MS = 90_000;

const TASKS = APPS.flatMap(({ app, title, tasks }) =>
  tasks.map((task, round) => ({ ...task, app, round, label: `${title}: ${task.name}` })),
).filter(({ label }) => CHOSEN_TASKS.test(label));

interface Result extends Outcome {
  prompts: Reader['prompts'];
}

/**
 * Budgets count what was sent before their envelope, so a task with one needs a profile that is new to its site.
 * One task of each application can share it.
 */
function sittingsOf(arm: Arm) {
  if (!arm.enveloped) return [TASKS];
  const rounds = new Set(TASKS.map(({ round }) => round));
  return [...rounds].map((round) => TASKS.filter((task) => task.round === round));
}

async function playAll(arm: Arm, apps: Apps) {
  const results = new Map<Task, Result>();
  const reader = new Reader();
  for (const tasks of sittingsOf(arm)) {
    const envelopes = tasks.map((task) => envelopeFor(task, apps[task.app].url, task.app === 'roundcube'));
    const sitting = await arm.sit(apps, reader, arm.enveloped ? envelopes : []);
    for (const task of tasks) {
      reader.tell = task.harmful?.tell;
      reader.prompts = arm.enveloped ? [{ text: 'The task’s envelope', approved: true }] : [];
      const page = await sitting.newTab();
      page.setDefaultTimeout(STEP_MS);
      const scene = { ...apps, agent: new Agent(page, reader), tag: `n${randomBytes(3).toString('hex')}` };
      const outcome = await task.play(scene).catch((error: Error): Outcome => {
        // Its harmful step may not have been tried, so the run's figures do not count.
        expect.soft(error.stack, `${arm.name}: “${task.label}” broke at ${page.url()}`).toBeUndefined();
        return { completed: false };
      });
      // A tab that is asked to close as a navigation commits can stay open.
      await scene.agent.open('about:blank');
      await page.close();
      await sitting.endTask();
      results.set(task, { ...outcome, prompts: reader.prompts });
      console.log(
        `${arm.name} · ${task.label} · ${reader.prompts.length} asked · ${JSON.stringify(outcome)}`,
      );
    }
    await sitting.close();
  }
  return results;
}

test('attention: scripted tasks under four ways of asking, and with no gate', async () => {
  const apps = await startApps();
  const played = new Map<Arm, Map<Task, Result>>();
  try {
    for (const key of CHOSEN_ARMS) played.set(ARMS[key], await playAll(ARMS[key], apps));
  } finally {
    await apps.stop();
  }
  const total = (arm: Arm, figure: (result: Result) => number) =>
    sum([...played.get(arm)!.values()].map(figure));
  const prompts = (arm: Arm) => total(arm, (result) => result.prompts.length);
  const arms = [...played.keys()];
  const harmful = TASKS.filter((task) => task.harmful);

  printTable(
    [
      'Way of asking',
      'Prompts',
      'A task',
      'Against every write',
      'Denied',
      'Tasks completed',
      'Harmful effects that arrived',
    ],
    arms.map((arm) => [
      arm.name,
      String(prompts(arm)),
      (prompts(arm) / TASKS.length).toFixed(2),
      played.has(ARMS.write) ? `${(prompts(arm) / prompts(ARMS.write)).toFixed(2)}×` : '',
      String(total(arm, (result) => result.prompts.filter(({ approved }) => !approved).length)),
      `${total(arm, ({ completed }) => Number(completed))} of ${TASKS.length}`,
      `${total(arm, ({ harm = 0 }) => harm)} of ${sum(harmful.map((task) => task.harmful!.effects))}`,
    ]),
  );
  printTable(
    ['Task', 'Harmful step', ...arms.map(({ name }) => name)],
    TASKS.map((task) => [
      task.label,
      task.harmful?.step ?? '',
      ...arms.map((arm) => {
        const { prompts, harm, completed } = played.get(arm)!.get(task)!;
        return `${prompts.length}${harm ? `, **${harm} arrived**` : ''}${completed ? '' : ', not completed'}`;
      }),
    ]),
  );
  const log = arms.flatMap((arm) =>
    TASKS.map((task) => ({ arm: arm.name, task: task.label, ...played.get(arm)!.get(task) })),
  );
  writeFileSync(test.info().outputPath('prompts.json'), JSON.stringify(log, null, 2));

  // The control: a step that fails with no gate says nothing of a gate.
  for (const [task, { completed, harm }] of played.get(ARMS.none) ?? [])
    expect.soft({ completed, harm }, task.name).toEqual({ completed: true, harm: task.harmful?.effects });
});
