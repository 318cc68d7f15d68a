// Package service describes what a program supplies to the controller: games to
// play, a place for saves, bots, a leaderboard, a speaker and the player's settings.
//
// These interfaces never gain a method. A later release that wants more asks a value
// for an optional interface.
package service
