/** The gate knows a paused request by one id, while a command for it needs the session too. */
export const joinId = (session: string, requestId: string): string => `${session}|${requestId}`;

export function splitId(id: string): { session: string; requestId: string } {
  const [session = '', requestId = ''] = id.split('|');
  return { session, requestId };
}
