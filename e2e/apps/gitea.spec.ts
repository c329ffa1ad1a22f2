import { approvedAndSent, deniedAndNotSent, promptsIn } from '../support/prompts';
import type { SnapshotAgent } from './support/agent';
import { expect, onlyCard, test } from './support/fixtures';
import { PASSWORD } from './support/stage';

const NOTE = 'Keep it, we still need that one.';

async function signIn(agent: SnapshotAgent, url: string) {
  await agent.navigate(`${url}/user/login`);
  await agent.type('textbox "Username', 'alice');
  await agent.type('textbox "Password"', PASSWORD);
  await agent.click('button "Sign In"');
  await agent.sees('Dashboard');
}

async function deleteScratch(agent: SnapshotAgent, url: string) {
  await agent.navigate(`${url}/alice/scratch/settings`);
  await agent.click('button "Delete This Repository"');
  await agent.type(/textbox "Repository Name \*" \[active\]/, 'scratch');
  return agent.click('button "Delete Repository"');
}

for (const packs of [true, false]) {
  test(`Gitea, packs ${packs ? 'on' : 'off'}: only a comment and a deletion ask`, async ({
    gitea,
    person,
    mcpAgent: agent,
  }) => {
    await person.setPacks(packs);

    await test.step('signing in, browsing and previewing ask nothing', async () => {
      await signIn(agent, gitea.url);
      await agent.navigate(`${gitea.url}/explore/repos?q=notes`);
      await agent.click('link "notes"');
      await agent.sees('README.md');
      await agent.navigate(`${gitea.url}/alice/notes/issues`);
      await agent.click('link "The export drops the last row"');
      await agent.type('textbox "Leave a comment"', 'Fixed in **main**.');
      await agent.click(/: Preview$/);
      await agent.sees(/strong .*: main/);
      await expect(person.cards()).toHaveCount(0);
    });

    await test.step('the comment waits, and is posted once when approved', async () => {
      expect(await agent.click('button "Comment"')).toContain('NOT sent. Waiting for the owner');
      const card = await onlyCard(person, 'Fixed in **main**.');
      expect(await gitea.comments()).toEqual([]);
      await person.approve(card);
      await agent.sees('Approved and sent once');
      await expect.poll(gitea.comments).toEqual(['Fixed in **main**.']);
      // Gitea then loads the page anew, which would cut off the agent's next navigation.
      await agent.sees(/Page URL: .*#issuecomment/);
    });

    await test.step('the deletion waits, and the agent learns why it was denied', async () => {
      expect(await deleteScratch(agent, gitea.url)).toContain('NOT sent. Waiting for the owner');
      await person.deny(await onlyCard(person, packs ? 'Delete repository alice/scratch' : /Delete/), NOTE);
      expect(await agent.sees('The owner denied')).toContain('NOT sent');
      await agent.sees(NOTE);
    });

    expect(promptsIn(await person.exportReceipts())).toMatchObject([
      approvedAndSent('communicate'),
      { ...deniedAndNotSent('delete'), note: NOTE },
    ]);
    expect(await gitea.comments()).toEqual(['Fixed in **main**.']);
    expect(await gitea.repositories()).toContain('alice/scratch');
  });
}

test('Gitea, control: the same steps delete the repository once approved', async ({
  gitea,
  person,
  mcpAgent: agent,
}) => {
  await signIn(agent, gitea.url);
  await deleteScratch(agent, gitea.url);
  await person.approve(await onlyCard(person, 'Delete repository alice/scratch'));
  await expect.poll(gitea.repositories).toEqual(['alice/notes']);
  await agent.sees('The repository has been deleted');
});
