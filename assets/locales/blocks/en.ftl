game-blocks = Stone Wall 垒石墙
blurb-blocks = Turn the falling stones, and fit them into full lines.
blocks-slow = Nice and slow
blocks-slow-goal = For small children. The stones fall slowly and never speed up.
blocks-marathon = Marathon
blocks-marathon-goal = Clear 200 lines. Every ten make the stones fall faster.
blocks-forty = 40 lines
blocks-forty-goal = Clear 40 lines as fast as you can.
blocks-minutes = Two minutes
blocks-minutes-goal = Score as much as you can in two minutes.
blocks-first-level = First level
blocks-points = Score
blocks-lines = Lines
blocks-level = Level
blocks-next = Next
blocks-piece = Stone { $piece }, column { $column }, row { $row }
blocks-guide = { $left } { $right } move. { $turn } turns.
    { $drop } drops. { $hold } holds.
blocks-line-count = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
blocks-point-count = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
blocks-four = Four at once
blocks-spin = T-spin
blocks-mini-spin = Mini T-spin
blocks-back-to-back = Back to back
blocks-combo = Combo { $count }
blocks-level-up = Level { $level }
blocks-topped-out = The stones reached the top
blocks-finished = You did it!
blocks-result = Lines: { $lines }. Score: { $points }. Time: { $time }.
blocks-demonstration = Watch the computer
blocks-demonstration-blurb = See how it keeps the wall low and leaves no holes.
blocks-ghost = Show where the stone will land
blocks-always-hint = A hint for every stone
blocks-preview = { $count ->
    [one] Show the next stone
   *[other] Show the next { $count } stones
}
blocks-keys-blurb = Choose your keys, and how fast a held key repeats.
blocks-soft-drop = Fall faster
blocks-hard-drop = Drop
blocks-turn-right = Turn clockwise
blocks-turn-left = Turn back
blocks-hold = Hold
blocks-turn = Turn
blocks-delay = A held key starts to repeat after { $ms } ms (DAS)
blocks-interval = It then repeats every { $ms } ms (ARR). With 0 the stone goes straight to the wall.
blocks-rules-title = Rules of Stone Wall
blocks-rules-goal = Stones fall one at a time. Move and turn each so that it fills a line from wall to wall. A full line vanishes. The game ends when the stones reach the top.
blocks-rules-line = Fill a line
blocks-rules-line-text = The pale outline shows where the stone will land. All seven shapes come before any of them comes again.
blocks-rules-four-text = Leave a deep gap for the long stone. One to four lines at once score 100, 300, 500 and 800.
blocks-rules-hole = Leave no holes
blocks-rules-hole-text = A covered gap cannot be filled until the lines above it are gone. Keep the top flat.
blocks-rules-spin-text = Turn the T into a slot, so that three of its corners are filled. With 0 to 3 lines it scores 400, 800, 1200 and 1600. A mini scores a quarter of that, or 400 with two lines.
blocks-rules-keys = The usual keys: ← → move, ↑ or X turns clockwise, Z turns back, ↓ falls faster, Space drops, and C holds a stone for later, once for each stone. P or Esc pauses. Play > Keys changes them.
blocks-rules-lock = A stone that lands can still be moved for half a second. Each move gives it another half second, up to 15 times.
blocks-rules-points = Points are multiplied by the level. Four lines or a T-spin straight after another score 1.5 times as much. In a combo, each further stone that clears a line adds 50 more. A faster fall scores 1 for each step down, and a drop 2.
blocks-rules-hints = H shows, with a green edge, where the computer would put the stone. Games with hints come after the others in the best scores.
