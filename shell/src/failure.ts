export const EXIT_NO_PATH = 1;
export const EXIT_BAD_INPUT = 2;
export const EXIT_STOPPED = 3;

/** Ends the command with one line on stderr. */
export class Failure extends Error {
  readonly status: number;
  /** Lines of the user's code, to show below the message. */
  readonly excerpt: string;

  constructor(message: string, status: number = EXIT_BAD_INPUT, excerpt = "") {
    super(message);
    this.excerpt = excerpt;
    this.status = status;
  }
}

const FILE_PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder. Check the path",
  EISDIR: "it is a folder. Check the path",
  ENOTDIR: "part of the path is not a folder. Check the path",
  EEXIST: "a file of that name exists. Choose another name",
  EACCES: "permission is denied. Check the path",
  ENOSPC: "the disk is full. Free some space",
  EDQUOT: "the disk quota is used up. Free some space",
  EFBIG: "the file is over the limit on size. Raise the limit (ulimit -f), or use another disk",
};

/** `action` completes "Cannot …". */
export function fileFailure(action: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new Failure(`Cannot ${action}: ${FILE_PROBLEMS[code] ?? `${message}. Check the path`}.`);
}
