-- A history in format 1. Every later version must open it, so it never changes.
CREATE TABLE rounds (
  id INTEGER PRIMARY KEY, finished INTEGER NOT NULL, played_on INTEGER NOT NULL,
  mode TEXT NOT NULL, rules TEXT NOT NULL, tiles TEXT NOT NULL, target INTEGER NOT NULL,
  n_large INTEGER NOT NULL, keys TEXT NOT NULL, distance INTEGER, points INTEGER NOT NULL,
  solved INTEGER NOT NULL, hinted INTEGER NOT NULL, technique TEXT, board_rating REAL,
  rating REAL, deviation REAL, volatility REAL, due INTEGER, stage INTEGER,
  day INTEGER, number INTEGER);
CREATE INDEX by_outcome ON rounds (rules, hinted, technique, n_large, solved);
CREATE INDEX by_rating ON rounds (rules, id) WHERE rating IS NOT NULL;
CREATE INDEX by_due ON rounds (rules, due) WHERE due IS NOT NULL;
CREATE INDEX by_day ON rounds (day, number, played_on) WHERE day IS NOT NULL;
INSERT INTO rounds VALUES
  (1, 1772186400, 20260227, 'round', 'classic', '75 25 10 9 6 3', 756, 2, '1*3 3+4 4', 3, 7, 0, 0,
   'nearest-multiple', 1128.3, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
  (2, 1772186500, 20260227, 'practice', 'classic', '75 9 3 1 1 2', 702, 1, '1', NULL, 0, 0, 0,
   'split', 1192.6, 1180.5, 235.2, 0.06, 20260228, 0, NULL, NULL),
  (3, 1772186600, 20260227, 'daily', 'classic', '100 6 4 1 1 9', 624, 1, '1+3 3*2 2', 0, 10, 1, 1,
   'split', 1199.7, NULL, NULL, NULL, NULL, NULL, 20260227, 0);
PRAGMA user_version = 1;
