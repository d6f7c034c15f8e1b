game-tictactoe = Tic-tac-toe 井字棋
ttt-window-title = { $moves ->
        [0] Tic-tac-toe 井字棋
       *[other] Tic-tac-toe 井字棋 - move { $moves }
    }
ttt-x = X
ttt-o = O
ttt-play-x = Play X
ttt-play-o = Play O
ttt-guide =
    { $side }: click an empty square.
    Three in a row wins.
ttt-taken = That square is taken.
ttt-reason-line = Three in a row.
ttt-reason-full = The board is full.
ttt-marks = { $side }'s marks: { $count }
ttt-square-x = { $point }, X
ttt-square-o = { $point }, O
ttt-no-square = it is not a square from a1 to c3
ttt-malformed = its position is not written like x../.o./... x
ttt-title = How to play tic-tac-toe
ttt-goal = X starts. Take turns to put your mark in an empty square.
ttt-win = Three in a row wins
ttt-win-text = Across, up and down, or from corner to corner.
ttt-block = Block two in a row
ttt-block-text = X is about to win along the top. O must take the green square.
ttt-fork = Make two threats
ttt-fork-text = With the green square, X threatens two lines at once. O can block only one.
ttt-draw = A full board is a draw
ttt-draw-text = If neither side makes a mistake, every game ends like this.
ttt-controls = Click a square. With the keyboard, use the arrows and Enter.
ttt-study-title = Tic-tac-toe 井字棋 - study
ttt-editor-guide = Click an empty square to add a mark. Click a mark to take it off.
ttt-editor-brush = Add { $side }
ttt-setup-counts = The sides take turns, so neither can have two marks more than the other.
ttt-setup-turn = { $side } has more marks, so it cannot be that side's turn.
ttt-setup-over = This game is already over.
ttt-hint-win = You can make three in a row right now.
ttt-hint-block = The other side needs just one more. Block it.
ttt-hint-fork = One square gives you two lines that each need just one more.
ttt-hint-stop-fork = One square would give the other side two lines at once. Take it first.
ttt-hint-threat = Get two in a line, so that the other side has to block.
ttt-hint-centre = Which square lies on the most lines?
ttt-hint-corner = Try a corner.
ttt-hint-side = Try the middle of a side.

## The gallery

blurb-tictactoe = Three in a row. A first game for the youngest.
