game-go = Go 围棋
blurb-go = Surround more of the board. Start with Capture Go.
go-window-title = { $moves ->
        [0] Go 围棋
       *[other] Go 围棋 - move { $moves }
    }
go-study-title = Go 围棋 - study
go-guide = { $side }: click where two lines cross. Surround more of the board than { $other }.
go-guide-late = { $side }: close your borders. When there is nothing left to gain, press Pass.
go-guide-passed = { $other } passed. If you pass too, the game is counted.
go-guide-played-on = { $other } played on. The game ends only when both pass. Is a border still open?
go-guide-resumed = The count was not agreed. Capture the stones that you think are dead, and then pass.
go-guide-capture-one = { $side }: surround any of { $other }'s stones to win. Guard your own!
go-guide-capture-three = { $side }: be the first to capture three stones. Guard your own!
go-guide-capture-passed = { $other } passed. If you pass too, more captures win, or else more of the board.
go-guide-counting = Faint stones count as dead. Click a stone to change that. Then agree, below the board.
go-guide-proposed = { $other } has marked the dead stones. Agree below the board, or click a stone to change it.
go-guide-disputed = { $other } sees the dead stones differently, as shown. Agree, or play on to settle it.
go-guide-waiting = Waiting for { $side } to agree to the count.
go-pass = Pass
go-passed = { $side } passed
go-refused-suicide = A stone there would have no liberty, and would capture nothing.
go-refused-ko = That is a ko. Play somewhere else before you take it back.
go-refused-superko = That would bring back an earlier position, which is not allowed.
go-refused-counting = The game is being counted. To put down a stone, press Play on.
go-reason-counted = Both sides agreed on the count.
go-reason-captured = { $side }'s stones were captured.
go-reason-passed = Both passed, so captures and then the board decided.
go-reason-cycle = The same position came up three times, so the game has no result.
go-captured = Captured
go-captures = { $side } has captured { $count }
go-point-black-dead = { $point }, black stone, dead
go-point-white-dead = { $point }, white stone, dead
go-point-black-atari = { $point }, black stone, in atari
go-point-white-atari = { $point }, white stone, in atari
go-note-chinese = Chinese rules, komi { $komi }
go-note-japanese = Japanese rules, komi { $komi }

## Counting

go-counting = Looking for dead stones...
go-accept = { $side } agrees
go-play-on = Play on
go-sum = { $side }: { $terms } = { $total }
go-term-stones = { $number ->
        [one] 1 stone
       *[other] { $number } stones
    }
go-term-territory = { $number } territory
go-term-prisoners = { $number } captured
go-term-komi = { $number } komi
go-term-handicap = { $number } handicap
go-margin = { $side } wins by { $points }.
go-margin-chinese = { $side } wins by { $points } ({ $zi } 子).
go-level = The count is level.
go-many-neutral = { $margin } But { $count } points are no one's.
go-move-count = Count
go-move-agree = Agree
go-move-remove = Remove
go-move-note = Note

## Menus and the editor

go-setting-game = Game
go-game-go = Go
go-game-capture-one = Capture Go: 1 stone
go-game-capture-three = Capture Go: 3 stones
go-setting-counting = Rules
go-chinese = Chinese
go-japanese = Japanese
go-komi = Komi { $points }
go-komi-usual = The usual komi
go-handicap-stones = { $count } stones
go-handicap-given = Black has { $count } handicap stones.
go-handicap-note = The stones are Black's. White moves first.
go-show-liberties = Show each chain's liberties
go-show-atari = Mark stones in atari
go-show-territory = In analysis, shade the territory
go-kind-engine = A GTP engine for Go
go-editor-guide = Click a point to put a stone of the chosen colour there. Click it again to take it off.
go-setup-no-liberty = The stone on { $point } has no liberty.

## Files

go-illegal-no-point = it is not a point of this board, whose columns leave out I
go-illegal-suicide = a stone on { $point } has no liberty
go-illegal-ko = { $point } takes a ko back at once
go-illegal-superko = { $point } repeats an earlier position
go-illegal-now = it does not fit this stage of the game
go-malformed = its position is not the rows of a square board in b, w and dots, and then the side to move
go-no-liberty = some of its stones have no liberty
go-size = its board is { $size }, and only square boards up to 19x19 are played
go-other-game = it is a record of another game

## The page of rules

go-title = How to play Go
go-goal = Black starts. Take turns to put a stone where two lines cross. Stones never move. Whoever holds more of the board at the end wins.
go-rule-liberties = Liberties
go-rule-liberties-text = The empty points next to a stone, along the lines, are its liberties. Stones that are joined along the lines share theirs.
go-rule-capture = Capturing
go-rule-capture-text = Stones with one liberty left are in atari. Fill it, and they are taken off. Here Black captures two.
go-rule-suicide = No stone without a liberty
go-rule-suicide-text = Black may not play in the ring, where the stone would have no liberty. It is allowed only if it captures.
go-rule-ko = Ko
go-rule-ko-text = If Black captures here, White may not take back at once. White must first play somewhere else.
go-rule-eyes = Two eyes live
go-rule-eyes-text = Black may play in neither of White's two eyes, so these stones can never be captured.
go-rule-count = Counting
go-rule-count-text = When both pass, dead stones come off. Each side counts its stones and the points that it surrounds: here 12 and 13.
go-rule-komi = White gets 7.5 points, the komi, for moving second. Japanese rules count surrounded points and captured stones, with a komi of 6.5.
go-rule-capture-go = New to Go? Choose Capture Go in the game settings. There the first capture wins, or the first three.
go-controls = Click a point, or use the arrows and Enter. The Pass button is below the board.

## Puzzles and the coach

go-goal-capture = Capture in { $moves }
go-goal-live = Make it live
go-goal-kill = Kill the group
go-task-capture = You are { $side }. Capture a stone that has a triangle.
go-task-live = You are { $side }. Make the stones with triangles safe, with no ko.
go-task-kill = You are { $side }. Stop the stones with triangles from making two eyes, with no ko.
go-escape-now = No marked stone is captured, and it is { $side }'s turn. Count the liberties again.
go-escape = Watch the board: after { $side }'s reply, the stones can no longer be caught quickly.
go-dies = Watch the board: after { $side }'s reply, your stones are no longer safe.
go-lives = Watch the board: after { $side }'s reply, only a ko could kill the group, if anything can.
go-sheet-legend = Write a move as the letter and the number of its point, such as D4. Each task is about the stones with triangles.
go-idea-take = Capture
go-idea-chase = The right atari
go-idea-double = Double atari
go-idea-ladder = Ladder
go-idea-net = Net
go-idea-snapback = Snapback
go-idea-live = Make two eyes
go-idea-kill = Leave one eye
go-idea-save = Escape
go-idea-atari = Atari
go-idea-connect = Connect
go-idea-cut = Cut
go-idea-strengthen = More liberties
go-idea-corner = Corners first
go-idea-room = Open space
go-idea-border = The border
go-idea-build = Build up
go-idea-self-atari = Self-atari
go-idea-fills-eye = An eye is filled
go-idea-abandons = Left in atari
go-idea-too-low = Too near the edge
go-idea-worse = A better move was there
go-hint-rings = Look at the stones in the rings, and count their liberties.
go-hint-take = Look for stones that have only one liberty left.
go-hint-chase = There are two ways to give atari. Which one leaves nowhere to run?
go-hint-double = One move can put two chains in atari at once.
go-hint-ladder = Keep giving atari, always from in front. See first what lies in the way.
go-hint-net = Do not give atari yet. Block both ways out with one stone.
go-hint-snapback = Give up one stone, and then capture more.
go-hint-live = Which point divides your space into two eyes?
go-hint-kill = Where would the other side play to make two eyes?
go-hint-save = Some of your stones are in atari.
go-hint-atari = Look for stones that have only two liberties.
go-hint-connect = Two of your chains could be cut apart.
go-hint-cut = Can you keep two of the other side's chains apart?
go-hint-strengthen = Some of your stones are short of liberties.
go-hint-corner = There is still room in a corner.
go-hint-room = Look for the widest open space.
go-hint-border = Look where your stones meet the other side's.
go-hint-build = Look for a move that helps the stones you already have.
go-hint-pass = Is there any border left to close?
go-why-captures = This captures the stones in the rings.
go-why-saves = The stones in the rings were in atari. This gets them out.
go-why-double = This is a double atari: { $other } has two chains to save at once.
go-why-catches = This is atari, and running does not save the stones in the rings.
go-why-makes-eyes = This divides { $side }'s space into two eyes.
go-why-spoils-eyes = This takes the point where { $other } would have made two eyes.
go-why-atari = This puts the stones in the rings in atari.
go-why-connects = This joins the stones in the rings into one chain.
go-why-cuts = This keeps { $other }'s stones in the rings apart.
go-why-strengthens = The stones in the rings had only two liberties. This gives them more.
go-why-corner = This takes room in a corner, where territory needs the fewest stones.
go-why-room = This stakes out open space.
go-why-border = This presses on { $other }'s stones, and helps to settle the border.
go-why-builds = This builds on the stones nearby.
go-why-passes = Pass: no move here gains anything that I can see.
go-why-counting = Check which stones are dead, and then agree or play on.
go-why-self-atari = This leaves the stones in the rings with one liberty, so { $other } can capture them.
go-why-runs-in-vain = These stones cannot get away. Running only loses more.
go-why-fills-eye = This fills one of { $side }'s own eyes.
go-why-abandons = The stones in the rings were in atari, and could have run. Now { $other } can capture them.
go-why-too-low = A lone stone on the edge surrounds almost nothing.
go-why-worse = By my estimate another move was clearly better. I see no simple reason.
