import { z } from 'zod';
import { GuardStatus } from './guard';
import { Settings } from './settings';

export const Agent = z.object({ id: z.string(), name: z.string() });
export type Agent = z.infer<typeof Agent>;

/** The name of the port on which the worker sends the panel a `Status` after every change. */
export const STATUS_PORT = 'status';

export const Status = z.object({
  /** `null` when no launcher is connected. */
  sealed: z
    .object({
      /** The address that agents connect to. */
      endpoint: z.string(),
      /** For MCP clients: how to run `ambit`, and the secret that named agents' keys come from. */
      setup: z
        .object({
          command: z.array(z.string()),
          profile: z.string(),
          secret: z.string(),
          windows: z.boolean(),
        })
        .optional(),
      headless: z.boolean(),
      /** The browser was given a debugging port, through which anything local can reach the panel. */
      debuggingPort: z.boolean(),
    })
    .nullable(),
  /** `null` unless the extension runs alone, with its own tap. */
  everyday: GuardStatus.nullable(),
  agents: z.array(Agent),
  stopped: z.boolean(),
  driving: z.array(z.object({ tabId: z.number(), until: z.number() })),
  /** `null` until the first guarded action. `passed` counts reads and noise, which get no receipt each. */
  run: z.object({ id: z.string(), startedAt: z.number(), passed: z.number() }).nullable(),
  /** The scripted agent of "Try it". */
  practice: z.object({ state: z.enum(['running', 'done', 'failed']), step: z.string() }).nullable(),
  /** Why effects are being refused, if the ledger cannot be written. */
  fault: z.string().nullable(),
  settings: Settings,
});
export type Status = z.infer<typeof Status>;
