game-reversi = 黑白棋
blurb-reversi = 夹住对方的棋子，把它们翻过来。最后谁的多谁赢。
reversi-window-title = { $moves ->
        [0] 黑白棋
       *[other] 黑白棋 - 第 { $moves } 步
    }
reversi-study-title = 黑白棋 - 打谱研究
reversi-guide = 请{ $side }落子，和自己已有的棋子一起夹住{ $other }的棋子。
reversi-guide-pass = { $side }没有地方可下，只能停一手。
reversi-no-move = { $side }没有地方可下。
reversi-click-to-pass = { $side }没处可下，点这里停一手
reversi-passed = { $other }没处下，停一手。{ $side }接着下。
reversi-pass = 停一手
reversi-taken = 这一格已经有棋子了。
reversi-flips-nothing = 下在这里夹不住{ $side }的棋子。每一步都要翻子才行。
reversi-reason-full = 棋盘下满了。
reversi-reason-wipeout = { $side }的棋子全被翻光了。
reversi-reason-no-moves = 双方都没有地方可下了。
reversi-count = 黑 { $black } 子，白 { $white } 子。
reversi-count-with-empty = 算上 { $empty } 个空格，黑 { $black } 子，白 { $white } 子。
reversi-discs = { $side }有 { $count } 颗棋子
reversi-square-black = { $point }，黑子
reversi-square-white = { $point }，白子
reversi-square-legal = { $point }，可以下

## Menus and the editor

reversi-setting-opening = 开局
reversi-opening-usual = 标准开局
reversi-opening-random = 随机均势开局
reversi-corners = { $side }先占 { $count } 个角
reversi-corners-note = 仍是标准开局，由黑方先下。
reversi-show-legal = 标出可以下的格子
reversi-show-values = 分析时标出每步棋的分数
reversi-kind-engine = 黑白棋 GTP 引擎
reversi-editor-guide = 点格子放上所选颜色的棋子，点同色的棋子把它拿走。
reversi-editor-reset = 摆回开局
reversi-setup-over = 这个局面双方都没有地方可下。

## Files

reversi-illegal-flips-nothing = 下在 { $point } 翻不了棋子
reversi-illegal-pass = 有地方可下就不能停一手
reversi-no-square = 格子应该在 a1 到 h8 之间
reversi-malformed = 局面应写成 64 个 X、O 或 -，再加上轮到哪一方
reversi-out-of-turn = 第 { $number } 步还没轮到这一方
reversi-size = 棋盘是 { $size } 的，这里只能下 8x8
reversi-other-game = 这是别的棋的棋谱，或者是子少为胜的反黑白棋

## The page of rules

reversi-title = 黑白棋怎么下
reversi-goal = 黑方先下，两人轮流放一颗棋子。下完以后，谁的棋子多谁就赢。
reversi-rule-flip = 夹住就翻过来
reversi-rule-flip-text = 黑子下在圆圈里，就和另一颗黑子夹住了一颗白子，白子翻成黑子。每一步都必须翻子。
reversi-rule-lines = 各个方向一起翻
reversi-rule-lines-text = 横、竖、斜都算，中间不能有空格。下在圆圈里，一次能翻六颗。
reversi-rule-pass = 没处下就停一手
reversi-rule-pass-text = 黑方哪里都夹不住白子，只好让白方接着下。有地方可下就不能停。
reversi-rule-end = 下完数棋子
reversi-rule-end-text = 双方都没处下，一局就结束了。这一局黑方 38 比 26 获胜。剩下的空格都算给赢的一方。
reversi-tip = 角上的棋子永远不会被翻，所以要抢角，还要当心角旁边的格子。
reversi-controls = 点一下有圆点的格子就能落子。用键盘时，按方向键选格子，按回车落子。

## Puzzles and the coach

reversi-puzzle-task = 你是{ $side }。只有一步棋能赢，找到它，再一直下到终局。
reversi-sheet-legend = 落子的位置用字母加数字来写，比如 f5。没处下就停一手，终局的空格算给赢的一方。
reversi-idea-all = 全部吃光
reversi-idea-only = 别无选择
reversi-idea-quiet = 往里面翻
reversi-idea-even = 进了双数的空地
reversi-idea-outside = 外面翻得太多
reversi-idea-corner = 抢角
reversi-idea-pass = 逼对方停一手
reversi-idea-guard = 守角
reversi-idea-stable = 稳定子
reversi-idea-parity = 抢最后一手
reversi-idea-mobility = 让对方少棋可下
reversi-idea-few-flips = 少翻为妙
reversi-idea-sacrifice = 弃角
reversi-idea-patience = 不急着占角
reversi-idea-sound = 这步不错
reversi-idea-gives-corner = 送角了
reversi-idea-misses-corner = 漏了角
reversi-idea-beside = 离空角太近
reversi-idea-gives-moves = 给对方的路太多
reversi-idea-worse = 还有更好的
reversi-hint-must-pass = 你没有地方可下，只能停一手。
reversi-hint-all = 有一步棋能把对方的棋子全部翻过来。
reversi-hint-rings = 这步棋会把圈起来的棋子翻过来。
reversi-hint-only = 你只有一处可下。
reversi-hint-quiet = 找一步只翻里面棋子的棋。
reversi-hint-corner = 看看四个角，有没有你能占的？
reversi-hint-pass = 有一步棋能让对方没处可下。
reversi-hint-wins-corner = 有一步棋下完，你下一步就能占角。
reversi-hint-guard = 对方马上要占角了，能不能拦住？
reversi-hint-stable = 找一步棋，翻过来的棋子再也不会被翻回去。
reversi-hint-last = 找一找，哪个空格是孤零零的一个？
reversi-hint-mobility = 下哪里，对方能下的地方最少？
reversi-hint-sound = 先想一想，你下完以后对方能下在哪里。
reversi-hint-parity = 数一数每块空地有几格，先下单数的那一块。
reversi-hint-few-flips = 现在翻得多，对方翻回去的也多。
reversi-hint-sacrifice = 把一个角让给对方，也许更划算。
reversi-hint-patience = 角不一定就是最好的一步。
reversi-why-must-pass = { $side }哪里都夹不住，只能停一手。
reversi-why-takes-all = 这一步把{ $other }的棋子全翻了过来，马上就赢了。
reversi-why-only = { $side }只有这一处可下。
reversi-why-odd = 这块空地有 { $count } 格，是单数。先下进去的一方，多半能下到这里的最后一手。
reversi-why-quiet = 这一步只翻里面的棋子，翻过来的都不挨着空格。
reversi-why-takes-corner = 这一步占了角。角上的棋子永远不会被翻。
reversi-why-forces-pass = 下完以后{ $other }没处可下，{ $side }可以再下一步。
reversi-why-wins-corner = 不管{ $other }怎么应，{ $side }下一步都能占 { $square } 这个角。
reversi-why-guards-corner = { $other }本来能占 { $square } 这个角，这一步把它守住了。
reversi-why-stable = 这一步得到 { $count } 颗稳定子，它们再也不会被翻。
reversi-why-last = 这一步填上了这块空地的最后一格，{ $other }没法在这里还手。
reversi-why-fewest = 下完以后{ $other }只有圆圈里的 { $count } 处可下，下哪里都不会更少。
reversi-why-sound = 这是眼下最好的几步棋之一。
reversi-why-loses-all = 这样下，{ $other }下在 { $square } 就能把{ $side }的棋子全部翻过去。
reversi-why-gives-corner = 这一步送了角：{ $other }现在能占 { $square }。
reversi-why-misses-corner = { $side }本来可以占角。
reversi-why-loses-corner = 这一步紧挨着空角 { $square }，{ $other }很快就能占到它。
reversi-why-beside-corner = 这一步紧挨着空角 { $square }，很危险。
reversi-why-corner-can-wait = 占角一般是好棋，可是这里有一步更要紧。
reversi-why-even = 这块空地有 { $count } 格，是双数。更好的一步在单数的空地里。
reversi-why-outside = 这一步翻了 { $count } 颗外面的棋子，{ $other }正好用得上。更好的一步翻 { $better-count } 颗。
reversi-why-gives-moves = 下完以后{ $other }有 { $count } 处可下。有一步更好的棋，只给对方留 { $better-count } 处。
reversi-why-worse = 我算了算，这一步比最好的一步差 { $cost } 子左右，不过没有简单的道理可讲。
reversi-why-ends = 这样下，如果双方都不出错，{ $side }会赢 { $points } 子。
reversi-why-ends-drawn = 这样下，如果双方都不出错，会是和棋。
