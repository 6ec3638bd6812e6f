/** Every limit on questions. The lengths are those that doors are promised in sdk/questions.ts. */
export const LIMITS = {
  fileBytes: 32 * 1024 * 1024,
  /** A volume's file is read by the hub itself, between two moves. */
  volumeFileBytes: 64 * 1024,
  linesInFile: 2_000_000,
  entriesInFile: 200_000,
  importedQuestions: 200_000,
  categories: 100,
  packs: 200,
  reports: 1000,
  questionLength: 600,
  answerLength: 206,
  answers: 4,
  categoryLength: 30,
  packNameLength: 40,
  creditLength: 200,
} as const;
