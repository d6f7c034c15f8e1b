game-shiziqi = 石子棋
sheet-legend-shiziqi = 走法這樣寫：先寫棋子原來的位置，再寫走到的位置，例如 b2-b3。答案裡的 x 後面是被吃掉的棋子。
window-title = { $moves ->
        [0] 石子棋
       *[other] 石子棋 - 第 { $moves } 步
    }

## Menus

setting-first = 誰先走
black-first = 黑先
white-first = 白先
board-standard = 每方五顆（原版）
board-small = 每方四顆（小棋盤）
show-targets = 標出能走的位置

## The status panel

guide-pick = 點選或拖曳{ $side }的一顆棋子。
guide-place = 再點它旁邊的一個空位。
captured = { $side }吃掉了{ $count ->
        [1] 一顆棋子。
       *[other] 兩顆棋子！
    }
refused-not-yours = 請先點一顆{ $side }的棋子。
refused-occupied = 那裡已經有棋子了。請重新選一顆棋子。
refused-one-step = 只能沿著線走一步，不能斜著走，也不能跳。再點一次你的棋子。
draw-possible = 雙方各走了 30 步都沒有吃子。可以提和，也可以繼續下。
without-corner = { $side }讓角上的子
without-second = { $side }讓第二顆子
without-middle = { $side }讓中間的子
handicap-value = { $side } { $moves } 步獲勝
handicap-best-play = 以上是雙方都走最佳著法時的結果。
handicap-solved = 雙方都走最佳著法，{ $side } { $moves } 步獲勝。
reason-stones = { $side }的棋子不足兩顆。

## The answer book, which is the solver's table

table-stop = 按一下就停止。
table-build = 讓教練備課……
table-delete = 刪除答案庫……
table-progress = 教練正在備課 { $percent }%
table-short-of-disk = 這台電腦的磁碟快滿了，只剩 { $megabytes } MB。
table-short-of-memory = 這台電腦的記憶體不太夠，只剩 { $megabytes } MB。可以先關掉別的程式。
table-was-deleted = 教練的答案庫已經刪除了。
ask-build = 現在讓教練備課嗎？
ask-build-body = 教練要先算出一份答案庫，才知道每一步怎麼走最好。只需要算一次：會佔用 210 MB 磁碟空間，算的時候需要 700 MB 記憶體；新電腦約 10 秒，舊電腦會久一些。這段期間可以照常下棋。
build-yes = 開始備課
not-now = 下次再說
ask-delete = 要刪除答案庫嗎？
ask-delete-body = 可以釋放 210 MB 空間。以後教練要重新備課時，會先問你。

## Setting up a position

editor-guide = 點空位放上棋子，點棋子把它拿走。
position-too-many = { $side }有 { $count } 顆棋子，最多只能有 { $most } 顆。
position-too-few = { $side }至少要有兩顆棋子。
position-ranks = 棋盤應有 4 或 5 個橫列，這裡有 { $count } 列。
position-rank = 第 { $rank } 列的每個點都應寫成 b、w 或 . 。
position-malformed = 局面應該寫成 wwwww/...../...../...../bbbbb b 這樣。

## Puzzles

puzzle-task = 你是{ $side }。把對方吃到只剩一顆，或是讓他無路可走，你就贏了。

## Records

illegal-syntax = 著法應該寫成 c2-c3 這樣
illegal-not-own = 輪到{ $side }走，而 { $point } 上沒有這一方的棋子
illegal-not-one-step = 每次只能沿線走一步
illegal-capture = 這一步吃不到 { $point }
history-moves = 每方 { $size } 顆，{ $count } 步

## For screen readers

point-captured = { $point }，被吃的棋子
point-capturing-target = { $point }，走到這裡可吃 { $victims }

## Rules

rules-title = 石子棋怎麼玩
rule-goal = 雙方輪流走棋。把對方吃到只剩一顆或一顆不剩，你就贏了。
rule-move = 一次走一步
rule-move-text = 選一顆棋子，沿線向上下左右走到相鄰的空位。不能不走。
rule-capture = 二吃一
rule-capture-text = 走完一步，讓自己的兩顆和對方的一顆緊貼著排成「我、我、敵」，就吃掉對方那一顆。
rule-fourth = 有第四顆就不能吃
rule-fourth-text = 那條線上只要還有別的棋子，不管是誰的、離多遠，都不能吃。
rule-safe = 自己靠上去沒事
rule-safe-text = 只有剛走的那顆棋子能吃子。主動走到對方兩顆棋子旁邊，不會被吃。
rule-double = 一步吃兩顆
rule-double-text = 一步棋可以橫著吃一顆，同時直著吃一顆。
rule-blockade = 困住對方
rule-blockade-text = 輪到誰卻無路可走，誰就輸了。
rule-draw = 同一局面（輪到同一方走）出現三次，或是雙方同意，就是和棋。
rule-controls = 先點棋子再點空位，或是直接拖曳棋子。用鍵盤時，按方向鍵和 Enter 鍵。
study-title-shiziqi = 石子棋 - 打譜研究

## Boards

style-yellow = 經典黃
style-earth = 泥地和樹枝
style-slab = 石板和粉筆
style-wood = 木頭棋盤

## The gallery

blurb-shiziqi = 山東民間的石子遊戲：兩顆連成一排，吃掉對方一顆。
