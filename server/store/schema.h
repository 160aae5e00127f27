#pragma once

#include <array>

namespace hannan {

/// SQLite's `application_id`: "Hann".
inline constexpr int kApplicationId = 0x48616E6E;

/// The step from each format version to the next. A file's `user_version` counts the steps that it
/// has had. Add steps, and never change one that has been released.
inline constexpr std::array kMigrations = {R"sql(
CREATE TABLE tokens (name TEXT PRIMARY KEY, token TEXT NOT NULL) STRICT;

CREATE TABLE events (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  settings TEXT NOT NULL,
  seed TEXT NOT NULL,
  sitting INTEGER NOT NULL DEFAULT 0,
  started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
) STRICT;

CREATE TABLE games (
  event INTEGER NOT NULL,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  text TEXT,
  feedback TEXT NOT NULL,
  PRIMARY KEY (event, number)
) STRICT;

CREATE TABLE entrants (
  event INTEGER NOT NULL,
  number INTEGER NOT NULL,
  name TEXT NOT NULL,
  role TEXT NOT NULL,
  agent TEXT NOT NULL,
  PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
  event INTEGER NOT NULL,
  number INTEGER NOT NULL,
  game INTEGER NOT NULL,
  rounds INTEGER NOT NULL,
  PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;

-- The results are null until the match has finished.
CREATE TABLE seats (
  event INTEGER NOT NULL,
  match INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  entrant INTEGER NOT NULL,
  score REAL,
  external_regret REAL,
  swap_regret REAL,
  missed_moves INTEGER,
  PRIMARY KEY (event, match, seat)
) STRICT, WITHOUT ROWID;

-- `data` is a compressed hannan.v1.StoredRounds.
CREATE TABLE rounds (
  event INTEGER NOT NULL,
  match INTEGER NOT NULL,
  first_round INTEGER NOT NULL,
  data BLOB NOT NULL,
  PRIMARY KEY (event, match, first_round)
) STRICT;
)sql"};

}  // namespace hannan
