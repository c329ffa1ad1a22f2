/** A failure that the person can mend. It is printed as its message alone, with no stack. */
export class CliError extends Error {
  /** @param exitCode 1 for a check that failed, 2 for bad usage or input. */
  constructor(
    message: string,
    readonly exitCode: 1 | 2 = 2,
  ) {
    super(message);
  }
}
