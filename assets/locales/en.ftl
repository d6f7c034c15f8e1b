app-name = Shiziqi 石子棋
window-title = { $moves ->
        [0] Shiziqi 石子棋
       *[other] Shiziqi 石子棋 - move { $moves }
    }
no-window = The window could not be opened: { $cause }
close = Close
got-it = Got it
cancel = Cancel
next = Next
back-to-game = Back to game
black = Black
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
locked = A stone has moved, so this is locked. Choose Restart to change it.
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
graph-black = Black wins
graph-draw = Draw
graph-white = White wins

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
kind-game = Shiziqi games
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
