/** A question's key comes from its text, so what is known of it outlives its pack, and shipped ones need no row. */
export const QUESTION_SCHEMA = `
  -- One row for each file imported; several may share a name. Callers see only those that are ready.
  CREATE TABLE question_packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    credit TEXT NOT NULL,
    state TEXT NOT NULL CHECK (state IN ('arriving', 'ready', 'leaving'))
  ) STRICT;

  CREATE TABLE questions (
    key INTEGER PRIMARY KEY,
    pack_id INTEGER NOT NULL REFERENCES question_packs,
    category TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    text TEXT NOT NULL,
    answers TEXT NOT NULL,
    right_answer INTEGER NOT NULL,
    keeps_last INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX questions_by_pack ON questions (pack_id);

  -- A pack's keys again, packed as doubles, so that a hub takes in a large pack without reading its rows.
  CREATE TABLE question_piles (
    pack_id INTEGER NOT NULL REFERENCES question_packs ON DELETE CASCADE,
    category TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    keys BLOB NOT NULL,
    PRIMARY KEY (pack_id, category, difficulty)
  ) STRICT;

  -- The key of each question shown, packed likewise, some hundreds to a row, so that a draw can read them all.
  CREATE TABLE questions_seen (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    keys BLOB NOT NULL
  ) STRICT;
  CREATE INDEX questions_seen_by_player ON questions_seen (player_id);

  CREATE TABLE question_reports (
    id INTEGER PRIMARY KEY,
    key INTEGER NOT NULL,
    reporter TEXT NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (key, reporter)
  ) STRICT;

  CREATE TABLE retired_questions (key INTEGER PRIMARY KEY) STRICT;

  -- Goes up whenever what can be drawn changes, which is how a hub learns of another process's work.
  CREATE TABLE question_revision (revision INTEGER NOT NULL) STRICT;
  INSERT INTO question_revision VALUES (0);
`;
