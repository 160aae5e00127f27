#include "hannan/store/store.h"

#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <unistd.h>
#include <zstd.h>

#include "hannan/store/schema.h"
#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

constexpr int kBusyMilliseconds = 30'000;

/// Far above any part that a referee writes: one round of the largest game.
constexpr std::size_t kMaxPartBytes = 100'000'000;

void bind_value(SQLite::Statement& statement, int place, const std::string& text) {
  statement.bind(place, text);
}

void bind_value(SQLite::Statement& statement, int place, const std::optional<std::string>& text) {
  text ? statement.bind(place, *text) : statement.bind(place);
}

void bind_value(SQLite::Statement& statement, int place, double number) {
  statement.bind(place, number);
}

void bind_value(SQLite::Statement& statement, int place, std::integral auto number) {
  statement.bind(place, static_cast<std::int64_t>(number));
}

void bind_value(SQLite::Statement& statement, int place, std::span<const char> bytes) {
  statement.bind(place, bytes.data(), static_cast<int>(bytes.size()));
}

/// A number from the file that must be below `count`.
std::size_t index_below(const SQLite::Column& column, std::size_t count) {
  if (column.getInt64() < 0 || std::cmp_greater_equal(column.getInt64(), count)) {
    throw SQLite::Exception("a record refers to one that is missing");
  }
  return column.getInt64();
}

}  // namespace

class Store::Database {
 public:
  explicit Database(const std::filesystem::path& path)
      : sql(path.string(), SQLite::OPEN_READWRITE, kBusyMilliseconds) {
    ZSTD_CCtx_setParameter(compressor_.get(), ZSTD_c_checksumFlag, 1);
  }

  /// A statement, prepared once, with these values for its parameters.
  template <class... Values>
  SQLite::Statement& query(const char* text, const Values&... values) {
    SQLite::Statement& statement = statements_.try_emplace(text, sql, text).first->second;
    statement.tryReset();
    if constexpr (sizeof...(values) > 0) {
      int place = 0;
      (bind_value(statement, ++place, values), ...);
    }
    return statement;
  }

  template <class... Values>
  std::int64_t number(const char* text, const Values&... values) {
    SQLite::Statement& statement = query(text, values...);
    const std::int64_t found = statement.executeStep() ? statement.getColumn(0).getInt64() : 0;
    statement.reset();
    return found;
  }

  std::vector<char> pack(const v1::StoredRounds& rounds) {
    const std::string bytes = rounds.SerializeAsString();
    std::vector<char> packed(ZSTD_compressBound(bytes.size()));
    packed.resize(ZSTD_compress2(compressor_.get(), packed.data(), packed.size(), bytes.data(),
                                 bytes.size()));
    return packed;
  }

  v1::StoredRounds unpack(const SQLite::Column& blob) {
    const std::size_t size = ZSTD_getFrameContentSize(blob.getBlob(), blob.getBytes());
    std::string bytes(size <= kMaxPartBytes ? size : 0, '\0');
    const std::size_t unpacked = ZSTD_decompressDCtx(decompressor_.get(), bytes.data(),
                                                     bytes.size(), blob.getBlob(), blob.getBytes());
    v1::StoredRounds rounds;
    if (unpacked != size || size != bytes.size() || !rounds.ParseFromString(bytes)) {
      throw SQLite::Exception("stored rounds are damaged");
    }
    return rounds;
  }

  /// Throws unless this version can use the file.
  std::size_t format_version() {
    const std::size_t version = number("PRAGMA user_version");
    const bool is_empty = number("SELECT count(*) FROM sqlite_schema") == 0;
    if (!is_empty && number("PRAGMA application_id") != kApplicationId) {
      throw SQLite::Exception("this is another program's database");
    }
    if (version > kMigrations.size()) {
      throw SQLite::Exception(fmt::format(
          "it has format {}, from a newer Hannan; this one reads up to {}, so upgrade it", version,
          kMigrations.size()));
    }
    return version;
  }

  void migrate() {
    const bool is_current = format_version() == kMigrations.size();
    sql.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    if (is_current) {
      return;
    }
    SQLite::Transaction transaction(sql, SQLite::TransactionBehavior::IMMEDIATE);
    for (const char* step : std::span(kMigrations).subspan(format_version())) {
      sql.exec(step);
    }
    sql.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId,
                         kMigrations.size()));
    transaction.commit();
  }

  void load_cast(EventRecord& event) {
    auto& games =
        query("SELECT name, text, feedback FROM games WHERE event = ? ORDER BY number", event.id);
    while (games.executeStep()) {
      const SQLite::Column text = games.getColumn(1);
      event.games.push_back({games.getColumn(0).getString(),
                             text.isNull() ? std::nullopt : std::optional(text.getString()),
                             parse_feedback(games.getColumn(2).getString())});
    }
    auto& rows =
        query("SELECT name, role, agent FROM entrants WHERE event = ? ORDER BY number", event.id);
    while (rows.executeStep()) {
      event.entrants.push_back({rows.getColumn(0).getString(), rows.getColumn(1).getString(),
                                rows.getColumn(2).getString()});
    }
  }

  void load_matches(EventRecord& event) {
    auto& matches =
        query("SELECT game, rounds FROM matches WHERE event = ? ORDER BY number", event.id);
    while (matches.executeStep()) {
      event.matches.push_back({.game = index_below(matches.getColumn(0), event.games.size()),
                               .rounds = index_below(matches.getColumn(1), kMaxRounds),
                               .entrants = {}});
    }
    auto& seats = query(
        "SELECT match, entrant, score, external_regret, swap_regret, missed_moves FROM seats "
        "WHERE event = ? ORDER BY match, seat",
        event.id);
    while (seats.executeStep()) {
      MatchRecord& match = event.matches[index_below(seats.getColumn(0), event.matches.size())];
      match.entrants.push_back(index_below(seats.getColumn(1), event.entrants.size()));
      if (!seats.getColumn(2).isNull()) {
        match.results.push_back({seats.getColumn(2).getDouble(), seats.getColumn(3).getDouble(),
                                 seats.getColumn(4).getDouble(),
                                 index_below(seats.getColumn(5), kMaxRounds)});
      }
    }
    for (const MatchRecord& match : event.matches) {
      if (match.finished() && match.results.size() != match.entrants.size()) {
        throw SQLite::Exception("a match has results for only some of its seats");
      }
    }
  }

  std::int64_t add_event(const EventRecord& event) {
    query("INSERT INTO events (name, fingerprint, settings, seed) VALUES (?, ?, ?, ?)", event.name,
          event.fingerprint, event.settings, event.seed)
        .exec();
    const std::int64_t id = sql.getLastInsertRowid();
    for (std::size_t index = 0; const GameRecord& game : event.games) {
      query("INSERT INTO games VALUES (?, ?, ?, ?, ?)", id, index++, game.name, game.text,
            to_string(game.feedback))
          .exec();
    }
    return id;
  }

  void add_match(std::int64_t event, std::size_t index, const MatchRecord& match) {
    query("INSERT INTO matches VALUES (?, ?, ?, ?)", event, index, match.game, match.rounds).exec();
    for (std::size_t seat = 0; const std::size_t entrant : match.entrants) {
      query("INSERT INTO seats (event, match, seat, entrant) VALUES (?, ?, ?, ?)", event, index,
            seat++, entrant)
          .exec();
    }
  }

  SQLite::Database sql;

 private:
  std::map<const char*, SQLite::Statement> statements_;
  std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> compressor_{ZSTD_createCCtx(),
                                                                      ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> decompressor_{ZSTD_createDCtx(),
                                                                        ZSTD_freeDCtx};
};

template <class Work>
void Store::in_transaction(bool writes, Work work) try {
  using SQLite::TransactionBehavior;
  SQLite::Transaction transaction(
      database_->sql, writes ? TransactionBehavior::IMMEDIATE : TransactionBehavior::DEFERRED);
  work(*database_);
  transaction.commit();
} catch (const SQLite::Exception& error) {
  throw Failure("{}: {} failed: {}", printable(path_.string()), writes ? "writing" : "reading",
                error.what());
}

Store::Store(std::filesystem::path path) : path_(std::move(path)) {
  // It holds the tokens. SQLite gives its other files the mode of this one. An existing file is not
  // opened here, as closing it would free the locks of this process's other connections.
  close(open(path_.c_str(), O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  try {
    database_ = std::make_unique<Database>(path_);
    database_->migrate();
  } catch (const SQLite::Exception& error) {
    const bool is_writable = access(path_.parent_path().c_str(), W_OK) == 0;
    throw Failure("{}: cannot use the database: {}{}", printable(path_.string()), error.what(),
                  is_writable ? "" : "; even to read it, copy it to a folder that you may change");
  }
}

Store::~Store() = default;

std::map<std::string, std::string> Store::tokens() {
  std::map<std::string, std::string> tokens;
  in_transaction(false, [&](Database& database) {
    for (auto& rows = database.query("SELECT name, token FROM tokens"); rows.executeStep();) {
      tokens[rows.getColumn(0).getString()] = rows.getColumn(1).getString();
    }
  });
  return tokens;
}

void Store::keep_tokens(const std::map<std::string, std::string>& tokens) {
  in_transaction(true, [&](Database& database) {
    for (const auto& [name, token] : tokens) {
      database.query("REPLACE INTO tokens VALUES (?, ?)", name, token).exec();
    }
  });
}

std::vector<std::int64_t> Store::event_ids(const std::optional<std::string>& fingerprint) {
  std::vector<std::int64_t> ids;
  in_transaction(false, [&](Database& database) {
    auto& rows = database.query(
        "SELECT id FROM events WHERE ?1 IS NULL OR fingerprint = ?1 ORDER BY id", fingerprint);
    while (rows.executeStep()) {
      ids.push_back(rows.getColumn(0).getInt64());
    }
  });
  return ids;
}

EventRecord Store::load(std::int64_t event) {
  EventRecord record;
  in_transaction(false, [&](Database& database) {
    auto& row = database.query(
        "SELECT name, fingerprint, settings, seed, sitting FROM events WHERE id = ?", event);
    while (row.executeStep()) {
      record.id = event;
      record.name = row.getColumn(0).getString();
      record.fingerprint = row.getColumn(1).getString();
      record.settings = row.getColumn(2).getString();
      record.seed = row.getColumn(3).getString();
      record.sitting = row.getColumn(4).getInt64();
    }
    database.load_cast(record);
    database.load_matches(record);
  });
  if (record.id == 0) {
    throw InputError("there is no event {}; `hannan export events` lists them", event);
  }
  return record;
}

std::int64_t Store::save(const EventRecord& event) {
  std::int64_t id = event.id;
  in_transaction(true, [&](Database& database) {
    id = id == 0 ? database.add_event(event) : id;
    std::size_t index = database.number("SELECT count(*) FROM entrants WHERE event = ?", id);
    for (const EntrantRecord& entrant : std::span(event.entrants).subspan(index)) {
      database
          .query("INSERT INTO entrants VALUES (?, ?, ?, ?, ?)", id, index++, entrant.name,
                 entrant.role, entrant.agent)
          .exec();
    }
    index = database.number("SELECT count(*) FROM matches WHERE event = ?", id);
    for (const MatchRecord& match : std::span(event.matches).subspan(index)) {
      database.add_match(id, index++, match);
    }
  });
  return id;
}

void Store::resume(std::int64_t event) {
  in_transaction(true, [&](Database& database) {
    database.query("UPDATE events SET sitting = sitting + 1 WHERE id = ?", event).exec();
    database
        .query(
            "DELETE FROM rounds WHERE event = ?1 AND match IN "
            "(SELECT match FROM seats WHERE event = ?1 AND score IS NULL)",
            event)
        .exec();
  });
}

void Store::append(std::int64_t event, std::span<const Installment> installments) {
  in_transaction(true, [&](Database& database) {
    for (const Installment& part : installments) {
      const std::vector<char> data = database.pack(part.rounds);
      database
          .query("INSERT INTO rounds VALUES (?, ?, ?, ?)", event, part.match, part.first_round,
                 std::span<const char>(data))
          .exec();
      for (std::size_t seat = 0; const SeatResult& result : part.results) {
        database
            .query(
                "UPDATE seats SET score = ?, external_regret = ?, swap_regret = ?, "
                "missed_moves = ? WHERE event = ? AND match = ? AND seat = ?",
                result.score, result.external_regret, result.swap_regret, result.missed_moves,
                event, part.match, seat++)
            .exec();
      }
    }
  });
}

void Store::read_rounds(std::int64_t event, std::size_t match,
                        const std::function<void(const v1::StoredRounds&)>& take) {
  in_transaction(false, [&](Database& database) {
    auto& rows = database.query(
        "SELECT data FROM rounds WHERE event = ? AND match = ? ORDER BY first_round", event, match);
    while (rows.executeStep()) {
      take(database.unpack(rows.getColumn(0)));
    }
  });
}

}  // namespace hannan
