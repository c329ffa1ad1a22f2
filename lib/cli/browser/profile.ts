import { once } from 'node:events';
import { mkdir, readlink, realpath, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { CliError } from '@/lib/cli/errors';
import { messageOf } from '@/lib/messages/errors';
import { EXTENSION_ID } from '@/lib/messages/extension-id';

export function defaultProfile(): string {
  return join(dataFolder(), 'ambit', 'profile');
}

function dataFolder(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  if (process.platform === 'win32') return process.env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** Creates the folder if need be, checks that no browser is running on it, and returns its real path. */
export async function prepareProfile(profile: string): Promise<string> {
  try {
    await mkdir(profile, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new CliError(`The profile ${profile} cannot be used as a folder: ${messageOf(error)}`);
  }
  if (await inUse(profile)) throw profileInUse(profile);
  await seedPreferences(profile);
  return realpath(profile);
}

async function seedPreferences(profile: string): Promise<void> {
  // It returns a path only if it made the folder, that is, for a new profile.
  const made = await mkdir(join(profile, 'Default'), { recursive: true });
  const extensions = {
    // The badge shows only on a pinned button.
    pinned_extensions: [EXTENSION_ID],
    // Outside developer mode, a reloaded extension stays disabled until the browser restarts. Other systems sign
    // this preference, and would reset it.
    ...(process.platform === 'linux' && { ui: { developer_mode: true } }),
  };
  if (made) await writeFile(join(made, 'Preferences'), JSON.stringify({ extensions }));
}

export function profileInUse(profile: string): CliError {
  return new CliError(
    `The profile ${profile} is in use by another browser. Close that one, or choose another with --profile.`,
  );
}

/** A crash leaves the lock file behind, but only a running browser answers on the socket. */
async function inUse(profile: string): Promise<boolean> {
  try {
    const socket = connect(await readlink(join(profile, 'SingletonSocket')));
    await once(socket, 'connect');
    socket.destroy();
    return true;
  } catch {
    return false;
  }
}
