import { useLiveQuery } from 'dexie-react-hooks';
import { createContext, use } from 'react';
import { enrolledCredentials } from '@/lib/ledger/queries';
import type { CredentialLabel } from '@/lib/messages/step-up';

/** `undefined` until they are read. */
export const useCredentialsQuery = (): CredentialLabel[] | undefined => useLiveQuery(enrolledCredentials);

/** One query serves every card. */
export const Credentials = createContext<CredentialLabel[]>([]);
export const useCredentials = (): CredentialLabel[] => use(Credentials);
