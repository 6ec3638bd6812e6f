import type { Home } from '../home/home.ts';
import type { Log, Settings } from '../hub/ports/services.ts';
import { QuestionService } from '../questions/service.ts';
import { Volumes } from '../questions/volumes.ts';
import type { Database } from '../store/database.ts';
import { StoredQuestions } from '../store/questions.ts';

export function openQuestions(home: Home, database: Database, settings: () => Settings, log: Log): QuestionService {
  return new QuestionService(new Volumes(home, log), new StoredQuestions(database), settings);
}
