game-reversi = Reversi 黑白棋
blurb-reversi = Trap discs to turn them over. Whoever has more at the end wins.
reversi-window-title = { $moves ->
        [0] Reversi 黑白棋
       *[other] Reversi 黑白棋 - move { $moves }
    }
reversi-study-title = Reversi 黑白棋 - study
reversi-guide = { $side }: click a square that traps { $other }'s discs between two of yours.
reversi-guide-pass = { $side } has no move, and must pass.
reversi-no-move = { $side } has no move.
reversi-click-to-pass = { $side } has no move. Click here to pass
reversi-passed = { $other } had to pass. { $side } moves again.
reversi-pass = Pass
reversi-taken = That square is taken.
reversi-flips-nothing = A disc there would trap none of { $side }'s. Each move must turn some over.
reversi-reason-full = The board is full.
reversi-reason-wipeout = { $side } has no discs left.
reversi-reason-no-moves = Neither side can move.
reversi-count = Black { $black }, White { $white }.
reversi-count-with-empty = Black { $black }, White { $white }, counting { $empty ->
        [one] the empty square
       *[other] the { $empty } empty squares
    }.
reversi-discs = { $side }'s discs: { $count }
reversi-square-black = { $point }, black disc
reversi-square-white = { $point }, white disc
reversi-square-legal = { $point }, can be played

## Menus and the editor

reversi-setting-opening = Opening
reversi-opening-usual = Usual start
reversi-opening-random = Random even opening
reversi-corners = { $side } has { $count ->
        [one] a corner
       *[other] { $count } corners
    }
reversi-corners-note = Black still moves first, from the usual start.
reversi-show-legal = Mark the squares that can be played
reversi-show-values = In analysis, write each move's value
reversi-kind-engine = A GTP engine for Reversi
reversi-editor-guide = Click a square to put a disc of the chosen colour there. Click such a disc to take it off.
reversi-editor-reset = Usual start
reversi-setup-over = Neither side has a move here.

## Files

reversi-illegal-flips-nothing = a disc on { $point } would turn nothing over
reversi-illegal-pass = a side that has a move may not pass
reversi-no-square = it is not a square from a1 to h8
reversi-malformed = its position is not 64 of X, O and -, and then the side to move
reversi-out-of-turn = move { $number } is made by the side that is not to move
reversi-size = its board is { $size }, and only 8x8 is played
reversi-other-game = it is a record of another game, or of the kind of Reversi in which fewer discs win

## The page of rules

reversi-title = How to play Reversi
reversi-goal = Black starts. Take turns to put down a disc. Whoever has more discs at the end wins.
reversi-rule-flip = Trap and turn over
reversi-rule-flip-text = A black disc in the ring traps a white one between two black ones. The white disc turns black. Every move must turn a disc over.
reversi-rule-lines = In all directions at once
reversi-rule-lines-text = Rows count across, up and down, and on a slant, if they have no gap. This move turns six discs over.
reversi-rule-pass = No move? Pass
reversi-rule-pass-text = Black can trap nothing here, so White moves again. You may pass only when you have no move.
reversi-rule-end = Count at the end
reversi-rule-end-text = The game ends when neither side can move. Here Black wins by 38 to 26. Any empty squares go to the winner.
reversi-tip = A disc in a corner can never be turned over, so take corners, and beware of the squares beside them.
reversi-controls = Click a square with a dot. With the keyboard, use the arrows and Enter.

## Puzzles and the coach

reversi-puzzle-task = You are { $side }. Only one move wins. Find it, and play on to the end.
reversi-sheet-legend = Write a move as the letter and the number of its square, such as f5. A side with no move passes, and empty squares go to the winner.
reversi-idea-all = A wipeout
reversi-idea-only = The only move
reversi-idea-quiet = A quiet move
reversi-idea-even = An even gap
reversi-idea-outside = Too many outside discs
reversi-idea-corner = Take the corner
reversi-idea-pass = Force a pass
reversi-idea-guard = Guard the corner
reversi-idea-stable = Stable discs
reversi-idea-parity = The last move
reversi-idea-mobility = Leave few moves
reversi-idea-few-flips = Turn fewer over
reversi-idea-sacrifice = Give up a corner
reversi-idea-patience = The corner can wait
reversi-idea-sound = A sound move
reversi-idea-gives-corner = A corner is lost
reversi-idea-misses-corner = A corner is missed
reversi-idea-beside = Too near a corner
reversi-idea-gives-moves = Too much choice
reversi-idea-worse = A better move was there
reversi-hint-must-pass = You have no move, so you must pass.
reversi-hint-all = One move turns over every disc that the other side has.
reversi-hint-rings = The move turns over what is in the rings.
reversi-hint-only = You have only one move.
reversi-hint-quiet = Look for a move that turns over only discs on the inside.
reversi-hint-corner = Look at the corners. Can you take one?
reversi-hint-pass = One move leaves the other side with nowhere to play.
reversi-hint-wins-corner = One move gets you ready to take a corner next.
reversi-hint-guard = The other side is about to take a corner. Can you stop that?
reversi-hint-stable = Look for discs that could never be turned back.
reversi-hint-last = Look for an empty square that is all on its own.
reversi-hint-mobility = Which move leaves the other side the fewest places to play?
reversi-hint-sound = Before you choose, see where the other side could play next.
reversi-hint-parity = Count the empty squares in each gap. Start where the number is odd.
reversi-hint-few-flips = Turning many over now gives the other side more to turn back.
reversi-hint-sacrifice = It may pay to let the other side have a corner.
reversi-hint-patience = A corner is not always the best move.
reversi-why-must-pass = { $side } can trap nothing, and so must pass.
reversi-why-takes-all = This turns over every disc of { $other }'s, and wins at once.
reversi-why-only = { $side } has no other move.
reversi-why-odd = This gap has { $count } squares, an odd number. Whoever starts in such a gap usually has the last move there.
reversi-why-quiet = This is a quiet move: none of the discs that it turns over touches an empty square.
reversi-why-takes-corner = This takes a corner. A disc there can never be turned over.
reversi-why-forces-pass = Now { $other } has no move, so { $side } plays again.
reversi-why-wins-corner = Whatever { $other } does now, { $side } can take the corner { $square } next.
reversi-why-guards-corner = { $other } was ready to take the corner { $square }. After this move it cannot.
reversi-why-stable = This gains { $count } discs that can never be turned over again.
reversi-why-last = This fills the last square of a gap, so { $other } has no answer there.
reversi-why-fewest = This leaves { $other } only { $count ->
        [one] one move, in the ring
       *[other] { $count } moves, in the rings
    }. No move leaves fewer.
reversi-why-sound = This is one of the best moves here.
reversi-why-loses-all = After this, { $other } can play { $square } and turn over every disc of { $side }'s.
reversi-why-gives-corner = This gives up a corner: { $other } can now take { $square }.
reversi-why-misses-corner = { $side } could have taken a corner.
reversi-why-loses-corner = This touches the empty corner { $square }, and { $other } soon gets it.
reversi-why-beside-corner = This touches the empty corner { $square }, which is risky.
reversi-why-corner-can-wait = A corner is usually good, but here another move matters more.
reversi-why-even = This starts in a gap of { $count } squares, an even number. A better move is in an odd gap.
reversi-why-outside = This turns over { $count } discs on the outside, which { $other } can use. A better move turns { $better-count }.
reversi-why-gives-moves = This leaves { $other } { $count } moves to choose from. A better move leaves { $better-count }.
reversi-why-worse = By my count this is about { $cost } discs worse than the best move. I see no simpler reason.
reversi-why-ends = After this move, { $side } wins by { $points } with best play.
reversi-why-ends-drawn = After this move, best play is a draw.
