## Shiziqi's coach, in the window and on the command line. $side makes the move from $from to $to.

coach-black = Black
coach-white = White
coach-comma = { $first }, { $second }
coach-and = { $first } and { $second }

## Whole sentences

reason-does = This move { $effect }.
reason-misses = This lets the win slip: better was { $from } to { $to }, which { $effect }.
reason-misses-and-loses = This turns a win into a loss: better was { $from } to { $to }, which { $effect }.
reason-misses-far = This lets a win slip, but that win was a long way off: it began with { $from } to { $to }.
reason-allows = Now { $side } can move { $from } to { $to }, which { $effect }.
reason-takes-but = This takes { $taken }, but then { $side } can move { $from } to { $to }, which { $effect }.
reason-steps-in = The stone is not safe on { $stone }: { $side } can move { $from } to { $to }, which { $effect }.
reason-hanging = This leaves { $stone } hanging: { $side } can move { $from } to { $to }, which { $effect }.
reason-left-line = The stone on { $stone } had to stay on its line: now { $side } can move { $from } to { $to }, which { $effect }.
reason-left-point = This gives up the point { $to }: { $side } can step in from { $from }, which { $effect }.
reason-left-post = The stone on { $stone } was keeping { $side } out of { $to }: now { $side } can step in from { $from }, which { $effect }.
reason-no-defence = No move could save every stone: after the step to { $stone }, { $side } can move { $from } to { $to }, which { $effect }.
reason-far-loss = This loses, but the loss is a long way off: with good play the first { $side } stone to fall is the one on { $points }.
reason-far-blockade = This loses, but the loss is a long way off: with good play { $side } runs out of moves in the end.
reason-already-lost = Against perfect play every move loses here, but that is a long way off, and they may yet slip.
reason-takes = This move takes { $points }.
reason-exchange = This move takes { $points }, but { $other } can take { $back } in return.
reason-offers = Now { $side } can move { $from } to { $to } and take { $points }, but { $result ->
        [win] then { $other } wins
        [draw] with good play it is still a draw
       *[unknown] { $other } can take a stone back
    }.
reason-escape = This moves the stone on { $stone } out of danger.
reason-block = This saves { $stone } by standing on { $to }, where { $other } wanted to go.
reason-spoil = This saves { $stone } by putting one more stone on its line, which spoils the capture.
reason-spoilt = This makes two against one, but { $stone } is not taken, because the line also has { $points } on it.
reason-threat = This attacks { $points }: next, { $from } to { $to } would take it.
reason-clears = This clears the line, so that next { $from } to { $to } would take { $points }.
reason-third-time = This brings up the same position for the third time, so the game is a draw.
reason-only-move = This is the only move that does not lose.
reason-count = With { $mine } stones against { $theirs }, this move { $result ->
        [win] keeps the win: now bring the stones closer, together
       *[draw] keeps the draw
    }.
reason-quiet = This move is safe{ $result ->
        [win] , and keeps a win that is still a long way off
        [draw] : with good play the game is a draw
       *[unknown] {" "}for now, and attacks nothing new
    }.

## What a winning move does

effect-finish = takes { $points } and wins the game
effect-blockade = leaves { $other } no move, and so wins the game
effect-capture = takes { $count ->
        [one] the stone on { $points }
       *[other] both { $points }
    }
effect-trade = takes { $points }, and wins even though { $other } can take a stone back
effect-double-threat = attacks { $points } at once, so a stone must fall
effect-trap = traps the stone on { $points }: nothing can save it
effect-pin = attacks { $guard }, and if that stone runs, { $exposed } falls
effect-waiting = just waits, since { $other } has to move and every move costs a stone
effect-zugzwang = leaves { $other } no safe move: whatever it plays, a stone falls
effect-stone-falls = soon takes a stone by force
effect-game-ends = hems { $other } in, and soon wins the game
effect-long-run = wins in the long run
outlook-stone-falls = { $plan }, and soon a stone must fall
outlook-game-ends = { $plan }, and soon wins the game
outlook-long-run = { $plan }, and wins in the long run
plan-attack = attacks { $points }
plan-key-point = gets there before { $other }
plan-guard = keeps { $other } out of { $points }
plan-shut-in = leaves the stone on { $points } no safe move
plan-must-move = makes { $other } move when it would rather stand still
plan-centre = takes the middle of the board
plan-target = goes after the stone on { $points }

## The ideas

idea-capture = Capture
idea-two-at-once = Two at once
idea-trade = Trade
idea-threat = Attack
idea-clearing = Clear the line
idea-double-threat = Double attack
idea-trap = Trapped stone
idea-guard = The guard
idea-chase = Chase
idea-zugzwang = Having to move
idea-waiting = Waiting move
idea-closing-in = Closing in
idea-blockade = No way out
idea-key-point = Key point
idea-fence = Keep them out
idea-centre = The middle
idea-hanging = Hanging stone
idea-escape = Run away
idea-block = Block
idea-spoiler = The spoiler
idea-only-move = The only move
idea-count = Count the stones
idea-repetition = Third time
idea-far-off = A long way off
idea-quiet = Quiet move

## The first stage of a hint

nudge-capture = You can take a stone. Look for yours, yours, theirs in a row.
nudge-two-at-once = One move takes two stones at once.
nudge-trade = Take a stone, even if they can take one back.
nudge-threat = Attack a stone: get ready to take it on your next move.
nudge-clearing = One of your own stones spoils a capture. Move it off the line.
nudge-double-threat = Look for a move that attacks two stones at once.
nudge-trap = One of their stones has nowhere to run. Attack it.
nudge-guard = One of their stones guards another. Attack the guard.
nudge-zugzwang = They have to move too. Leave them no good move.
nudge-waiting = They already have no safe move. Make a small move that spoils nothing.
nudge-closing-in = Close in, and take away their room to move.
nudge-blockade = Shut them in so they cannot move.
nudge-key-point = Both sides want the same point. Get there first.
nudge-fence = They want to step to a good point. Make it unsafe for them.
nudge-centre = Head for the middle of the board.
nudge-escape = One of your stones is in danger. Move it away.
nudge-block = One of your stones is in danger. Stand where they want to go.
nudge-spoiler = One of your stones is in danger. Put one more stone on its line.
nudge-only-move = Careful: only one move does not lose.
nudge-repetition = You can bring up the same position for the third time, and draw.
nudge-quiet = There is no hurry. Find a move that leaves every stone safe.
nudge-offer = You can afford to let them take a stone.
nudge-hold-out = This is hard to save. Hold out as long as you can, and watch for a slip.
