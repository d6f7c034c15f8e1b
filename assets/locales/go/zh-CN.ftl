game-go = 围棋
blurb-go = 围的地盘多就赢。可以先从吃子棋学起。
go-window-title = { $moves ->
        [0] 围棋
       *[other] 围棋 - 第 { $moves } 手
    }
go-study-title = 围棋 - 打谱研究
go-guide = 请{ $side }在交叉点上落子，争取围到更多的地盘。
go-guide-late = 请{ $side }把边界围好。没有棋可下了，就按“停一手”。
go-guide-passed = { $other }停了一手。你也停一手，就开始数棋。
go-guide-played-on = { $other }还要下。双方都停一手才数棋。看看还有没有没围好的边界。
go-guide-resumed = 双方对死活看法不同。把你认为的死子提掉，再停一手。
go-guide-capture-one = 请{ $side }落子。先吃到对方棋子就赢，也要保护好自己！
go-guide-capture-three = 请{ $side }落子。先吃到三颗子就赢，也要保护好自己！
go-guide-capture-passed = { $other }停了一手。你也停一手，就比谁吃得多；一样多就比地盘。
go-guide-counting = 变淡的是死子，点一下棋子可以更改。看好了，就在棋盘下方确认。
go-guide-proposed = { $other }标好了死子。同意就在棋盘下方确认，不同意就点棋子更改。
go-guide-disputed = { $other }对死子的看法不同，如图所示。可以确认，也可以按“继续下”。
go-guide-waiting = 等待{ $side }确认数棋结果。
go-pass = 停一手
go-passed = { $side }停了一手
go-refused-suicide = 这是禁入点：下在这里没有气，也提不了子。
go-refused-ko = 这是打劫，不能马上提回。请先在别处下一手。
go-refused-superko = 这样下会重复以前的局面（全局同形），规则不允许。
go-refused-counting = 现在正在数棋。要落子，请按“继续下”。
go-reason-counted = 双方确认了数棋结果。
go-reason-captured = { $side }的棋子被吃掉了。
go-reason-passed = 双方都停了一手，先比吃子，再比地盘。
go-reason-cycle = 同一局面出现了三次，本局无胜负。
go-captured = 提子
go-captures = { $side }提了 { $count } 颗子
go-point-black-dead = { $point }，黑子，死子
go-point-white-dead = { $point }，白子，死子
go-point-black-atari = { $point }，黑子，被打吃
go-point-white-atari = { $point }，白子，被打吃
go-note-chinese = 中国规则，贴 { $komi } 目
go-note-japanese = 日本规则，贴 { $komi } 目

## Counting

go-counting = 正在判断死子……
go-accept = { $side }确认
go-play-on = 继续下
go-sum = { $side }：{ $terms } = { $total }
go-term-stones = 活子 { $number }
go-term-territory = 围空 { $number }
go-term-prisoners = 提子 { $number }
go-term-komi = 贴目 { $number }
go-term-handicap = 还让子 { $number }
go-margin = { $side }胜 { $points } 目。
go-margin-chinese = { $side }胜 { $zi } 子（{ $points } 目）。
go-level = 双方一样多，和棋。
go-many-neutral = { $margin }但有 { $count } 个点不归任何一方。
go-move-count = 数棋
go-move-agree = 确认
go-move-remove = 拿掉棋子
go-move-note = 讲解

## Menus and the editor

go-setting-game = 玩法
go-game-go = 围棋
go-game-capture-one = 吃子棋：吃一子
go-game-capture-three = 吃子棋：吃三子
go-setting-counting = 规则
go-chinese = 中国（数子）
go-japanese = 日本（数目）
go-komi = 贴 { $points } 目
go-komi-usual = 按规则贴目
go-handicap-stones = 让 { $count } 子
go-handicap-given = 黑方受让 { $count } 子。
go-handicap-note = 让子归黑方，白方先下。
go-show-liberties = 显示每块棋的气
go-show-atari = 标出被打吃的棋子
go-show-territory = 分析时显示地盘
go-kind-engine = 围棋 GTP 引擎
go-editor-guide = 点交叉点，摆上所选颜色的棋子；再点一下就拿掉。
go-setup-no-liberty = { $point } 的棋子没有气。

## Files

go-illegal-no-point = 它不是这个棋盘上的点（坐标不用字母 I）
go-illegal-suicide = 下在 { $point } 没有气
go-illegal-ko = { $point } 是马上提回劫
go-illegal-superko = { $point } 重复了以前的局面
go-illegal-now = 对局进行到这里不能这样做
go-malformed = 局面应当是用 b、w 和点写成的正方形棋盘，再加上轮到的一方
go-no-liberty = 有些棋子没有气
go-size = 它的棋盘是 { $size }，而这里只支持 19 路以内的正方形棋盘
go-other-game = 它是别的棋的棋谱

## The page of rules

go-title = 围棋怎么下
go-goal = 黑方先下，双方轮流把棋子下在交叉点上，落下后不再移动。最后占的地盘多的一方赢。
go-rule-liberties = 气
go-rule-liberties-text = 顺着线紧挨棋子的空点，就是它的气。顺着线连在一起的棋子共用气。
go-rule-capture = 提子
go-rule-capture-text = 只剩一口气叫“被打吃”。堵住最后一口气，就把棋子提走。这里黑方能提两子。
go-rule-suicide = 禁入点
go-rule-suicide-text = 黑子下在圈里没有气，所以不能下。能提掉对方的棋子时才可以下。
go-rule-ko = 打劫
go-rule-ko-text = 黑方在这里提子后，白方不能马上提回，要先在别处下一手。
go-rule-eyes = 两眼活棋
go-rule-eyes-text = 白棋有两只眼，黑方哪一只都下不进去，所以白棋永远不会被提。
go-rule-count = 数棋
go-rule-count-text = 双方都停一手后，拿掉死子，各数自己的棋子和围住的空点。这里黑 12，白 13。
go-rule-komi = 白方后下，所以黑方要贴 7.5 目（3¾ 子）。日本规则数的是围住的空点和提掉的棋子，贴 6.5 目。
go-rule-capture-go = 刚学围棋？在游戏设置里选“吃子棋”：先吃到一子（或三子）就赢。
go-controls = 用鼠标点交叉点，或者用方向键和回车键。“停一手”按钮在棋盘下方。

## Puzzles and the coach

go-goal-capture = { $moves } 手吃子
go-goal-live = 做活
go-goal-kill = 杀棋
go-task-capture = 你是{ $side }。吃掉带三角的棋子。
go-task-live = 你是{ $side }。让带三角的棋活下来，不能打劫。
go-task-kill = 你是{ $side }。不让带三角的棋做出两只眼，不能打劫。
go-escape-now = 没有吃到带三角的棋子，该{ $side }下了。再数一数它的气。
go-escape = 看棋盘：{ $side }这样一应，就不能很快吃掉它了。
go-dies = 看棋盘：{ $side }应了这一手，你的棋就不能净活了。
go-lives = 看棋盘：{ $side }应了这一手，这块棋就不能净杀了。
go-sheet-legend = 用字母和数字写出落子的位置，例如 D4。每道题问的都是带三角的棋子。
go-idea-take = 提子
go-idea-chase = 打吃的方向
go-idea-double = 双打吃
go-idea-ladder = 征子
go-idea-net = 枷吃
go-idea-snapback = 倒扑
go-idea-live = 做活
go-idea-kill = 杀棋
go-idea-save = 逃子
go-idea-atari = 打吃
go-idea-connect = 连接
go-idea-cut = 分断
go-idea-strengthen = 长气
go-idea-corner = 先占角
go-idea-room = 占大场
go-idea-border = 争边界
go-idea-build = 走厚自己
go-idea-self-atari = 自己送吃
go-idea-fills-eye = 自己填眼
go-idea-abandons = 忘了逃子
go-idea-too-low = 下得太低
go-idea-worse = 还有更好的棋
go-hint-rings = 看看圈里的棋子，数一数它们的气。
go-hint-take = 找一找只剩一口气的棋子。
go-hint-chase = 有两个方向可以打吃。从哪边打，它就跑不掉？
go-hint-double = 有一手棋能同时打吃两块棋。
go-hint-ladder = 迎头连续打吃。先看看路上有没有别的棋子。
go-hint-net = 先别打吃。用一颗子同时挡住两条出路。
go-hint-snapback = 先送一颗子，再吃回更多。
go-hint-live = 下在哪里，能把自己的空分成两只眼？
go-hint-kill = 对方想做两只眼，会下在哪里？
go-hint-save = 你有棋子被打吃了。
go-hint-atari = 找一找对方只有两口气的棋子。
go-hint-connect = 你有两块棋可能被断开。
go-hint-cut = 能不能把对方的两块棋分开？
go-hint-strengthen = 你有一块棋气很紧。
go-hint-corner = 角上还有空地。
go-hint-room = 找一找最宽的空地。
go-hint-border = 看看双方棋子挨着的地方。
go-hint-build = 找一手能照应自己棋子的棋。
go-hint-pass = 还有没围好的边界吗？
go-why-captures = 这手棋提掉了圈里的棋子。
go-why-saves = 圈里的棋子被打吃了，这手棋把它们救了出来。
go-why-double = 这是双打吃，{ $other }有两块棋同时要救。
go-why-catches = 这手棋打吃，圈里的棋子想跑也跑不掉。
go-why-makes-eyes = 这手棋把{ $side }的空分成了两只眼。
go-why-spoils-eyes = 这手棋占住了{ $other }做两只眼的要点。
go-why-atari = 这手棋打吃圈里的棋子。
go-why-connects = 这手棋把圈里的棋子连成了一块。
go-why-cuts = 这手棋把圈里{ $other }的棋子分开了。
go-why-strengthens = 圈里的棋子只有两口气，这手棋让它们的气变多了。
go-why-corner = 这手棋占角。在角上围空，用的棋子最少。
go-why-room = 这手棋抢占空旷的地方。
go-why-border = 这手棋紧挨{ $other }的棋子，争夺双方的边界。
go-why-builds = 这手棋和附近的棋子相配合。
go-why-passes = 停一手：看不出哪里还有棋可下。
go-why-counting = 看清哪些是死子，然后确认，或者继续下。
go-why-self-atari = 这样下，圈里的棋子只剩一口气，{ $other }可以提掉。
go-why-runs-in-vain = 这些棋子跑不掉，越跑损失越大。
go-why-fills-eye = 这手棋填了{ $side }自己的眼。
go-why-abandons = 圈里的棋子被打吃，本来可以逃。现在{ $other }能提掉它们了。
go-why-too-low = 孤零零下在一线上，几乎围不到空。
go-why-worse = 据我估计，另一手棋明显更好，不过说不出简单的理由。
