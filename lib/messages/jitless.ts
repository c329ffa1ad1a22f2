import { config } from 'zod';

// zod probes for `eval` when it builds a schema, which the extension's CSP reports. Import this file first.
config({ jitless: true });
