import { QUESTION_SCHEMA } from './question-schema.ts';

/** "DOOR", in the header of every database of ours. */
export const APPLICATION_ID = 0x444f4f52;

/** Each entry takes the schema up one version. An entry that has been released is never edited: add another. */
export const MIGRATIONS: string[] = [
  `
  PRAGMA application_id = ${APPLICATION_ID};

  CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board TEXT NOT NULL,
    name TEXT NOT NULL,
    terminal TEXT,
    banned INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX players_by_name ON players (name COLLATE NOCASE);

  -- A merged player has several.
  CREATE TABLE logins (
    board TEXT NOT NULL,
    user TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    password_hash TEXT,
    PRIMARY KEY (board, user)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX logins_by_player ON logins (player_id);

  -- What hosted doors know a player by. Numbers begin at 2, since doors take user 1 for the sysop.
  CREATE TABLE door_names (
    number INTEGER PRIMARY KEY,
    player_id INTEGER UNIQUE REFERENCES players ON DELETE SET NULL,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE
  ) STRICT;

  CREATE TABLE boards (tag TEXT PRIMARY KEY, secret_hash TEXT NOT NULL, addresses TEXT NOT NULL) STRICT;

  CREATE TABLE calls (
    id INTEGER PRIMARY KEY,
    player_id INTEGER REFERENCES players,
    node INTEGER NOT NULL,
    way_in TEXT NOT NULL,
    day TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    seconds INTEGER NOT NULL DEFAULT 0,
    ending TEXT
  ) STRICT;
  CREATE INDEX calls_by_player ON calls (player_id, day);

  -- Every score. The season is empty until it is archived, and the day unless the table is daily.
  CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    season TEXT NOT NULL DEFAULT '',
    door TEXT NOT NULL,
    score_table TEXT NOT NULL,
    day TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    call_id INTEGER NOT NULL REFERENCES calls,
    value INTEGER NOT NULL,
    at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX results_by_call ON results (call_id);
  CREATE INDEX results_by_player ON results (player_id, door, score_table);

  -- The figure that stands for a player in a table. The lowest sort key is the best.
  CREATE TABLE standings (
    season TEXT NOT NULL DEFAULT '',
    door TEXT NOT NULL,
    score_table TEXT NOT NULL,
    day TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    score REAL NOT NULL,
    counts TEXT NOT NULL,
    sort_key REAL NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (player_id, season, door, score_table, day)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX standings_in_order ON standings (season, door, score_table, day, sort_key, at);

  -- How many of this season's standings are ahead of a sort key, so that a rank is counted from the nearest mark.
  CREATE TABLE rank_marks (
    door TEXT NOT NULL,
    score_table TEXT NOT NULL,
    day TEXT NOT NULL,
    sort_key REAL NOT NULL,
    ahead INTEGER NOT NULL,
    PRIMARY KEY (door, score_table, day, sort_key)
  ) STRICT, WITHOUT ROWID;
  CREATE TRIGGER standing_added AFTER INSERT ON standings WHEN new.season = '' BEGIN
    UPDATE rank_marks SET ahead = ahead + 1
    WHERE door = new.door AND score_table = new.score_table AND day = new.day AND sort_key > new.sort_key;
  END;
  CREATE TRIGGER standing_removed AFTER DELETE ON standings WHEN old.season = '' BEGIN
    UPDATE rank_marks SET ahead = ahead - 1
    WHERE door = old.door AND score_table = old.score_table AND day = old.day AND sort_key > old.sort_key;
  END;
  CREATE TRIGGER standing_moved AFTER UPDATE OF sort_key ON standings WHEN new.season = '' BEGIN
    UPDATE rank_marks SET ahead = ahead + iif(new.sort_key < old.sort_key, 1, -1)
    WHERE door = new.door AND score_table = new.score_table AND day = new.day
      AND sort_key > min(old.sort_key, new.sort_key) AND sort_key <= max(old.sort_key, new.sort_key);
  END;

  CREATE TABLE saved_games (
    player_id INTEGER NOT NULL REFERENCES players,
    door TEXT NOT NULL,
    mode TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (player_id, door, mode)
  ) STRICT;

  CREATE TABLE live_tables (seed TEXT PRIMARY KEY, game TEXT NOT NULL) STRICT;

  CREATE TABLE memories (
    player_id INTEGER NOT NULL REFERENCES players,
    door TEXT NOT NULL,
    memory TEXT NOT NULL,
    PRIMARY KEY (player_id, door)
  ) STRICT;

  -- Only the last two days are kept.
  CREATE TABLE meetings (
    day TEXT NOT NULL,
    door TEXT NOT NULL,
    player_id INTEGER NOT NULL,
    opponent_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (day, door, player_id, opponent_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE daily_attempts (
    player_id INTEGER NOT NULL REFERENCES players,
    door TEXT NOT NULL,
    day TEXT NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (player_id, door, day)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE pages (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    node INTEGER NOT NULL,
    reason TEXT NOT NULL,
    at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
  `,
  QUESTION_SCHEMA,
  `
  -- What each player has had of each hosted door, by its code.
  CREATE TABLE hosted_usage (
    player_id INTEGER NOT NULL REFERENCES players,
    door TEXT NOT NULL,
    calls INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    last_call_at INTEGER NOT NULL,
    PRIMARY KEY (player_id, door)
  ) STRICT, WITHOUT ROWID;
  `,
  `
  -- Who last gave up each name, by a rename or a merge. The name is case-folded.
  CREATE TABLE former_names (
    board TEXT NOT NULL,
    name TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (board, name)
  ) STRICT, WITHOUT ROWID;
  `,
  `
  -- Results and standings hold a season's key, so that archiving renames one row. The current season's name is empty.
  CREATE TABLE seasons (key TEXT PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT, WITHOUT ROWID;
  INSERT INTO seasons SELECT season, season FROM (SELECT DISTINCT season FROM standings UNION SELECT '');
  CREATE VIEW current_season AS SELECT key FROM seasons WHERE name = '';

  DROP TRIGGER standing_added;
  DROP TRIGGER standing_removed;
  DROP TRIGGER standing_moved;
  CREATE TRIGGER standing_added AFTER INSERT ON standings WHEN new.season IN current_season BEGIN
    UPDATE rank_marks SET ahead = ahead + 1
    WHERE door = new.door AND score_table = new.score_table AND day = new.day AND sort_key > new.sort_key;
  END;
  CREATE TRIGGER standing_removed AFTER DELETE ON standings WHEN old.season IN current_season BEGIN
    UPDATE rank_marks SET ahead = ahead - 1
    WHERE door = old.door AND score_table = old.score_table AND day = old.day AND sort_key > old.sort_key;
  END;
  CREATE TRIGGER standing_moved AFTER UPDATE OF sort_key ON standings WHEN new.season IN current_season BEGIN
    UPDATE rank_marks SET ahead = ahead + iif(new.sort_key < old.sort_key, 1, -1)
    WHERE door = new.door AND score_table = new.score_table AND day = new.day
      AND sort_key > min(old.sort_key, new.sort_key) AND sort_key <= max(old.sort_key, new.sort_key);
  END;
  `,
  `
  -- What look-alike names share, from skeletonOf. Null for a name that was given before there was this column.
  ALTER TABLE players ADD COLUMN skeleton TEXT;
  CREATE INDEX players_by_skeleton ON players (board, skeleton);
  `,
  `
  -- Every game in progress. A live one has a due time, at which it moves on whether or not anybody has called.
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    saved_at INTEGER NOT NULL,
    due_at INTEGER,
    record TEXT NOT NULL
  ) STRICT;
  CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;

  CREATE TABLE match_players (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (player_id, match_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX match_players_by_match ON match_players (match_id);

  CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players,
    at INTEGER NOT NULL,
    notice TEXT NOT NULL
  ) STRICT;
  CREATE INDEX notices_by_player ON notices (player_id);

  INSERT INTO matches SELECT rowid, saved_at, NULL, game FROM saved_games;
  INSERT INTO match_players SELECT player_id, rowid FROM saved_games;
  INSERT INTO matches SELECT NULL, 0, 0, game FROM live_tables;
  INSERT OR IGNORE INTO match_players SELECT players.id, matches.id FROM matches, json_each(record, '$.seats')
    JOIN players ON players.id = value ->> 'playerId' WHERE due_at = 0;
  DROP TABLE saved_games;
  DROP TABLE live_tables;
  `,
  `
  ALTER TABLE players ADD COLUMN muted INTEGER NOT NULL DEFAULT 0;

  -- The topic is what two notices share if they say the same. Nobody is given one before its day.
  ALTER TABLE notices ADD COLUMN topic TEXT;
  ALTER TABLE notices ADD COLUMN from_day TEXT NOT NULL DEFAULT '';
  DROP INDEX notices_by_player;
  CREATE UNIQUE INDEX notices_by_topic ON notices (player_id, topic);

  -- One that is in progress has a due time. The last two columns are a race's matches, which may be large.
  CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    challenger_id INTEGER NOT NULL REFERENCES players,
    opponent_id INTEGER REFERENCES players,
    issued_at INTEGER NOT NULL,
    due_at INTEGER,
    ended_at INTEGER,
    record TEXT NOT NULL,
    opening TEXT,
    finished TEXT
  ) STRICT;
  CREATE INDEX challenges_by_challenger ON challenges (challenger_id, ended_at);
  CREATE INDEX challenges_by_opponent ON challenges (opponent_id, ended_at);
  CREATE INDEX challenges_by_end ON challenges (ended_at);
  CREATE INDEX challenges_due ON challenges (due_at) WHERE due_at IS NOT NULL;

  CREATE TABLE blocks (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, blocked_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    challenge_id INTEGER REFERENCES challenges ON DELETE CASCADE,
    text TEXT NOT NULL,
    at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX lines_by_challenge ON lines (challenge_id);
  CREATE INDEX lines_by_player ON lines (player_id, at);

  CREATE TABLE stories (
    id INTEGER PRIMARY KEY,
    winner_id INTEGER NOT NULL REFERENCES players,
    loser_id INTEGER NOT NULL REFERENCES players,
    door TEXT NOT NULL,
    at INTEGER NOT NULL,
    story TEXT NOT NULL
  ) STRICT;

  -- The source is a daily table's door and id, or a rival's id.
  CREATE TABLE championship_awards (
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players,
    day TEXT NOT NULL,
    source TEXT NOT NULL,
    door TEXT NOT NULL,
    points INTEGER NOT NULL,
    UNIQUE (player_id, day, source)
  ) STRICT;

  CREATE TABLE championship_totals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    month TEXT NOT NULL,
    points INTEGER NOT NULL,
    days INTEGER NOT NULL,
    PRIMARY KEY (player_id, month)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX championship_in_order ON championship_totals (month, points DESC, days);
  CREATE INDEX banned_players ON players (id) WHERE banned;
  `,
  `
  -- One that was earned in a race is no news, since it would tell the rival how that went.
  CREATE TABLE feats (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    door TEXT NOT NULL,
    feat TEXT NOT NULL,
    at INTEGER NOT NULL,
    is_news INTEGER NOT NULL,
    PRIMARY KEY (player_id, door, feat)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX feats_in_the_news ON feats (door, at) WHERE is_news;

  -- The finished daily games of the last week, to be looked at again.
  CREATE TABLE daily_results (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    door TEXT NOT NULL,
    day TEXT NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (player_id, door, day)
  ) STRICT;
  CREATE INDEX daily_results_by_day ON daily_results (day);

  -- Perfect games that were made before they were counted.
  WITH perfect (door, score_table, score) AS (VALUES
    ('trivia', 'cash', 50), ('trivia', 'pyramid', 600), ('darts', 'three', 180), ('darts', 'three-plain', 180),
    ('darts', 'six', 360), ('darts', 'six-plain', 360), ('darts', 'count', 7), ('darts', 'count-plain', 7),
    ('darts', 'bulls', 5), ('darts', 'bulls-plain', 5))
  UPDATE standings SET counts = json_array(games), sort_key = sort_key - (games - 1) * 1e-6
  FROM (
    SELECT results.player_id AS player, results.door AS game, results.score_table AS id, count(*) AS games
    FROM perfect JOIN results ON (results.door, results.score_table, value) = (perfect.door, perfect.score_table, score)
    WHERE season IN current_season GROUP BY 1, 2, 3 HAVING games > 1
  ) WHERE (player_id, door, score_table) = (player, game, id) AND season IN current_season;
  `,
  `
  ALTER TABLE players ADD COLUMN slow INTEGER NOT NULL DEFAULT 0;
  `,
  `
  ALTER TABLE players ADD COLUMN must_change_password INTEGER NOT NULL DEFAULT 0;
  -- A handle by which a board's caller also calls directly.
  ALTER TABLE logins ADD COLUMN is_link INTEGER NOT NULL DEFAULT 0;

  -- What stands in for a password. The proof is an SSH key's fingerprint, or the hash of a browser's token.
  CREATE TABLE credentials (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    proof TEXT NOT NULL,
    label TEXT NOT NULL,
    used_at INTEGER NOT NULL,
    UNIQUE (kind, proof)
  ) STRICT;
  CREATE INDEX credentials_by_player ON credentials (player_id);

  CREATE TABLE link_codes (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE,
    good_until INTEGER NOT NULL
  ) STRICT;
  `,
  `
  -- How many players have each total, so that a rank adds up a few rows and does not walk everybody ahead.
  CREATE TABLE championship_counts (
    month TEXT NOT NULL,
    points INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (month, points)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO championship_counts SELECT month, points, count(*) FROM championship_totals GROUP BY month, points;
  CREATE TRIGGER total_added AFTER INSERT ON championship_totals BEGIN
    INSERT INTO championship_counts VALUES (new.month, new.points, 1) ON CONFLICT DO UPDATE SET players = players + 1;
  END;
  CREATE TRIGGER total_removed AFTER DELETE ON championship_totals BEGIN
    UPDATE championship_counts SET players = players - 1 WHERE month = old.month AND points = old.points;
    DELETE FROM championship_counts WHERE month = old.month AND points = old.points AND players = 0;
  END;
  `,
];
