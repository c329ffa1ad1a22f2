import { verifyAuthenticationResponse, verifyRegistrationResponse } from '@simplewebauthn/server';
import { isoBase64URL } from '@simplewebauthn/server/helpers';
import type { Passkey } from '@/lib/ledger/credential';
import { messageOf } from '@/lib/messages/errors';
import { EXTENSION_ORIGIN } from '@/lib/messages/extension-id';
import type { Assertion, Attestation } from '@/lib/messages/step-up';

const EXPECTED = {
  expectedOrigin: EXTENSION_ORIGIN,
  expectedRPID: EXTENSION_ORIGIN,
  requireUserVerification: true,
};

const wrapped = <R>(id: string, response: R) =>
  ({ id, rawId: id, type: 'public-key', clientExtensionResults: {}, response }) as const;

function refuse(error: unknown): never {
  throw new Error(`The passkey was refused. ${messageOf(error)}`);
}

export async function readAttestation(
  { id, clientDataJSON, attestationObject }: Attestation,
  expectedChallenge: string,
): Promise<Pick<Passkey, 'id' | 'publicKey' | 'counter'>> {
  const { registrationInfo } = await verifyRegistrationResponse({
    ...EXPECTED,
    expectedChallenge,
    response: wrapped(id, { clientDataJSON, attestationObject }),
  }).catch(refuse);
  if (!registrationInfo) refuse('Its attestation is wrong.');
  const { credential } = registrationInfo;
  return {
    id: credential.id,
    publicKey: isoBase64URL.fromBuffer(credential.publicKey),
    counter: credential.counter,
  };
}

/** Returns the passkey's new signature counter. */
export async function checkAssertion(
  { id, publicKey, counter }: Passkey,
  { clientDataJSON, authenticatorData, signature }: Assertion,
  expectedChallenge: string,
): Promise<number> {
  const { verified, authenticationInfo } = await verifyAuthenticationResponse({
    ...EXPECTED,
    expectedChallenge,
    credential: { id, counter, publicKey: isoBase64URL.toBuffer(publicKey) },
    response: wrapped(id, { clientDataJSON, authenticatorData, signature }),
  }).catch(refuse);
  if (!verified) refuse('Its signature is wrong.');
  return authenticationInfo.newCounter;
}
