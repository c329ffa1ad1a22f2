#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '@/package.json';
import { addCheckCommand } from './commands/check';
import { addDelegationCommand } from './commands/delegation';
import { addExportCommand } from './commands/export';
import { addLaunchCommand } from './commands/launch';
import { addMcpCommand } from './commands/mcp';
import { addVerifyCommand } from './commands/verify';
import { CliError } from './errors';

const program = new Command('ambit')
  .description('Lets AI agents drive your browser, and holds the requests that matter for your approval.')
  .version(version)
  .exitOverride();

addLaunchCommand(program);
addCheckCommand(program);
addExportCommand(program);
addVerifyCommand(program);
addDelegationCommand(program);
addMcpCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed the help or the mistake already.
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof CliError) {
    console.error(`ambit: ${error.message}`);
    process.exitCode = error.exitCode;
  } else throw error;
}
