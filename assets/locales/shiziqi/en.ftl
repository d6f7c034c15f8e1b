game-shiziqi = Shiziqi 石子棋
sheet-legend-shiziqi = Write a move as the point that the stone leaves and the point that it goes to, such as b2-b3. An x in the answers marks a stone that is taken.
window-title = { $moves ->
        [0] Shiziqi 石子棋
       *[other] Shiziqi 石子棋 - move { $moves }
    }

## Menus

setting-first = First move
black-first = Black first
white-first = White first
board-standard = Five stones (original)
board-small = Four stones (small)
show-targets = Show where a stone can go

## The status panel

guide-pick = Click or drag a { $side } stone.
guide-place = Now click an empty point next to it.
captured = { $side } captured { $count ->
        [one] a stone.
       *[other] two stones!
    }
refused-not-yours = First click a { $side } stone.
refused-occupied = That point is taken. Pick a stone again.
refused-one-step = A stone moves one step along a line. Pick a stone again.
draw-possible = 30 moves each without a capture. You can offer a draw, or play on.
without-corner = { $side } gives a corner stone
without-second = { $side } gives the second stone
without-middle = { $side } gives the middle stone
handicap-value = { $side } wins in { $moves } moves
handicap-best-play = These are the results with best play on both sides.
handicap-solved = With best play, { $side } wins from here in { $moves } moves.
reason-stones = { $side } has fewer than two stones.

## The answer book, which is the solver's table

table-stop = Click to stop.
table-build = Get the coach ready...
table-delete = Delete the answer book...
table-progress = Coach getting ready { $percent }%
table-short-of-disk = This computer's disk is nearly full: only { $megabytes } MB is free.
table-short-of-memory = This computer is short of memory: only { $megabytes } MB is free. Closing other programs may help.
table-was-deleted = The coach's answer book was deleted.
ask-build = Get the coach ready?
ask-build-body = To know the best move every time, the coach works out an answer book, just once. That needs 210 MB of disk, and 700 MB of memory for about 10 seconds, or longer on an old computer. You can play meanwhile.
build-yes = Get ready
not-now = Not now
ask-delete = Delete the answer book?
ask-delete-body = This frees 210 MB. The coach will ask before working it out again.

## Setting up a position

editor-guide = Click an empty point to add a stone. Click a stone to take it off.
position-too-many = { $side } has { $count } stones, but at most { $most } are allowed.
position-too-few = { $side } needs at least two stones.
position-ranks = A board has 4 or 5 rows, and this has { $count }.
position-rank = Row { $rank } must have one b, w or . for each point.
position-malformed = It is not written like wwwww/...../...../...../bbbbb b.

## Puzzles

puzzle-task = You are { $side }. Win by leaving the other side only one stone, or no move.

## Records

illegal-syntax = it is not written like c2-c3
illegal-not-own = { $side } is to move, and has no stone on { $point }
illegal-not-one-step = a stone moves one step along a line
illegal-capture = it does not capture { $point }
history-moves = { $size } stones a side, { $count ->
        [one] 1 move
       *[other] { $count } moves
    }

## For screen readers

point-captured = { $point }, captured stone
point-capturing-target = { $point }, move here to capture { $victims }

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
rule-double-text = One move can capture along a row and a column at once.
rule-blockade = Shut them in
rule-blockade-text = A player who has no move loses.
rule-draw = It is a draw when the same position comes up three times with the same player to move, or when both players agree.
rule-controls = Click a stone and then a point, or drag the stone. With the keyboard, use the arrows and Enter.
study-title-shiziqi = Shiziqi 石子棋 - study

## Boards

style-yellow = Yellow
style-earth = Earth and twigs
style-slab = Chalk on stone
style-wood = Wood

## The gallery

blurb-shiziqi = A Shandong pebble game: line up two of yours to take one.
