/** Sends whatever is printed during `work` to stderr, so that a command's own output can be parsed. */
export async function divertingStdout(work: () => Promise<unknown>): Promise<void> {
  const { stdout, stderr } = process;
  const { write } = stdout;
  stdout.write = stderr.write.bind(stderr);
  try {
    await work();
  } finally {
    stdout.write = write;
  }
}
