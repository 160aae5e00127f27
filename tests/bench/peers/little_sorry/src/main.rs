//! Times two of little-sorry's regret matchers in self-play, and prints the seconds of play.
//!
//! Usage: little-sorry-driver GAME.nfg sampled|mixed ROUNDS SEEDS
//!
//! The game is square, with two players, as games.py writes it.

use std::{env, error::Error, fs, hint::black_box, time::Instant};

use little_sorry::{RegretMatcher, RegretMinimizer};
use rand::{SeedableRng, rngs::SmallRng};

/// One player's payoffs, with those against each action of the other side by side.
struct Table {
    actions: usize,
    payoffs: Vec<f32>,
}

impl Table {
    fn against_action(&self, action: usize) -> &[f32] {
        &self.payoffs[action * self.actions..][..self.actions]
    }

    /// Sums whole columns, which the compiler vectorises, and skips the actions not played.
    fn against_strategy(&self, strategy: &[f32], sums: &mut [f32]) {
        sums.fill(0.0);
        for (column, &chance) in self.payoffs.chunks_exact(self.actions).zip(strategy) {
            if chance > 0.0 {
                for (sum, payoff) in sums.iter_mut().zip(column) {
                    *sum += chance * payoff;
                }
            }
        }
    }
}

fn read_game(path: &str) -> Result<[Table; 2], Box<dyn Error>> {
    let text = fs::read_to_string(path)?;
    let (_heading, body) = text.split_once('\n').ok_or("the game has no payoffs")?;
    let numbers: Vec<f32> = body
        .split_whitespace()
        .map(str::parse)
        .collect::<Result<_, _>>()?;
    let profiles = numbers.len() / 2;
    let actions = profiles.isqrt();
    let transposed = |profile: usize| profile % actions * actions + profile / actions;
    let first = (0..profiles).map(|at| numbers[2 * at]).collect();
    let second = (0..profiles)
        .map(|at| numbers[2 * transposed(at) + 1])
        .collect();
    Ok([first, second].map(|payoffs| Table { actions, payoffs }))
}

fn play_sampled(game: &[Table; 2], rounds: u64, seed: u64) {
    let mut random = SmallRng::seed_from_u64(seed);
    let mut first = RegretMatcher::new(game[0].actions);
    let mut second = first.clone();
    for _ in 0..rounds {
        let first_action = first.next_action(&mut random);
        let second_action = second.next_action(&mut random);
        first.update_regret(game[0].against_action(second_action));
        second.update_regret(game[1].against_action(first_action));
    }
    black_box((first, second));
}

fn play_mixed(game: &[Table; 2], rounds: u64, _seed: u64) {
    let mut first = RegretMatcher::new(game[0].actions);
    let mut second = first.clone();
    let mut first_payoffs = vec![0.0; game[0].actions];
    let mut second_payoffs = first_payoffs.clone();
    for _ in 0..rounds {
        game[0].against_strategy(second.current_strategy(), &mut first_payoffs);
        game[1].against_strategy(first.current_strategy(), &mut second_payoffs);
        first.update_regret(&first_payoffs);
        second.update_regret(&second_payoffs);
    }
    black_box((first, second));
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = env::args().collect();
    let [_, path, kind, rounds, seeds] = &words[..] else {
        return Err("give GAME.nfg sampled|mixed ROUNDS SEEDS".into());
    };
    let play = match kind.as_str() {
        "sampled" => play_sampled,
        "mixed" => play_mixed,
        _ => return Err("play is sampled or mixed".into()),
    };
    let (game, rounds, seeds) = (read_game(path)?, rounds.parse()?, seeds.parse()?);

    let began = Instant::now();
    for seed in 0..seeds {
        play(&game, rounds, seed);
    }
    println!("{}", began.elapsed().as_secs_f64());
    Ok(())
}
