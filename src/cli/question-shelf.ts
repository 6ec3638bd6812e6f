import type { Home } from '../home/home.ts';
import type { QuestionShelf } from '../hub/ports/questions.ts';
import type { Log, Settings } from '../hub/ports/services.ts';
import type { Database } from '../store/database.ts';

export function openQuestionShelf(
  _home: Home,
  _database: Database,
  _settings: () => Settings,
  _log: Log,
): QuestionShelf {
  return {
    bankFor: () => ({ categories: () => [], draw: () => null, drawForAll: () => null }),
    markShown() {},
    report() {},
  };
}
