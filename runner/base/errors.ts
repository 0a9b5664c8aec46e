/** Wrong use or unreadable input. Its message names the cause and the remedy. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  const message = (error as Partial<Error> | undefined)?.message;
  return typeof message === 'string' ? message : String(error);
}

/** The system's name for a failure, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
