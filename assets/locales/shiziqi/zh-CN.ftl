game-shiziqi = 石子棋
sheet-legend-shiziqi = 走法这样写：先写棋子原来的位置，再写走到的位置，比如 b2-b3。答案里的 x 后面是被吃掉的棋子。
window-title = { $moves ->
        [0] 石子棋
       *[other] 石子棋 - 第 { $moves } 步
    }

## Menus

setting-first = 谁先走
black-first = 黑先
white-first = 白先
board-standard = 每方五颗（原版）
board-small = 每方四颗（小棋盘）
show-targets = 标出能走的位置

## The status panel

guide-pick = 点击或拖动{ $side }的一颗棋子。
guide-place = 再点它旁边的一个空位。
captured = { $side }吃掉了{ $count ->
        [1] 一颗棋子。
       *[other] 两颗棋子！
    }
refused-not-yours = 请先点一颗{ $side }的棋子。
refused-occupied = 那里已经有棋子了。请重新选子。
refused-one-step = 只能沿着线走一步，不能斜着走，也不能跳。再点一次你的棋子。
draw-possible = 双方各走了 30 步都没有吃子。可以求和，也可以接着下。
without-corner = { $side }让角上的子
without-second = { $side }让第二颗子
without-middle = { $side }让中间的子
handicap-value = { $side } { $moves } 步获胜
handicap-best-play = 以上是双方都走最佳着法时的结果。
handicap-solved = 双方都走最佳着法，{ $side } { $moves } 步获胜。
reason-stones = { $side }的棋子不足两颗。

## The answer book, which is the solver's table

table-stop = 点一下就停止。
table-build = 让教练备课……
table-delete = 删除答案库……
table-progress = 教练正在备课 { $percent }%
table-short-of-disk = 这台电脑的磁盘快满了，只剩 { $megabytes } MB。
table-short-of-memory = 这台电脑的内存不太够，只剩 { $megabytes } MB。可以先关掉别的程序。
table-was-deleted = 教练的答案库已经删除了。
ask-build = 现在让教练备课吗？
ask-build-body = 教练要先算出一份答案库，才知道每一步怎么走最好。只需要算一次：占用 210 MB 磁盘，算的时候需要 700 MB 内存；新电脑约 10 秒，旧电脑会久一些。这期间可以照常下棋。
build-yes = 开始备课
not-now = 以后再说
ask-delete = 要删除答案库吗？
ask-delete-body = 可以腾出 210 MB 空间。以后教练要重新备课时，会先问你。

## Setting up a position

editor-guide = 点空位放上棋子，点棋子把它拿走。
position-too-many = { $side }有 { $count } 颗棋子，最多只能有 { $most } 颗。
position-too-few = { $side }至少要有两颗棋子。
position-ranks = 棋盘应有 4 行或 5 行，这里有 { $count } 行。
position-rank = 第 { $rank } 行的每个点都应写成 b、w 或 . 。
position-malformed = 局面应该写成 wwwww/...../...../...../bbbbb b 这样。

## Puzzles

puzzle-task = 你是{ $side }。把对方吃到只剩一颗，或者让他无路可走，你就赢了。

## Records

illegal-syntax = 着法应该写成 c2-c3 这样
illegal-not-own = 轮到{ $side }走，而 { $point } 上没有这一方的棋子
illegal-not-one-step = 每次只能沿线走一步
illegal-capture = 这一步吃不到 { $point }
history-moves = 每方 { $size } 颗，{ $count } 步

## For screen readers

point-captured = { $point }，被吃的棋子
point-capturing-target = { $point }，走到这里可吃 { $victims }

## Rules

rules-title = 怎么下石子棋
rule-goal = 双方轮流走棋。把对方吃到只剩一颗或一颗不剩，你就赢了。
rule-move = 一次走一步
rule-move-text = 选一颗棋子，沿线向上下左右走到相邻的空位。不能不走。
rule-capture = 二吃一
rule-capture-text = 走完一步，让自己的两颗和对方的一颗紧挨着排成“我、我、敌”，就吃掉对方那一颗。
rule-fourth = 有第四颗就不能吃
rule-fourth-text = 那条线上只要还有别的棋子，不管是谁的、离多远，都不能吃。
rule-safe = 自己靠上去没事
rule-safe-text = 只有刚走的那颗棋子能吃子。主动走到对方两颗棋子旁边，不会被吃。
rule-double = 一步吃两颗
rule-double-text = 一步棋可以横着吃一颗，同时竖着吃一颗。
rule-blockade = 困住对方
rule-blockade-text = 轮到谁却无路可走，谁就输了。
rule-draw = 同一局面（轮到同一方走）出现三次，或者双方同意，就是和棋。
rule-controls = 先点棋子再点空位，或者直接拖动棋子。用键盘时，按方向键和回车键。
study-title-shiziqi = 石子棋 - 打谱研究

## Boards

style-yellow = 经典黄
style-earth = 泥地和树枝
style-slab = 石板和粉笔
style-wood = 木棋盘

## The gallery

blurb-shiziqi = 山东民间的石子游戏：两颗连成一排，吃掉对方一颗。
