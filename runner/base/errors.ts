import { platform } from 'node:os';

/** Wrong use or unreadable input. Its message names the cause and the remedy. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  const message = (error as Partial<Error> | undefined)?.message;
  return typeof message === 'string' ? message : String(error);
}

/** Why a write failed, as part of a sentence. */
export function causeOf(error: unknown): string {
  if (mayBeInUse(error)) return 'a file is locked or read-only. Close the program that has it open';
  const isFull = ['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '');
  return isFull
    ? 'the disk is full. Free some space'
    : `${messageOf(error).split(',')[0]}. Fix that`;
}

/** The system's name for a failure, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Windows says EPERM for a file that is open, as it does for one that is read-only. */
export function mayBeInUse(error: unknown, system: string = platform()): boolean {
  return codeOf(error) === 'EBUSY' || (codeOf(error) === 'EPERM' && system === 'win32');
}
