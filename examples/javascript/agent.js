// Fictitious play, written from referee.proto and docs/protocol.md alone: each round it plays the
// action that would have paid most so far. It plays finite games under `actions` feedback.
//
//   npm ci
//   hannan run chicken -a 'cmd:node agent.js' -a swap

import { setTimeout as sleep } from "node:timers/promises";
import { Metadata, status } from "@grpc/grpc-js";
import { connect } from "./connect.js";

/** @import { PlayRequest } from "./types/hannan/v1/PlayRequest.js" */
/** @import { PlayResponse__Output as Batch } from "./types/hannan/v1/PlayResponse.js" */
/** @import { Setup__Output as Setup } from "./types/hannan/v1/Setup.js" */
/** @import { Turns__Output as Turns } from "./types/hannan/v1/Turns.js" */

const FINAL_STATUSES = [
  status.UNAUTHENTICATED,
  status.ABORTED,
  status.INVALID_ARGUMENT,
  status.RESOURCE_EXHAUSTED,
  status.UNIMPLEMENTED,
];
const MOST_FAILURES_IN_A_ROW = 12;

/**
 * @typedef {object} Seat
 * @property {Setup} setup
 * @property {number} round The latest round that has been asked for.
 * @property {number[]} totals What each action would have paid so far.
 */

/** @type {Map<number, Seat>} */
const seats = new Map();
let session = "0";
let failuresInARow = 0;

/**
 * @param {Batch} batch
 * @returns {PlayRequest}
 */
function answer(batch) {
  if (batch.welcome && batch.welcome.session !== session) {
    session = batch.welcome.session;
    seats.clear();
  }
  batch.setups.forEach(setUp);
  const request = { batch: batch.batch, ...(batch.turns && takeTurns(batch.turns)) };
  for (const ending of batch.endings) {
    if (seats.delete(ending.seat)) {
      console.error(ending.failure || `score ${ending.score} over ${ending.rounds} rounds`);
    }
  }
  for (const notice of batch.notices) {
    console.error(notice);
  }
  return request;
}

/** @param {Setup} setup */
function setUp(setup) {
  // After a broken connection a set-up comes again, and the seat must keep what it has learned.
  if (seats.get(setup.seat)?.setup.match !== setup.match) {
    const totals = setup.players[setup.player].actions.map(() => 0);
    seats.set(setup.seat, { setup, round: 0, totals });
  }
}

/**
 * @param {Turns} turns
 * @returns {PlayRequest}
 */
function takeTurns(turns) {
  /** @type {{ seats: number[], rounds: number[], actions: number[] }} */
  const moves = { seats: [], rounds: [], actions: [] };
  /** @type {number[]} */
  const resignedSeats = [];
  let cursor = 0;

  turns.seats.forEach((number, turn) => {
    const seat = /** @type {Seat} */ (seats.get(number));
    const round = Number(turns.rounds[turn]);
    const size = round > 1 && seat.setup.gradients ? seat.totals.length : 0;
    learn(seat, round, turns.gradients.slice(cursor, cursor + size));
    cursor += size;

    if (seat.setup.feedback === "FEEDBACK_ACTIONS") {
      moves.seats.push(number);
      moves.rounds.push(round);
      moves.actions.push(seat.totals.indexOf(Math.max(...seat.totals)));
    } else {
      resignedSeats.push(number);
    }
  });
  return { moves, resignedSeats, resignReason: "this agent needs `actions` feedback" };
}

/**
 * A turn may repeat after a broken connection, and must not count twice.
 * @param {Seat} seat
 * @param {number} round
 * @param {number[]} wouldHavePaid
 */
function learn(seat, round, wouldHavePaid) {
  if (round > seat.round) {
    seat.round = round;
    wouldHavePaid.forEach((payoff, action) => {
      seat.totals[action] += payoff;
    });
  }
}

/** @param {URL} join */
async function playStream(join) {
  const referee = await connect(join);
  const metadata = new Metadata();
  metadata.set("authorization", `Bearer ${join.username}`);
  const stream = referee.play(metadata);
  try {
    stream.write({ hello: { session, wantGradients: true } });
    for await (const batch of stream) {
      failuresInARow = 0;
      stream.write(answer(batch));
    }
  } finally {
    referee.close();
  }
}

/** @param {URL} join */
async function play(join) {
  for (;;) {
    try {
      return await playStream(join);
    } catch (error) {
      const { code, details } = /** @type {import("@grpc/grpc-js").ServiceError} */ (error);
      // Only the network's errors have a code.
      if (code === undefined) {
        throw error;
      }
      if (FINAL_STATUSES.includes(code)) {
        throw new Error(details);
      }
      if (++failuresInARow > MOST_FAILURES_IN_A_ROW) {
        throw new Error(`the referee at ${join.host} did not answer`);
      }
      await sleep(Math.random() * 10 * 2 ** failuresInARow);
    }
  }
}

const join = process.argv[2] ?? process.env.HANNAN_JOIN ?? "";
if (!URL.canParse(join)) {
  console.error("give a join string as the argument, or set HANNAN_JOIN");
  process.exit(2);
}
await play(new URL(join)).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
