window-title = { $moves ->
        [0] Shiziqi 石子棋
       *[other] Shiziqi 石子棋 - move { $moves }
    }
no-window =
    Shiziqi could not open its window.

    Restart the computer and try again. If that does not help, update the graphics driver, or sit at the computer itself instead of using a remote desktop.

    The cause: { $cause }
    The details are in { $file }
no-window-linux =
    Shiziqi could not open its window.

    Start it from a desktop, and check that these packages are installed:
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0

    The cause: { $cause }
    The details are in { $file }
crashed =
    Sorry, Shiziqi has run into a fault and has to close.

    Your game is saved. Start Shiziqi again to go on with it.

    If you report the fault, please send this file:
    { $file }
close = Close
got-it = Got it
cancel = Cancel
next = Next
back-to-game = Back to game
black = Black
red = Red
white = White

## Menus

menu-settings = Game settings
setting-opponent = Opponent
level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-master = Master
level-perfect = Perfect
second-person = Two players
setting-colour = My colour
play-black = Play Black
play-white = Play White
setting-first = First move
black-first = Black first
white-first = White first
setting-board = Board
board-standard = Standard 5×5
board-small = Small 4×4
setting-clock = Clock
clock-minutes = { $minutes ->
        [0] No clock
       *[other] { $minutes } minutes
    }
locked = Play has begun, so this is locked. Choose Restart to change it.
locked-short = Locked until you choose Restart.
flip = Flip board
mute = Mute
restart = Restart
menu-display = Display / 语言
language-system = System language
language-chinese = 简体中文
language-english = English
show-targets = Show where a stone can go
show-coordinates = Show coordinates
menu-help = Help
rules = Rules
about = About

## The status panel

against-computer = Opponent: computer ({ $level })
against-stand-in = Master, standing in for Perfect
against-person = Opponent: a second person
seat-you = { $side } (you)
seat-computer = { $side } (computer)
state-to-move = Your turn
state-thinking = Thinking...
state-waiting = Waiting for Start
state-winner = ★ Winner
undo = Undo
redo = Redo
offer-draw = Offer draw
resign = Resign
start = Start
play-again = Play again
guide-start = The computer moves first. Click Start when you are ready.
guide-pick = Click or drag a { $side } stone.
guide-place = Now click an empty point next to it.
guide-repeated = This position has come up twice. A third time is a draw.
captured = { $side } captured { $count ->
        [one] a stone.
       *[other] two stones!
    }
refused-not-yours = First click a { $side } stone.
refused-occupied = That point is taken. Pick a stone again.
refused-one-step = A stone moves one step along a line. Pick a stone again.
computer-stuck = The computer could not move. Click Start to let it try again. The details are in { $log }
draw-declined = The computer would rather play on.
draw-possible = 30 moves each without a capture. You can offer a draw, or play on.
result-you = You win!
result-computer = The computer wins
result-side = { $side } wins!
result-draw = A draw
reason-stones = { $side } has fewer than two stones.
reason-blockade = { $side } has no move left.
reason-resigned = { $side } resigned.
reason-repetition = The same position came up three times.
reason-time = { $side } ran out of time.
reason-stated = So the record says.
reason-agreed = Both sides agreed.

## Questions

keep-playing = Keep playing
ask-restart = Start a new game?
ask-restart-body = This game is not over. It will be kept among the past games.
restart-yes = New game
ask-resign = Resign this game?
ask-resign-body = { $side } will lose.
resign-yes = Yes, resign
ask-draw = { $side } offers a draw
ask-draw-body = Does the other player agree?
draw-yes = Agree

## The answer book, which is the solver's table

menu-learn = Learn
table-build = Work out the answer book...
table-delete = Delete the answer book...
table-progress = Solving { $percent }%
table-needed = For this, choose Learn > Work out the answer book.
table-coming = The coach is waiting for the answer book.
ask-build = Work out the answer book?
ask-build-body = Exact hints, reviews and the Perfect opponent need the true result of every position. Your computer works them out once: about 10 seconds on a new one, and longer on an old one. That takes 210 MB of disk, and 700 MB of memory while it runs. You can play meanwhile.
build-yes = Work it out
not-now = Not now
ask-delete = Delete the answer book?
ask-delete-body = This frees 210 MB. It can be worked out again at any time.
delete-yes = Delete

## The coach

hint = Hint
hint-estimate = An estimate: this move looks best.
hint-make-exact = Make hints exact...
hint-win = { $moves ->
        [1] This move wins at once.
       *[other] This move wins in { $moves } moves.
    }
hint-only = This is the only move that holds the draw.
hint-draw = This move holds the draw.
hint-loss = Perfect play would beat you in { $moves }. This move holds out longest.
estimated = An estimate, after so many repetitions: { $sentence }
mark-moves = Mark each move: win, draw or loss
mark-win = W{ $moves }
mark-draw = =
mark-loss = L{ $moves }
value-win = { $moves ->
        [one] wins in 1 move
       *[other] wins in { $moves } moves
    }
value-draw = draws
value-loss = { $moves ->
        [one] loses in 1 move
       *[other] loses in { $moves } moves
    }
prospect-draw = With best play this is a draw.
prospect-win = With best play { $side } wins in { $moves }.
warn-of-losing = Warn me before a losing move
ask-losing = That move loses
ask-losing-body = After it, the other side can force a win in { $moves }. You have a better move.
losing-yes = Play it anyway
think-again = Think again

## Review

review = Review
review-game = Review the finished game
review-place = Review: after move { $ply } of { $count }
review-round = Review: move { $number } of { $count }
review-lost-win = { $side } let a win go
review-lost-draw = { $side } went wrong
review-mistake =
    Played (?): { $played }, which { $played-value }.
    Better: { $better }, which { $better-value }.
step-back = Back
step-forward = Forward
earlier-mistake = Earlier mistake
later-mistake = Later mistake
retry-from-here = Try again from here
graph = Who was winning at each move
graph-side = { $side } wins
graph-draw = Draw

## Setting up a position

editor = Set up a position
editor-guide = Click an empty point to add a stone. Click a stone to take it off.
editor-not-yet = Not playable yet
editor-brush = Add { $side }
editor-turn = { $side } to move
editor-clear = Clear
analyse = Analyse
analysis = Analysis
play-it-out = Play it out
study-edit = Edit
position-too-many = { $side } has { $count } stones, but at most { $most } are allowed.
position-too-few = { $side } needs at least two stones.
position-blocked = { $side } is to move, but has no move.
position-ranks = A board has 4 or 5 rows, and this has { $count }.
position-rank = Row { $rank } must have one b, w or . for each point.
position-malformed = It is not written like wwwww/...../...../...../bbbbb b.

## The tutorial

tutorial = Tutorial
tutorial-offer = New? Learn in two minutes
lesson-number = Lesson { $number } of { $count }
lesson-finish = Now play a game
lesson-done = ★ Well done!
lesson-missed = Not that move: see the arrow.
lesson-move = You are Black. Click a stone, then the empty point in front of it.
lesson-move-done = That is a move: one step along a line, in any of four directions.
lesson-capture = Make a row of black, black, white, all touching. Can you find the move?
lesson-capture-done = Captured! The grey stone shows where it stood.
lesson-fourth = Make black, black, white again. Watch the white stone on the right.
lesson-fourth-done = Nothing is captured, because a fourth stone is on that line.
lesson-safe = Move next to the two white stones.
lesson-safe-done = You are safe: only the side that has just moved can capture.
lesson-double = One move captures both across and upwards. Find it!
lesson-double-done = Two at once! White has one stone left, so you win.

## Puzzles

puzzles = Puzzles
puzzle-list = All puzzles
puzzle-number = Puzzle { $number } of { $count }
puzzle-tally = You have solved { $solved } of { $count }.
puzzle-goal = Win in { $moves }
puzzle-task = You are Black. Leave White one stone, or no move.
puzzle-going-well = Right so far. Keep going.
puzzle-solved = Solved!
puzzle-solved-body = White had no way out.
puzzle-failed = Not this way
puzzle-failed-body = After this reply you cannot win in time.
try-again = Try again

## Records

menu-records = Records
move-list = Move list
list-start = Start of game
step-first = First
step-last = Last
autoplay = Autoplay
autoplay-stop = Stop autoplay
viewing = { $ply ->
        [0] You are looking at the start of the game.
       *[other] You are looking at the board after move { $ply }.
    }
open = Open...
save = Save...
export = Export a picture...
copy-position = Copy the position
copy-moves = Copy the moves
paste = Paste a position or moves
copied = Copied.
saved = Saved.
kind-game = Saved games
kind-picture = PNG pictures
ask-open = Open the other game?
ask-open-body = The game on the board is not over. It will be kept among the past games.
open-yes = Open it
not-opened = That could not be opened
not-saved = That could not be saved
this-text = This text
complaint = { $source }: { $cause }
cause-other-game = it is a record of another game
cause-no-game = it holds no position and no move
cause-nonsense = it describes an impossible game
cause-too-long = it has more than { $most } moves
cause-too-many = it holds more than { $most } games
cause-move = move { $number }, "{ $text }", cannot be played: { $reason }
illegal-syntax = it is not written like c2-c3
illegal-over = the game is already over
illegal-off-board = { $point } is not on this board
illegal-not-own = { $side } is to move, and has no stone on { $point }
illegal-occupied = { $point } is taken
illegal-not-one-step = a stone moves one step along a line
illegal-capture = it does not capture { $point }
history = Past games...
history-title = Past games: click one to open it
history-search = Search by name, date, result or move
history-reading = Reading...
history-tally = { $found } of { $count }
history-players = { $first } v { $second }
history-computer = Computer ({ $level })
history-won = { $name } won
history-unfinished = Unfinished
history-moves = { $size }×{ $size }, { $count ->
        [one] 1 move
       *[other] { $count } moves
    }

## Players and ratings

guest = Guest
players = Players and ratings...
players-title = Players and ratings
players-me = Playing as
players-second = Second player
players-name = Name
players-add = Add player
players-rename = Rename
players-remove = Remove
players-note = If you change player during a game, it applies from the next game.
players-guest = Anyone can play as a guest. To keep a rating, type a name and click Add player.
name-empty = Type a name first.
name-too-long = A name has at most { $most } characters.
name-taken = Another player has that name.
ask-remove = Remove { $name }?
ask-remove-body = The rating is lost for good. The games stay among the past games.
standing = Rating { $rating }, after { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }
standing-graph = The rating after each game
standing-rating = Rating
standing-won = Won
standing-drawn = Drew
standing-lost = Lost
seat-named = { $name } ({ $rating })
rated = Rated game
unrated = Unrated game
unrated-uneven = Unrated: the ratings are too far apart
rating-change = Rating: { $changes }
step-up = You are ready for { $level }!
editor-unrated = A game from here is unrated
ask-unrated = Play on unrated?
ask-unrated-body = After an undo, the coach's help or the editor, this game will not change anyone's rating.
unrated-yes = Go on unrated
stay-rated = Stay rated

## For screen readers

point-empty = { $point }, empty
point-black = { $point }, black stone
point-white = { $point }, white stone
point-captured = { $point }, captured stone
point-target = { $point }, move here
point-capturing-target = { $point }, move here to capture { $victims }
lamp-lit = { $side }'s lamp, lit
lamp-dark = { $side }'s lamp, dark
stones-left = { $side }'s stones: { $count }

## Files

file-set-aside = A damaged file was kept as { $file } ({ $cause }). The game has started without it.
file-left-alone = { $file } cannot be used ({ $cause }). It is left as it is, and changes will not be saved there.
file-not-saved = { $file } could not be saved ({ $cause }). You can still play.
file-skipped = Part of { $file } was skipped ({ $cause }). Nothing has been removed from it.
file-table = The answer book in { $file } could not be changed ({ $cause }). You can still play.
cause-forbidden = access is not allowed
cause-disk-full = the disk is full
cause-not-found = there is no such file or folder
cause-folder = it is a folder
cause-too-large = it is larger than { $most } MB
cause-not-text = it is not a text file
cause-too-deep = its brackets are nested more than { $most } deep
cause-malformed = line { $line } makes no sense
cause-newer = it is from a newer version of this game
cause-other = the system says: { $detail }

## Rules

rules-title = How to play
rule-goal = Take turns to move. Capture until the other side has one stone or none, and you win.
rule-move = Move one step
rule-move-text = Move one stone along a line to the next empty point: up, down, left or right. You cannot pass.
rule-capture = Two capture one
rule-capture-text = Move so that two of your stones and one of theirs touch in a row: yours, yours, theirs. Theirs is taken.
rule-fourth = A fourth stone blocks it
rule-fourth-text = If any other stone, of either colour, is anywhere on that line, nothing is captured.
rule-safe = Moving next to them is safe
rule-safe-text = Only the stone that has just moved can capture. You may move right next to two of theirs.
rule-double = Two at once
rule-double-text = One move can capture across and up or down at the same time.
rule-blockade = Shut them in
rule-blockade-text = A player who has no move loses.
rule-draw = It is a draw when the same position comes up three times with the same player to move, or when both players agree.
rule-controls = Click a stone and then a point, or drag the stone. With the keyboard, use the arrows and Enter.

## About

about-title = About Shiziqi
about-version = Version { $version }
about-game = Shiziqi is a folk game from Shandong, scratched on the ground and played with pebbles and twigs. People there call it 五子棋, for its five stones a side.
about-program = This program rebuilds a small Windows one that was written to keep the game from being forgotten. It is free software under the MIT licence. The type is Noto Sans CJK, under the SIL Open Font License.
about-licences = Licences

## Five in a row

menu-games = Games
game-shiziqi = Shiziqi 石子棋
game-gomoku = Gomoku and Renju 五子棋
window-title-five = { $moves ->
        [0] Gomoku 五子棋
       *[other] Gomoku 五子棋 - move { $moves }
    }
setting-rule = Rules
rule-set-freestyle = Freestyle
rule-set-standard = Exactly five
rule-set-renju = Renju
setting-fouls = A foul
fouls-refused = Is refused
fouls-lose = Loses
setting-opening = Opening
opening-free = Free
opening-designated = A standard opening
opening-swap = Swap, with two 5th moves
opening-random = Any of them
play-laying = Lay three stones
play-choosing = Choose a colour
board-15 = 15×15
board-20 = 20×20
choose-engine = Outside engine...
kind-engine = A Gomocup engine
show-numbers = Number the stones
rule-and-opening = { $rule } · { $opening }
guide-stone =
    { $side }: click a crossing.
    Five in a row wins.
guide-fouls = Black may not play on a red sign.
guide-lay = { $number ->
        [1] Lay three stones for both sides. First put Black in the centre.
        [2] Now put White next to it.
       *[other] Now Black again. Keep it even: the other side may swap.
    }
guide-swap = Play White's move, or swap and take Black.
guide-swapped = The colours were swapped. You are White now, and it is your move.
guide-offer = { $made ->
        [0] Offer two fifth moves, and White will keep one. Click the first.
       *[other] Now click the second.
    }
guide-keep = Click the black stone that is to stay: A or B.
swap = Swap, and take Black
list-swap = Swap
list-offer = Offer { $point }
refused-taken = That point is taken.
refused-foul = Black may not play there: it makes { $foul }.
refused-not-opening = This stone must go on a green dot.
refused-mirror = That is a mirror image of the first. Choose another point.
foul-threes = a double three
foul-fours = a double four
foul-overline = six or more in a row
mark-threes = 3-3
mark-fours = 4-4
mark-overline = 6+
point-forbidden = { $point }, forbidden: { $foul }
point-offered = { $point }, offered
reason-five = Five in a row.
reason-threes = Black made a double three, which is a foul.
reason-fours = Black made a double four, which is a foul.
reason-overline = Black made six or more in a row, which is a foul.
reason-no-room = Neither side has room for five.
reason-engine-absent = The engine could not be started for this game, and forfeits.
reason-engine-crashed = The engine crashed, and forfeits.
reason-engine-hung = The engine did not answer in time, and forfeits.
reason-engine-illegal = The engine gave no legal move, and forfeits.
hint-ring = The point in the green ring looks best.
hint-swap = Black looks better here, so swap.
hint-lost = The other side can force a win. The green ring is your best try.
analyse-here = Analyse this position
analysis-depth = Thinking... depth { $depth }
play-best = Best move
best-line = Best line: { $moves }
prospect-forced = { $side } can force a win within { $number }.
prospect-ahead = { $side } is ahead ({ $number }%).
prospect-even = The game is about even.
graph-even = Even
review-stone =
    Played (?): { $played }. { $after }
    Better: { $better }. { $before }
puzzles-five = Puzzles: win in a few moves
puzzle-five = You are Black. Make five in a row. There are no fouls.
save-sgf = Save as SGF...
save-psq = Save as .psq...
kind-sgf = SGF games
kind-psq = Piskvork games
history-stones = { $rule }, { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
illegal-not-a-point = it is not a point, such as h8
illegal-opening = the opening rule does not allow it
cause-out-of-turn = Black and White do not take turns at move { $number }
cause-size = its board is { $size }, and only 15×15 and 20×20 can be played
cause-too-many-tags = it has more than { $most } tags
cause-brackets = its brackets do not match, so part of it may be missing
five-title = How to play five in a row
five-goal = Black starts. Take turns to put one stone on an empty crossing. Stones never move.
five-win = Five in a row wins
five-win-text = Across, up and down, or along a diagonal.
five-three = Block an open three
five-three-text = Three with room at both ends will become a four that cannot be stopped. Block one end at once.
five-fork = Make two threats
five-fork-text = A four and an open three at once: the other side can block only one.
five-threes = Renju: no double three
five-threes-text = Black may not make two open threes with one stone.
five-fours = Renju: no double four
five-fours-text = Nor two fours. A move that makes exactly five always wins.
five-overline = Renju: no overline
five-overline-text = Nor six or more in a row. White has no fouls.
five-rule-sets = In Freestyle, five or more win. In Exactly five, six do not count for either side. It is a draw when neither side has room for five.
five-openings = Moving first is a big advantage, so there are two fairer ways to open. One starts from one of 26 named openings. In the other, one player lays three stones and the other may swap colours; after White's move, Black offers two fifth moves and White keeps one.
five-controls = Click a crossing. With the keyboard, use the arrows and Enter.

## Network games

menu-network = Network
lan-host = Host a game
lan-join = Join a game...
lan-leave = Leave the room
lan-host-title = Host a game
lan-host-guide = Someone on your network can then join with a code. The game is played with your settings.
lan-host-yes = Open the room
lan-join-title = Join a game
lan-join-guide = Pick a room, and type the code on its screen.
lan-join-yes = Join
lan-name = Your name
lan-name-hint = What the others will see
lan-code = Room code
lan-code-hint = Four digits
lan-address = Address
lan-address-hint = Only if the room is not in the list
lan-room-of = { $name }'s room
lan-looking = Looking for rooms... On the other computer, choose Network > Host a game.
lan-cannot-look = This computer cannot look for rooms. Type the address on the host's screen.
lan-calling = Calling the room...
lan-pick-a-room = Pick a room first, or type its address.
lan-type-the-code = Type the room code first.
lan-bad-address = That is not an address. One looks like 192.168.1.20.
lan-wrong-code = That code is wrong. Look at the host's screen again.
lan-busy = Too many wrong codes have been tried. Wait a moment.
lan-full = Every seat in that room is taken.
lan-other-version = The two programs are different versions. Update the older one.
lan-unreachable = No room answers there. Both computers must be on one network, and the host's firewall must let Shiziqi in.
lan-not-opened = The room could not be opened
lan-forbidden = This computer does not let Shiziqi use the network.
lan-no-network = The network cannot be used. The system says: { $detail }
lan-nonsense = Its game breaks the rules, so it cannot go on.
lan-your-code = Room code { $code }
lan-invitation =
    On the other computer, choose Network > Join a game.
    Address: { $address }
lan-gathering = You have a seat
lan-gathering-body = The game begins when every seat is taken.
lan-against = Opponent: { $name }
lan-against-nobody = Waiting for an opponent
lan-seat-vacant = Not here yet
lan-seat-away = Link lost
lan-seat-gone = Has left
lan-dropped = Connecting...
lan-waiting = The link to { $name } is down. The game waits, and so does any clock.
lan-long-away = { $name } may have left for good. Wait on, or leave: the game is kept.
lan-left = { $name } has left
lan-closed = The room has closed
lan-kept = Any moves are kept among the past games.
lan-disagreement = The host sent a game that is not the one you played. Your own record is kept.
lan-ask-undo = Ask to undo
lan-asks-undo = { $name } asks to take back a move. The game would then be unrated.
lan-asks-draw = { $name } offers a draw.
lan-asks-rematch = { $name } would like to play again.
lan-asked = Waiting for an answer...
lan-declined = The answer was no.
lan-decline = Decline
lan-withdraw = Never mind
lan-no-help = Hints, analysis and lessons are off during a network game.
lan-leave-first = For that, first choose Network > Leave the room.
lan-locked = Only the host can change these, before the first move.
ask-leave = Leave the room?
ask-leave-body = This game is not over, and cannot go on afterwards. Both players keep it among their past games.
ask-leave-unheard = The link is down, so the other player may not have the result yet.
leave-yes = Leave
chat = Chat
chat-hint = Say something...
chat-send = Send
chat-phrases = Phrases
chat-speaker = { $name }:
phrase-hello = Hello!
phrase-good-move = Well played!
phrase-wait = Just a moment.
phrase-oops = Oops!
phrase-thanks = Thanks for the game.

## Xiangqi

game-xiangqi = Xiangqi 象棋
play-red = Play Red
setting-touch = Touched piece
touch-free = May be put back
touch-move = Must move
touch-must-move = Touch-move: the piece that you touched must move.
touch-must-capture = Touch-move: you touched the ringed piece, so you must capture it.
touch-no-undo = Under touch-move, a move is never taken back.
show-pictures = Pictures on the pieces
show-wxf = Moves in letters (C2=5)
show-piece-targets = Show where a piece can go
kind-xiangqi-engine = A UCCI or UCI engine
analyst-choose = Use an outside engine as the analyst...
analyst-dismiss = Stop using { $name }
analyst-failed = The analyst gave no answer. If it is an outside engine, choose another in the Learn menu.
analysis-done = Depth { $depth }
piece-general = general
piece-advisor = advisor
piece-elephant = elephant
piece-horse = horse
piece-chariot = chariot
piece-cannon = cannon
piece-soldier = soldier
piece-of = { $side } { $kind }
point-piece = { $point }, { $piece }
pieces-taken = { $side } has taken { $count }
guide-piece = Click or drag a { $side } piece.
guide-check = Check! { $side } must save the general.
guide-perpetual-check = { $side } must not keep checking: one more repetition loses.
guide-perpetual-chase = { $side } must not keep chasing that piece: one more repetition loses.
guide-no-capture = Moves left before a draw, unless something is captured: { $count }.
hint-arrow = The green arrow, { $move }, looks best.
refused-not-your-piece = First click a { $side } piece.
refused-own-piece = One of your own pieces stands there.
refused-hobbled = The horse's leg is blocked (蹩马腿) by the piece next to it.
refused-eye = The elephant's eye is blocked (塞象眼) by the piece in between.
refused-obstructed = Another piece is in the way.
refused-screen = A cannon captures only by jumping exactly one piece.
refused-river = An elephant cannot cross the river.
refused-palace = The general and the advisors stay in the palace.
refused-facing = The two generals may not face each other on an open file.
refused-still-check = Your general would still be in check.
refused-into-check = That would put your general in check.
reason-checkmate = { $side } is checkmated.
reason-perpetual-check = { $side } checked again and again, which loses.
reason-perpetual-chase = { $side } chased one piece again and again, which loses.
reason-no-capture = Sixty moves each without a capture.
reason-no-attackers = Neither side has a piece that can attack.
editor-guide-pieces = Pick a piece above, and click where it goes. Click a piece to take it off, or drag it.
editor-reset = All pieces
setup-missing = The { $piece } is missing.
setup-too-many = There cannot be another { $piece }.
setup-misplaced = A { $piece } can never stand there.
setup-check = { $side } is in check, so it must be that side's move.
save-pgn = Save as PGN...
kind-pgn = PGN games
games-in-file = { $count } games: click one to open it
illegal-notation = it is not written like 炮二平五, C2=5 or h2e2
illegal-ambiguous = more than one piece could make it
illegal-no-such-piece = { $side } is to move, and has no piece that it fits
cause-in-game = in game { $number }, { $cause }
cause-foreign = it is in the { $format } format, which cannot be read here. Open it in the program that made it, and export it as PGN
fen-ranks = a FEN has 10 rows, and this has { $count }
fen-row = row { $number } of the FEN does not come to 9 points
fen-fields = the FEN's board must be followed by w or b
xq-title = How to play Xiangqi
xq-goal = Red starts. Take turns to move one piece, and capture by landing on an enemy. Trap the other general, and you win.
xq-general = General 帥 將
way-general = The general takes one step along a line, inside the palace.
xq-advisor = Advisor 仕 士
way-advisor = An advisor takes one diagonal step, inside the palace.
xq-elephant = Elephant 相 象
way-elephant = An elephant takes two diagonal steps. It cannot jump, or cross the river.
xq-horse = Horse 馬
way-horse = A horse takes one step along a line and one diagonally outward. It cannot jump.
xq-chariot = Chariot 車
way-chariot = A chariot goes any distance along a line.
xq-cannon = Cannon 炮 砲
way-cannon = A cannon moves like a chariot, but captures by jumping exactly one piece.
xq-soldier = Soldier 兵 卒
way-soldier = A soldier steps forward. Past the river it may also step sideways, but never back.
xq-check = Check and mate
xq-check-text = An attacked general must be saved at once. A player with no legal move loses, in check or not.
xq-facing = The two generals may never face each other on a file with nothing between them.
xq-repetition = When a position comes up a third time, a side that checked on every move loses. So does one that chased an unprotected piece on every move. Any other repetition is a draw.
xq-draws = It is also a draw after sixty moves each without a capture, or when no attacking piece is left.
xq-controls = Click a piece and then a point, or drag the piece. The Display menu can put pictures on the pieces.
window-title-xiangqi = { $moves ->
        [0] Xiangqi 象棋
       *[other] Xiangqi 象棋 - move { $moves }
    }
move-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
no-comment = No comment here. Step through the moves to read the others.

## Dou Dizhu

game-doudizhu = Dou Dizhu for four 四人斗地主
setting-computers = Computers
computers-level = Computers: { $level }
setting-scoring = Scoring
scoring-stakes = Stakes
scoring-points = Match points
setting-deals = Series
deals-four = 4 deals
deals-eight = 8 deals
deals-endless = No end
seat-me = You
seat-right = Right
seat-across = Across
seat-left = Left
seat-stood-in = Away: a computer plays
role-landlord = Landlord
role-farmer = Farmer
card-small-joker = small joker
card-big-joker = big joker
card-diamonds = { $rank } of diamonds
card-clubs = { $rank } of clubs
card-hearts = { $rank } of hearts
card-spades = { $rank } of spades
play-single = single
play-pair = pair
play-triple = triple
play-triple-with-pair = triple-plus-pair
play-straight = straight
play-pair-run = run of pairs
play-triple-run = run of triples
play-aeroplane = aeroplane
play-bomb = bomb
play-king-bomb = king bomb
play-of = { $kind } ({ $count } cards)
deal-stake =
    Bid { $bid }
    Multiplier ×{ $multiplier }
kept-cards = Kept cards: { $cards }
open-hand = { $name } holds { $cards }
cards-left = { $seat }, cards left: { $count }
bid-one = Bid 1
bid-two = Bid 2
bid-three = Bid 3
bid-made = Bid { $bid }
no-bid = No bid
pass = Pass
play-cards = Play
next-deal = Next deal
new-series = New series
menu-deals = Records
replay-deal = Replay with open cards
replay-place = Replay: { $ply } of { $count }
start-with-computers = Fill with computers
guide-start-bidding = A computer bids first. Click Start when you are ready.
guide-bid = Bid to be the landlord, if your hand is strong: many bombs, jokers and 2s.
guide-lead = Your lead. Pick any play, then click Play.
guide-follow = To beat: { $play }. Play higher, or pass.
guide-partner = That { $play } is your partner's. You may pass.
guide-stuck = You have nothing that beats it.
guide-waiting = Waiting for { $name }...
guide-waiting-for-a-bid = Waiting for { $name } to bid...
hint-pass = Best to pass: your partner is on top. Hint again shows what would beat it.
guide-picked = Picked: { $play }.
refused-no-play = Those cards make no play. Help > Rules shows them all.
refused-other-kind = Only a higher { $play }, or a bomb, beats a { $play }.
refused-too-low = Not high enough: that { $play } starts at { $rank }.
refused-weak-bomb = Only a longer bomb, or one as long and above { $rank }, beats that { $play }.
refused-king-bomb = Nothing beats the king bomb.
refused-must-lead = It is your lead, so you must play.
refused-low-bid = A bid must be higher than the last.
refused-bid-first = The bidding comes first.
result-landlord = The landlord wins
result-farmers = The farmers win
deal-unfinished = Not played out
result-no-bid = Nobody bid
times = × { $factor } ({ $cause })
times-bomb = bomb of { $count }
times-spring = no farmer played
times-counter-spring = the landlord played once
reckoning-stakes = Stake: bid { $bid }{ $factors }.
reckoning-landlord = The landlord wins 3 × { $stake }, and each farmer loses { $stake }.
reckoning-farmers = The landlord loses 3 × { $stake }, and each farmer wins { $stake }.
reckoning-product = { $factors } = { $stake }
reckoning-points = 10 points for each winner, and 3 for each loser.
series-over = Series winner: { $name }
series-broken-up = After three deals with no bid, the table breaks up.
waiting-for-the-others = Waiting for the others...
ready-for-the-next = { $name } is ready for the next deal.
ask-new-series = This series is not over. Its scores will be lost.
keep-playing-cards = Keep playing
ask-leave-table = You are the host, so this ends the series for everyone.
ask-leave-seat = A computer will take your seat, and you cannot have it back.
dd-title = How to play Dou Dizhu for four
dd-goal = One landlord plays against three farmers. The side of whoever first runs out of cards wins.
dd-deal = Two decks: 25 cards each, and 8 kept back. Each player in turn passes or bids 1, 2 or 3, higher than before. The highest bidder is the landlord, takes the 8 cards and leads. If nobody bids, the cards are dealt again.
dd-turns = In turn, beat the last play or pass. After three passes the last player leads anew. From low to high: 3 to 10, J, Q, K, A, 2, small joker (☆S), big joker (★B). Suits do not count.
dd-single = Any card.
dd-pair = A small and a big joker are no pair.
dd-triple = Three of a rank.
dd-triple-with-pair = A triple cannot take a single.
dd-straight = Five or more in a row. No run holds a 2 or a joker.
dd-pair-run = Three or more pairs in a row.
dd-triple-run = Two or more triples in a row.
dd-aeroplane = A run of triples, with a different pair for each.
dd-bomb = Four to eight of a rank. It beats all but bombs.
dd-king-bomb = All four jokers. It beats everything.
dd-beating = A play beats a lower one of the same kind and length; attached pairs do not count. Between bombs more cards win, and then the higher rank.
dd-stakes = The stake is the bid, doubled for each bomb of six or seven, and tripled for each of eight or the king bomb. It is doubled if no farmer gets to play, or if the landlord plays only once and loses. The landlord wins or loses three stakes, and each farmer one.
dd-points = With match points instead, each winner gets 10 and each loser 3.
dd-controls = Click cards or sweep across them, then click Play or right-click. Or type their ranks and press Enter. P passes, and H gives a hint.
deal-number = { $count ->
        [0] Deal { $number }
       *[other] Deal { $number } of { $count }
    }
