import type { Home } from '../home/home.ts';
import type { QuestionShelf } from '../hub/ports/questions.ts';
import type { Log, Settings } from '../hub/ports/services.ts';
import { Shelf } from '../questions/shelf.ts';
import { Volumes } from '../questions/volumes.ts';
import type { Database } from '../store/database.ts';
import { StoredQuestions } from '../store/questions.ts';

export function openQuestionShelf(home: Home, database: Database, settings: () => Settings, log: Log): QuestionShelf {
  return new Shelf(new Volumes(home, log), new StoredQuestions(database), settings);
}
