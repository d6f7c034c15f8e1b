//! Network games, over real sockets on loopback.

#![cfg(test)]

mod cable;
mod card_table;
mod company;
mod cuts;
mod dishonest_host;
mod games;
mod hidden_hands;
mod strangers;
