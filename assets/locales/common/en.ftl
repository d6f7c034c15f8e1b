no-window =
    Shiziqi could not open its window.

    Restart the computer and try again. If that does not help, update the graphics driver, or sit at the computer itself instead of using a remote desktop.

    Cause: { $cause }
    The details are in { $file }
no-window-linux =
    Shiziqi could not open its window.

    Start it from a desktop, and check that these packages are installed:
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0

    Cause: { $cause }
    The details are in { $file }
crashed =
    Sorry, something went wrong and Shiziqi has to close.

    Your game is saved. Start Shiziqi again to pick up where you left off.

    If you report the problem, please send this file:
    { $file }
close = Close
got-it = Got it
cancel = Cancel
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
choose-engine = Outside engine...
setting-colour = My colour
setting-role = My part
play-black = Play Black
play-white = Play White
play-red = Play Red
setting-board = Board
setting-clock = Clock
clock-minutes = { $minutes ->
        [0] No clock
        [one] 1 minute
       *[other] { $minutes } minutes
    }
clock-increment = { $minutes } min + { $seconds } s
clock-byoyomi = { $minutes } min + { $periods }×{ $seconds } s
clock-of-side = { $side }: { $clock }
clocks-more = More clocks
clocks-unequal = Unequal clocks
clocks-both = Both sides
clocks-note =
    + 2 s: each move adds two seconds.
    + 3×30 s: then 30 s a move (byo-yomi), which you may overrun twice.
    Unequal clocks are a handicap.
clock-adds = +{ $seconds } s a move
clock-then-byoyomi = then { $periods }×{ $seconds } s
clock-in-byoyomi = Byo-yomi ×{ $periods }
handicap = Handicap
handicap-on = Handicap: on
handicap-given = { $handicap }.
handicap-none = No handicap
handicap-game = Handicap game, unrated
take-handicap = Take extra stones
locked = Play has begun, so this is locked. Choose Restart to change it.
locked-short = Locked until you choose Restart.
flip = Flip board
mute = Mute
restart = Restart
menu-display = Display / 语言
language-system = System language
language-chinese = 简体中文
language-traditional = 繁體中文
language-english = English
show-coordinates = Show coordinates
menu-help = Help
menu-games = Games
rules = Rules
about = About

## The status panel

against-computer = Opponent: computer ({ $level })
against-stand-in = Master, standing in for Perfect
against-person = Opponent: another player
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
paused = Paused
go-on = Go on
guide-paused = The clock is stopped.
guide-repeated = This position has come up twice. A third time is a draw.
computer-stuck = The computer could not move. Click Start to let it try again. The details are in { $log }
draw-declined = The computer would rather play on: it thinks it can still win.
draw-too-early = The computer declines: it is too early for a draw.
draw-still-trying = The computer declines: there is plenty of play left, and it is trying to win.
draw-engine-declines = An outside engine cannot be offered a draw.
result-you = You win!
result-computer = The computer wins
result-side = { $side } wins!
result-draw = A draw
reason-blockade = { $side } has no move left.
reason-resigned = { $side } resigned.
reason-repetition = The same position came up three times.
reason-time = { $side } ran out of time.
reason-stated = As given in the record.
reason-agreed = Both sides agreed.
reason-engine-absent = The engine could not be started for this game, and forfeits.
reason-engine-crashed = The engine crashed, and forfeits.
reason-engine-hung = The engine did not answer in time, and forfeits.
reason-engine-illegal = The engine gave no legal move, and forfeits.
engine-said = Its last output: "{ $text }"
engine-arguments = Start the engine with
engine-arguments-body = Many engines need arguments, such as where their network is. Change these if its manual asks for others. Put a path that has spaces in quotation marks.
engine-arguments-unclosed = A quotation mark is not closed.
engine-arguments-missing = There is no file { $file }, so the engine may not start.
engine-arguments-use = Use this engine
refused-taken = That point is taken.
ask-drop-pairing = Give up the meet's game?
ask-drop-pairing-body = This game is part of the school meet, and is not over. It will have no result. Ask the teacher first.
drop-pairing-yes = Give it up
no-help-in-meet = Hints and taking back moves are off in a game of the school meet.
touch-no-undo = Under touch-move, a move is never taken back.

## Questions

keep-playing = Keep playing
ask-restart = Start a new game?
ask-restart-body = This game is not over. It will be kept in Past games.
restart-yes = New game
ask-resign = Resign this game?
ask-resign-body = { $side } will lose.
resign-yes = Yes, resign
ask-draw = { $side } offers a draw
ask-draw-body = Does the other player agree?
draw-yes = Agree

## The answer book, which is the solver's table

menu-learn = Learn
table-needed = The coach is not ready yet. Choose Learn > Get the coach ready.
table-coming = The coach is getting ready. Just a moment!
delete-yes = Delete

## The coach

hint = Hint
hint-idea = Look at what the other side's last move did, and at what you could do next.
hint-more = For more help, press Hint again.
hint-piece = Move the one in the ring.
hint-stones = Look at the ones in the rings.
hint-marked = Play the move marked on the board.
show-me = Show me
show-me-stop = Stop
show-me-played = What was played
show-me-better = The better way
why = Why?
why-menu = Ask the coach why
why-lost = Why did I lose it?
why-played = Move { $number }: { $side } played { $move }
why-tried = Move { $number }: if { $side } plays { $move }
why-prompt = Make any move for { $side }, and I will tell you what it does.
why-try = Try another
why-numbers = Numbers
why-no-numbers = No numbers
why-better = Better: { $move }.
why-value = With best play on both sides, { $side } { $value }.
story = The story of this game
story-open = What happened?
story-place = Move { $move } (moment { $number } of { $count })
story-next = Next
story-again = From the start
story-retry = Play from here
story-turn = Where it turned
story-turn-own = You were doing well until this move.
story-turn-other = Here { $side } slipped, and you made the most of it.
story-slip = Watch out here
story-slip-text = After this move, you could lose a stone.
story-chance = A missed chance
story-chance-text = Here you could have won a stone.
story-pride = Be proud of this
story-pride-text = Look at this move of yours.
story-puzzle = It is now in My mistakes, on the path's map, and will come back tomorrow.
story-none = You missed nothing you could have spotted. A careful game!
story-none-lost = You missed nothing you could have spotted. Shall we play again?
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
ask-losing-body = You have a better move.
losing-yes = Play it anyway
think-again = Think again

## Review

review = Review
review-game = Review the finished game
review-place = Review: after move { $number } of { $count }
review-lost-win = { $side } missed a win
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
graph-even = Even
review-stone =
    Played (?): { $played }. { $after }
    Better: { $better }. { $before }
review-round = Review: round { $number } of { $count }
review-looking = Looking at position { $found } of { $count }...
review-confirming = Taking a deeper look at the doubtful moves...
review-stopped = Stopped after { $found } of { $count } positions
review-unconfirmed = Stopped before the deeper look
review-accuracy = Accuracy: { $first } · { $second }
review-stop = Stop
review-go-on = Go on
review-again = Review again
review-study = Study it
review-mistakes = { $count ->
        [one] { $side }: 1 mistake
       *[other] { $side }: { $count } mistakes
    }
review-mistakes-so-far = { $side }: { $count } so far
review-better = better: { $moves }
review-lost-ground = { $side } went wrong

## Setting up and analysing a position

editor = Set up a position
editor-not-yet = Not playable yet
editor-turn = { $side } to move
editor-clear = Clear
analyse = Analyse
play-it-out = Play it out
analyse-here = Study this position
prospect-forced = { $side } can force a win within { $number }.
prospect-ahead = { $side } is ahead ({ $number }%).
prospect-even = The game is about even.
lead-exact = Exact: with best play { $side } wins by { $points }.
lead-none-exact = Exact: with best play this is a draw.
lead-estimated = { $side } should win by about { $points }.
estimate = Estimate
territory-lead = { $side } is about { $points } points ahead, with the komi.
territory-even = With the komi, the score is about level.
territory-guide = A square shows who is likely to get that point.
analyst-choose = Use an outside engine as the analyst...
analyst-dismiss = Stop using { $name }
analyst-failed = The analyst gave no answer. If it is an outside engine, choose another in the Learn menu.
position-blocked = { $side } is to move, but has no move.
editor-brush = Add { $side }
editor-mirror = Mirror

## The study board

study = Study
back-to-study = Back to study
my-studies = My studies...
study-play = Play from here
practise = Practise
study-details = Details
study-edit = Set up
study-promote = Make this the main line
study-move-up = Move this variation up
study-move-down = Move this variation down
study-delete-move = Delete this move and what follows
study-undo = Undo the last edit
study-redo = Redo the edit
study-fold = Fold this variation
study-unfold = Unfold this variation
sign-brilliant = Brilliant move
sign-good = Good move
sign-interesting = Interesting move
sign-dubious = Dubious move
sign-mistake = Mistake
sign-blunder = Blunder
tool-move = Play moves
tool-arrow = Draw arrows
tool-circle = Draw circles
tool-letter = Write letters
tool-arrow-guide = Drag from one point to another. Do it again to erase the arrow.
tool-mark-guide = Click a point to mark it, and again to erase the mark.
study-arrow = An arrow ends here
study-circle = Circled
study-label = Marked { $text }
study-note = Note
study-note-start = Write a note on the starting position
study-note-move = Write a note on this move
study-details-title = Names, event and result
study-details-keep = Keep
study-delete = Delete the study...
ask-delete-study = Delete this study?
ask-delete-study-body = Its variations and notes cannot be brought back. The game or file that it came from stays as it is.
study-delete-yes = Delete it
tag-title = Title
tag-event = Event
tag-round = Round
tag-date = Date
tag-site = Place
tag-result = Result
tag-name-of = { $side }'s name
result-unknown = No result
lines-off = Off
lines-count = { $count ->
        [0] Show no lines
       *[other] Show the best { $count } lines
    }
lines-exact = exact
lines-depth = { $depth } ply
lines-add = Add line { $rank } to the tree
lines-move = Line { $rank }, move { $number }: { $move }
lines-preview = You are looking at a line. Press + to keep it, or Esc to go back.
lines-preview-note = This line is not in the tree yet.
win-find = Find a forced win
win-stop = Stop looking
win-hide = Hide the win
win-looking = Still looking...
win-ended = It looked no further.
win-steps = Step through it with the arrows, or press + to keep it.
lines-resting = The analysis is off.
remark-blank-board = The board is empty: this record is only text.
remark-flaw = This diagram breaks the rules, so it can be read but not played: { $cause }.
remark-no-moves = This record is a position with no moves.
remark-main-line-cut = The main line stops early: { $cause }.
remark-variation-cut = A variation stops early: { $cause }.
remark-irregular = An illegal move is kept as written: { $cause }.
result-won = { $side } won
result-drawn = Draw
study-turn = { $side } to move
study-own-copy = This is your own copy, with your edits. The file is unchanged.
ask-play-from = Start a new game from here?
ask-play-from-body = The game you were playing is not over. It will be kept in Past games.
play-from-yes = Start it

## Practising a study

practice = Practice
practice-guide = You are { $side }. Play the move from the study.
practice-right = Right!
practice-unknown = That move is not in the study. Try again.
practice-marked-bad = The study marks that move as bad. Try again.
practice-shown = Play the move marked in green.
practice-show = Show me
practice-next = Next line
practice-again = Once more
practice-change-sides = Change sides
practice-line-done = End of the line
practice-all-done = Every line done!
practice-tally = You found { $right } of { $count } at the first try.

## The path

tutorial-offer = New? Learn in two minutes
path = The path
path-map = Map
path-start = Start the first lesson
path-go-on = Keep learning
path-next = Next is lesson { $number }: { $title }.
path-finished = You have finished every lesson! Now try the puzzles.
path-mistakes = My mistakes ({ $count })
path-due = { $count ->
        [one] A puzzle from one of your own games is waiting.
       *[other] { $count } puzzles from your own games are waiting.
    }
path-unclaimed = A guest has earned ★ { $count } on this computer. Was that you, before you had a name here?
path-claim = Yes, they are mine
path-stop = Lesson { $number }: { $title }. Stars: { $stars }
lesson-number = Lesson { $number }, page { $page } of { $pages }
lesson-watch = Watch
lesson-your-turn = You are { $side }
lesson-right = That's right!
lesson-done = Done! { $stars }
lesson-more-stars = For three stars, finish with no hints and no wrong moves.
lesson-next-page = Next
lesson-next = Next lesson
lesson-finish = Now play a game

## Puzzles

puzzle-list-guide = The easiest come first. Pick a number, or let the coach choose.
puzzles = Puzzles
puzzle-list = All puzzles
puzzle-number = Puzzle { $number }
puzzle-tally = You have solved { $solved } of { $count }.
puzzle-goal = Win in { $moves }
puzzle-win-game = Win the game
puzzle-going-well = Right so far. Keep going.
puzzle-solved = Solved!
puzzle-failed = Not quite
puzzle-solved-body = Well done! This idea is called "{ $idea }".
    { $count ->
        [one] That is your first puzzle this time.
       *[other] That makes { $count } puzzles this time.
    }
puzzle-gain = Win a stone in { $moves }
puzzle-gain-task = You are { $side }. Take a stone, and do not let them take one back.
puzzle-save = Stay safe
puzzle-save-task = You are { $side }, and in danger. Find a move that keeps you safe.
puzzle-think-again = Think again
puzzle-not-that = That is not the move. Look again, or ask for a hint.
escape-win = Watch the board: { $side } gets away, and there is no time left to win.
escape-no-win = This move does not win. Watch the board: { $side } plays on.
escape-game = Now you cannot win. Watch { $side }'s best reply.
escape-gain = Watch the board: { $side } gets away, and there is no time left to win a stone.
escape-no-gain = Nothing is taken, and { $side } plays on. Where can two of yours and one of { $side }'s touch in a row?
puzzle-next = Next puzzle
puzzle-skip = Another one
puzzle-daily = Puzzle of the day
puzzle-own = From one of your own games
puzzle-own-task = You are { $side }. Last time your move here put a stone in danger. Find a safe one this time.
puzzle-grade = Difficulty { $grade } of 20
puzzle-learnt = Right at the first try! This one will not come back.
puzzle-comes-back = Good. It will come back on another day, until you get it right at the first try.
puzzle-every-idea = Every idea
puzzle-practise = Practise these
try-again = Try again

## For teachers

teacher = For teachers
teacher-title = For teachers: { $game }
teacher-pupils = Pupils' progress
teacher-sheet = Puzzle sheet
teacher-step = Step
teacher-lessons = Lessons done
teacher-stars = Stars
teacher-next-lesson = Next lesson
teacher-solved = Puzzles solved
teacher-first-try = Right at first try
teacher-mistakes = Mistakes to redo
teacher-last-day = Last practised
teacher-all-done = All done
teacher-note = Step is playing strength, from 1 to 20, based on games against the computer. Mistakes to redo come from the pupil's own games. Click a heading to sort.
teacher-no-pupils = No pupil has a name yet, so all count as one guest. Add each in Records > Players and ratings, and have them choose their name there before they begin.
teacher-not-read = { $name }: { $file } could not be read in full ({ $cause }).
teacher-set-aside = it was damaged, and has been put aside
sheet-about = An A4 sheet to print, with six puzzles a page and the answers on a page of their own. Each sheet gets a fresh pick of puzzles.
sheet-idea = Idea
sheet-grades = Difficulty
sheet-easiest = Easiest
sheet-hardest = Hardest
sheet-grades-known = These puzzles run from { $easiest } to { $hardest }.
sheet-count = How many
sheet-enough = Matching puzzles: { $count }.
sheet-too-few = The sheet will have only { $count }. For more, widen the difficulty or choose another idea.
sheet-none = No puzzles match. Widen the difficulty, or choose another idea.
sheet-save = Save as PDF...
sheet-making = Making the sheet...
sheet-saved = Saved as { $file }. Open it there to print it.
kind-pdf = PDF files
instead-of-sheet = The pupils can still solve the puzzles on the screen.
sheet-title = { $game } puzzles
sheet-contents = { $idea } · difficulty { $grades }
sheet-mixed = Mixed puzzles
sheet-name = Name
sheet-date = Date
sheet-headline = { $side } to move. { $goal }.
sheet-answer = Answer
sheet-answers = Answers
sheet-answers-note = After (1), (2) and so on come the pupil's move and the best reply. A pupil may find another way that works as well.
sheet-or = or

## Records

history-search-short = Search
history-empty = No games yet. Play one to its end, and you will find it here.
history-play = Go and play
history-none-found = No game has all of those words. Try fewer.
menu-records = Records
move-list = Move list
list-start = Start of game
step-first = First
step-last = Last
autoplay = Autoplay
autoplay-stop = Stop autoplay
viewing = { $number ->
        [0] You are looking at the start of the game.
       *[other] You are looking at the board after move { $number }.
    }
open = Open...
save = Save...
export = Export picture...
copy-position = Copy position
copy-moves = Copy moves
paste = Paste a position or moves
copied = Copied.
saved = Saved.
kind-game = Saved games
kind-picture = PNG pictures
ask-open = Open the other game?
ask-open-body = The game on the board is not over. It will be kept in Past games.
open-yes = Open it
ask-replace = Replace the file?
ask-replace-body = { $file } already exists. Replacing it will erase what is in it.
replace-yes = Replace it
not-opened = That could not be opened
not-saved = That could not be saved
file-dialog-failed = Files cannot be chosen
file-dialog-failed-body =
    The window for choosing a file did not work: { $cause }.

    { $advice }
cause-no-file-dialog = this computer has none. Installing the package zenity adds one
cause-closed-at-once = it closed at once, and the system gave no reason
instead-of-open = You can drag the file onto the board, or copy its text and paste it from the Records menu.
instead-of-save = Your game is still saved at every move. To send it to someone, copy the moves from the Records menu.
instead-of-picture = You can take a screenshot instead.
instead-of-engine = You can still play and analyse with the game's own computer player.
this-text = This text
complaint = { $source }: { $cause }
cause-unknown-game = it is a record of "{ $name }", a game that this version does not have
cause-at-line = line { $line }: { $cause }
cause-misnumbered = a move is missing or extra before the number { $number }
cause-stray-move = "{ $text }" looks like a move, but is mistyped or stands among other text
cause-no-game = it has no position or moves
cause-unknown-rule = it was played under "{ $name }", a rule setting that this game does not have
cause-nonsense = it describes an impossible game
cause-too-long = it has more than { $most } moves
cause-too-many = it holds more than { $most } games
cause-move = move { $number }, "{ $text }", cannot be played: { $reason }
illegal-over = the game is already over
illegal-off-board = { $point } is not on this board
illegal-occupied = { $point } is taken
history = Past games...
history-title = Past games
history-search = Search by name, date, result or move
history-reading = Reading...
history-tally = { $found } of { $count }
history-players = { $first } v { $second }
history-computer = Computer ({ $level })
history-won = { $name } won
history-unfinished = Unfinished
games-in-file = { $count ->
        [one] 1 game: click it to open it
       *[other] { $count } games: click one to open it
    }
games-not-read = { $count ->
        [one] 1 game in the file could not be read:
       *[other] { $count } games in the file could not be read:
    }
game-not-read = Game { $number }, { $cause }
and-more = and { $count } more
move-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
no-comment = No comment here. Step through the moves to read the others.
viewing-round = { $number ->
        [0] You are looking at the start of the game.
       *[other] You are looking at the board in round { $number }.
    }
round-count = { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
open-folder = Open folder...
back-to-list = Back to the list of games...
save-as = Save as { $format }...
copy-as = Copy as { $format }
kind-folder = A folder of games
kind-format = { $format } games
open-part = Open the moves before it
studies-title = { $count ->
        [one] My studies: 1
       *[other] My studies: { $count }
    }
no-studies = No studies yet
no-studies-body = Choose Learn > Study this position, and try a move or write a note. It is saved automatically.
list-search = Player, event or date
list-any-result = Any result
list-result-filter = Result to list
list-position = With this position
list-position-note = Lists only the games that reach the position on the board, in any variation.
list-searching = Searching...
list-rounds = Rounds
list-moves = Moves
list-sort = Sort by { $column }
list-other-files = { $count ->
        [one] 1 file of another kind was left out.
       *[other] { $count } files of other kinds were left out.
    }
file-not-read = { $file }: { $cause }
ask-lose = { $format } cannot hold everything
ask-lose-body = This would be left out or changed:
    { $losses }
    Records > Save keeps everything.
lose-yes = Go ahead
loss-tags = these details: { $tags }
loss-rule = the rule set
loss-variations = variations
loss-comments = notes, or some of their characters
loss-signs = signs such as ! and ?
loss-marks = arrows, circles or letters
loss-result = the result
loss-start = the starting position or the opening rule
files-not-read = Could not be read: { $count }

## Steps, and the characters who play them

level-step = Step { $step }
level-near-step = { $level } ≈ step { $step }
level-above-steps = { $level } is above 20
match-me = Match me
match-me-note = Picks an opponent of your own strength before each game.
steps = Steps 1–20
steps-chosen = Step { $step } is chosen
your-match = your match
near-step = ≈ step { $step }
remark-draws = A draw. Thanks for the game!
show-remarks = Opponent's remarks
seat-with-step = { $name } (step { $step })
matched-with-help = With help, only a loss moves your step
ask-unrated-matched-body = After an undo, the coach's help or the editor, a win will not raise your step. A loss will still count.
step-stays = Your step stays at { $step }
step-change = Your step: { $before } → { $after }
step-rose = Next you play step { $step }.
step-fell = The next game will be a little easier.
step-reached = Step { $step }!
step-best = Your highest step yet.
step-meets = Your new opponent: { $name }.
step-standing = Step { $step }, after { $count ->
        [one] 1 game
       *[other] { $count } games
    }
step-graph = The step after each game
standing-note = Your step comes from games against the computer, and your points from games against people.
standing-step = Step
standing-points = Points: { $rating }
ask-forfeit-body = This is a rated game, and its opening is over. If you give it up, { $side } loses it.
ask-forfeit-step-body = This game counts for your step, and its opening is over. If you give it up, it counts as a loss.
forfeit-restart = Resign and start again
forfeit-open = Resign and open
forfeit-leave = Resign and leave
character = { $who ->
        [child] Doudou
        [boy] Huzi
        [pupil] Xiaomei
        [farmer] Uncle Dashan
        [teacher] Teacher Lin
        [granny] Granny Wang
        [master] Old Master Shi
       *[sage] The Stone Sage
    }
remark-greets = { $who ->
        [child] Let's play! I just learned.
        [boy] Bet you can't beat me!
        [pupil] Homework's done. Ready?
        [farmer] Time for a game in the shade.
        [teacher] Take your time, and think.
        [granny] Come and sit by me, dear.
        [master] Please, take a seat.
       *[sage] I have waited a long time.
    }
remark-takes = { $who ->
        [child] I got one!
        [boy] Ha, that one's mine!
        [pupil] I'll take that, thank you.
        [farmer] One for the basket.
        [teacher] Did you see how that worked?
        [granny] Granny's eyes are still sharp.
        [master] One leaf falls.
       *[sage] It was meant to be.
    }
remark-taken = { $who ->
        [child] Oh! Where did it go?
        [boy] Hey, I needed that!
        [pupil] Oh, there goes one.
        [farmer] Ho! Quick hands.
        [teacher] You were paying attention.
        [granny] Well, look at you!
        [master] So, you take it.
       *[sage] One fewer. I see.
    }
remark-muses = { $who ->
        [child] This is fun!
        [boy] Your go, your go!
        [pupil] Let me see...
        [farmer] No hurry. The wheat can wait.
        [teacher] What is your plan?
        [granny] I played this as a girl.
        [master] Look at the whole board.
       *[sage] Stones are patient.
    }
remark-wins = { $who ->
        [child] I won! Shall we play again?
        [boy] That was fun. Again?
        [pupil] Good game. One more?
        [farmer] My luck today. Another?
        [teacher] We learn from games like this.
        [granny] There, there. Try me again.
        [master] I lost many before I won one.
       *[sage] No shame in losing to a stone.
    }
remark-loses = { $who ->
        [child] Wow, you're good!
        [boy] You got me! Rematch!
        [pupil] Well played! Teach me that.
        [farmer] Fairly won, my friend.
        [teacher] Full marks!
        [granny] How you have grown!
        [master] I have learned something today.
       *[sage] Remarkable.
    }

## Players and ratings

players-your-picture = Your picture
players-second-note = Who plays you when two people share this screen.
players-play-as = Play as { $name }
players-more = Add or choose a player
players-no-games = Finish a game against the computer, and your progress will be drawn here.
players-picture = { $animal ->
        [panda] Panda
        [tiger] Tiger
        [rabbit] Rabbit
        [frog] Frog
        [pig] Pig
        [chick] Chick
        [monkey] Monkey
        [cat] Cat
        [dog] Dog
       *[bear] Bear
    }
guest = Guest
players = Players and ratings...
players-title = Players and ratings
players-me = Who is playing?
players-second = Second player
players-name = Name
players-add = Add player
players-rename = Rename
players-remove = Remove
players-note = If you change player during a game, it applies from the next game. In a game for one, each player has their own.
players-guest = Add your name to get your own picture, stars and progress. Guests share theirs.
name-empty = Type a name first.
name-too-long = A name can have at most { $most } characters.
name-taken = Another player has that name.
name-reserved = That is the name of the guest or of a computer level. Please choose another.
name-of-person = { $name } (player)
players-bring-back = Bring back
ask-restore = Bring the players back?
ask-restore-body = The list of players is lost, but the past games still name { $names }. They can come back with their ratings.
restore-yes = Bring them back
restore-no = No, thanks
ask-remove = Remove { $name }?
ask-remove-body = Their games stay in Past games, so you can bring the player and the rating back later.
standing = { $rating } points, after { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }
standing-graph = The points after each game
standing-won = Won
standing-drawn = Drew
standing-lost = Lost
seat-named = { $name } ({ $rating })
rated = Rated game
unrated = Unrated game
unrated-uneven = Unrated: the ratings are too far apart
rating-change = Points: { $changes }
step-up = You are ready for step { $step }!
editor-unrated = A game from here is unrated
ask-unrated = Play on unrated?
ask-unrated-body = After an undo, the coach's help or the editor, this game will not change anyone's rating.
unrated-yes = Go on unrated
stay-rated = Stay rated

## For screen readers

point-empty = { $point }, empty
point-black = { $point }, black stone
point-white = { $point }, white stone
point-target = { $point }, move here
lamp-lit = { $side }'s lamp, lit
lamp-dark = { $side }'s lamp, dark
stones-left = { $side }'s stones: { $count }

## Files

file-set-aside = A damaged file was kept as { $file } ({ $cause }). The game has started without it.
file-left-alone = { $file } cannot be used ({ $cause }). It is left as it is, and changes will not be saved there.
file-not-saved = { $file } could not be saved ({ $cause }). You can still play.
file-game-waits = A game could not be added to { $file } ({ $cause }). It is safe in a file of its own, and will be added later.
file-skipped = { $count ->
        [one] A line of { $file } was skipped ({ $cause }).
       *[other] { $count } lines were skipped, the first in { $file } ({ $cause }).
    } Nothing has been removed.
file-partly-used = Part of { $file } was not used ({ $cause }). It stays in the file, and the rest applies.
file-table = The answer book in { $file } could not be changed ({ $cause }). You can still play.
cause-forbidden = access is not allowed
cause-disk-full = the disk is full
cause-not-found = there is no such file or folder
cause-folder = it is a folder
cause-too-large = it is larger than { $most } MB
cause-not-text = it is not a text file
cause-too-deep = its brackets are nested more than { $most } deep
cause-brackets = its brackets do not match, so part of it may be missing
cause-foreign = it is in the { $format } format, which cannot be read here. Open it in the program that made it, and save it in another format
cause-malformed = line { $line } cannot be understood
cause-not-understood = "{ $name }" in line { $line } is not understood, and may be from a later version of this game
cause-newer = it is from a newer version of this game
cause-other = the system says: { $detail }
cause-damaged = it is not a valid { $format } file
cause-cut-short = the file is cut short
cause-extra-bytes = there is extra data after the last move
cause-old-cbl = it is an old, compressed CBL library. Open it in CCBridge 象棋桥, and save it again
cause-no-room = { $format } cannot hold its starting position
cause-no-files = it holds no files of this game
cause-too-many-files = it holds more than { $most } files

## About

origin = Where Shiziqi comes from
origin-picture = A grid scratched in the earth, with pebbles against twigs
origin-ground = A game that costs nothing
origin-ground-text = In Shandong, a patch of ground was all that two people needed. They scratched five lines each way. One picked up five pebbles, the other snapped five twigs, and they sat down to play.
origin-names = One game, many names
origin-names-text = Many call it 五子棋, for its five stones a side, though it has nothing to do with five in a row. In Laiyang it is 走五子, "walking five stones". Others name it after its capture: 二吃一, "two eat one".
origin-program = Pass it on
origin-program-text = Someone who had played it on the ground wrote a small Windows program, so that it would not be forgotten. This one keeps that program's yellow board and its lamps. Next time you are outdoors, draw the lines and teach someone.
about-title = About Shiziqi
about-version = Version { $version }
about-game = Shiziqi is a folk game from Shandong, scratched on the ground and played with pebbles and twigs. People there call it 五子棋, for its five stones a side.
about-program = This program rebuilds a small Windows one that was written to keep the game from being forgotten. It is free software under the MIT licence. The font is Noto Sans CJK, under the SIL Open Font License.
about-licences = Licences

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
lan-calling = Joining the room...
lan-pick-a-room = Pick a room first, or type its address.
lan-type-the-code = Type the room code first.
lan-bad-address = That is not an address. It should look like 192.168.1.20.
lan-wrong-code = That code is wrong. Look at the host's screen again.
lan-busy = Too many wrong codes. Please wait a moment.
lan-full = That room is full.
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
lan-waiting = The link to { $name } is down. The game and the clocks are paused.
lan-long-away = { $name } may have left for good. You can wait or leave: the game is kept.
lan-left = { $name } has left
lan-closed = The room has closed
lan-kept = Any moves are kept in Past games.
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
lan-leave-first = First choose Network > Leave the room.
lan-locked = Only the host can change these, before the first move.
lan-release-1 = The other program is older, so the clock is a plain one and no handicap can be chosen.
lan-release-1-settings = The other program is too old for these.
ask-leave = Leave the room?
ask-leave-body = This game is not over, and cannot go on afterwards. Both players keep it in Past games.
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

## The scene at the end of a game or a puzzle

moment-lost = Good try!
moment-lesson = Lesson done!
moment-first-try = Right first time, with no help.
moment-kept-trying = You kept at it, and got there.
moment-dismiss = Look at the board

## The gallery

gallery-title = Choose a game
gallery-new = Not played yet
gallery-played = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
gallery-solved = { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }
gallery-unfinished = Your game is waiting. Click to go on.
gallery-unfinished-other = { $name } has a game waiting.

## Look and sound

look = Text size, board and sound...
look-title = Text size, board and sound
look-text = Text size
look-board = Shiziqi's board
look-volume = Volume
look-motion = Reduce motion
look-motion-note = Pieces go straight to their places, and nothing blinks or flies about.
