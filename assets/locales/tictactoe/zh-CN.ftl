game-tictactoe = 井字棋
ttt-window-title = { $moves ->
        [0] 井字棋
       *[other] 井字棋 - 第 { $moves } 步
    }
ttt-x = 叉方
ttt-o = 圈方
ttt-play-x = 画叉
ttt-play-o = 画圈
ttt-guide =
    请{ $side }点一个空格。
    三个连成一线就赢。
ttt-taken = 这一格已经画过了。
ttt-reason-line = 三个连成了一线。
ttt-reason-full = 九个格子都画满了。
ttt-marks = { $side }画了 { $count } 个
ttt-square-x = { $point }，叉
ttt-square-o = { $point }，圈
ttt-no-square = 格子应该在 a1 到 c3 之间
ttt-malformed = 局面应写成 x../.o./... x 这样
ttt-title = 井字棋怎么下
ttt-goal = 叉方先走。两人轮流在空格里画上自己的记号。
ttt-win = 三个连成一线就赢
ttt-win-text = 横着、竖着、斜着都算。
ttt-block = 对方连了两个，要挡
ttt-block-text = 叉方在最上面一行只差一个。圈方必须画在绿点那一格。
ttt-fork = 一步做出两条线
ttt-fork-text = 叉方画在绿点那一格，两条线都只差一个，圈方只挡得住一条。
ttt-draw = 画满了就是和棋
ttt-draw-text = 双方都不出错，每一局都是和棋。
ttt-controls = 点一下格子就画上。用键盘时，按方向键选格子，按回车画。
ttt-study-title = 井字棋 - 打谱研究
ttt-editor-guide = 点空格画上记号，点记号把它擦掉。
ttt-editor-brush = { $side }记号
ttt-setup-counts = 双方轮流走，一方的记号不能比另一方多两个。
ttt-setup-turn = { $side }的记号更多，应该轮到另一方走。
ttt-setup-over = 这局棋已经结束了。
ttt-hint-win = 你现在就能连成三个。
ttt-hint-block = 对方只差一个就连成了，快挡住。
ttt-hint-fork = 找一格，画上以后你有两条线都只差一个。
ttt-hint-stop-fork = 有一格能让对方同时做出两条线，你先占住它。
ttt-hint-threat = 在一条线上画到两个，逼对方来挡。
ttt-hint-centre = 想一想，经过哪一格的线最多？
ttt-hint-corner = 试试角上的格子。
ttt-hint-side = 试试边上中间的格子。

## The gallery

blurb-tictactoe = 三个连成一线就赢，最小的孩子也能玩。
