solo-menu = Play
solo-mode = Mode
solo-modes = Modes...
solo-locked = This game has begun, so these are locked. Choose Restart to change them.
solo-from-start = From the start
solo-number-title = A game by its number
solo-pause = Pause
solo-back = Back to game
solo-time = Time
solo-time-left = Time left
solo-time-up = Time is up!
solo-ask-restart = This game is not over, and will not be kept.
solo-keep-playing = Keep playing
solo-repeat = The same game again
solo-numbered = Play a game by its number...
solo-number = Game { $number }
solo-number-guide = With the same number and settings, everyone gets the same game. The number is at the top of the blue panel.
solo-number-field = The game's number
solo-number-refused = Type a whole number from 1 to 999999999.
solo-daily = Daily challenge
solo-daily-of = Challenge of { $day }
solo-daily-blurb = A new one each day, the same for everyone.
solo-streak = { $days ->
    [one] Daily challenge: { $days } day
   *[other] Daily challenge: { $days } days running
}
solo-scores = Best scores
solo-best = Best: { $score }
solo-new-best = That is your best yet!
solo-with-hints = { $score } (with hints)
solo-no-scores = No scores yet. Win a game or score in one, and it will be here to watch again.
solo-replay = Replay
solo-replaying = Replay
solo-demonstrating = The computer plays
