## Shiziqi's coach, in the window and on the command line. $side makes the move from $from to $to.

coach-black = 黑方
coach-white = 白方
coach-comma = { $first }、{ $second }
coach-and = { $first } 和 { $second }

## Whole sentences

reason-does = 这一步{ $effect }。
reason-misses = 错过了赢棋的机会：本来可以从 { $from } 走到 { $to }，{ $effect }。
reason-misses-and-loses = 本来能赢，这样走反而会输：应该从 { $from } 走到 { $to }，{ $effect }。
reason-misses-far = 错过了一个赢棋的机会（从 { $from } 走到 { $to }），不过要走很多步才能赢，很难看出来。
reason-allows = 这样一来，{ $side }可以从 { $from } 走到 { $to }，{ $effect }。
reason-takes-but = 吃到了 { $taken }，可是{ $side }接着可以从 { $from } 走到 { $to }，{ $effect }。
reason-steps-in = 走到 { $stone } 不安全：{ $side }可以从 { $from } 走到 { $to }，{ $effect }。
reason-hanging = 忘了救 { $stone }：{ $side }可以从 { $from } 走到 { $to }，{ $effect }。
reason-left-line = { $stone } 的棋子本来保护着同一条线上的伙伴：它一走，{ $side }就可以从 { $from } 走到 { $to }，{ $effect }。
reason-left-point = 把 { $to } 让出来了：{ $side }可以从 { $from } 走进去，{ $effect }。
reason-left-post = { $stone } 的棋子本来看着 { $to }：它一走，{ $side }就敢从 { $from } 走进去，{ $effect }。
reason-no-defence = 怎么走都会丢棋子：就算走到 { $stone }，{ $side }也可以从 { $from } 走到 { $to }，{ $effect }。
reason-far-loss = 这一步会输，不过要过很久才看得出来：双方都下得好的话，{ $side }最先丢的是 { $points } 这颗。
reason-far-blockade = 这一步会输，不过要过很久才看得出来：双方都下得好的话，{ $side }最后会无路可走。
reason-already-lost = 现在有点难了：对方要是步步走对，这局就守不住，不过还早，他也可能走错。
reason-takes = 这一步吃掉 { $points }。
reason-exchange = 这一步吃掉 { $points }，不过{ $other }也能吃掉 { $back }。
reason-offers = { $side }可以从 { $from } 走到 { $to } 吃掉 { $points }，不过{ $result ->
        [win] 吃了以后{ $other }能赢
        [draw] 好好下还是和棋
       *[unknown] { $other }能吃回来
    }。
reason-escape = { $stone } 的棋子快被吃了，这一步让它逃开。
reason-block = 这一步抢先站到{ $other }想去的 { $to }，救了 { $stone }。
reason-spoil = 这一步往那条线上多放了一颗棋子，对方就吃不成 { $stone } 了。
reason-spoilt = 虽然排成了两颗对一颗，可是那条线上还有 { $points }，所以吃不掉 { $stone }。
reason-threat = 这一步瞄准了 { $points }：下一步从 { $from } 走到 { $to } 就能吃。
reason-clears = 这一步让开了那条线：下一步从 { $from } 走到 { $to } 就能吃掉 { $points }。
reason-third-time = 同样的局面出现了第三次，这局是和棋。
reason-only-move = 只有这一步不会输。
reason-count = 现在是 { $mine } 颗对 { $theirs } 颗，这样走{ $result ->
        [win] 还是能赢：让棋子一起慢慢靠过去
       *[draw] 能守住和棋
    }。
reason-quiet = 这一步{ $result ->
        [win] 很安全，以后还是能赢，只是要下很久
        [draw] 很安全，双方都下得好就是和棋
       *[unknown] 暂时安全，不过也没有瞄准新的棋子
    }。

## What a winning move does

effect-finish = 吃掉 { $points }，赢下这局棋
effect-blockade = 让{ $other }无路可走，赢下这局棋
effect-capture = { $count ->
        [1] 吃掉 { $points } 这颗棋子
       *[other] 把 { $points } 两颗都吃掉
    }
effect-trade = 吃掉 { $points }，就算{ $other }吃回一颗也能赢
effect-double-threat = 同时瞄准 { $points }，总能吃到一颗
effect-trap = 瞄准 { $points } 这颗棋子，它逃到哪里都会被吃
effect-pin = 瞄准 { $guard }，它要是逃开，就吃 { $exposed }
effect-waiting = 先等一等，因为{ $other }不能不走，一走就要丢一颗
effect-zugzwang = 让{ $other }没有安全的棋可走，一走就要丢一颗
effect-stone-falls = 过几步一定能吃到一颗
effect-game-ends = 把{ $other }越围越紧，很快就能赢
effect-long-run = 慢慢下就能赢
outlook-stone-falls = { $plan }，过几步一定能吃到一颗
outlook-game-ends = { $plan }，很快就能赢
outlook-long-run = { $plan }，慢慢下就能赢
plan-attack = 瞄准 { $points }
plan-key-point = 抢在{ $other }前面占住这个点
plan-guard = 让{ $other }不敢走到 { $points }
plan-shut-in = 让 { $points } 的棋子不敢动
plan-must-move = 让{ $other }只好走一步坏棋
plan-centre = 占住棋盘中间
plan-target = 去追 { $points } 这颗棋子

## The ideas

idea-capture = 吃子
idea-two-at-once = 一步吃两颗
idea-trade = 换子
idea-threat = 瞄准
idea-clearing = 让开一条线
idea-double-threat = 两头瞄准
idea-trap = 跑不掉的棋子
idea-guard = 小卫兵
idea-chase = 追着走
idea-zugzwang = 不得不走
idea-waiting = 等一步
idea-closing-in = 越围越紧
idea-blockade = 无路可走
idea-key-point = 抢好位置
idea-fence = 看住门口
idea-centre = 占中间
idea-hanging = 送给对方吃
idea-escape = 快逃
idea-block = 堵住
idea-spoiler = 插一脚
idea-only-move = 只有一步
idea-count = 数一数
idea-repetition = 第三次
idea-far-off = 还早着呢
idea-quiet = 稳稳的一步

## The first stage of a hint

nudge-capture = 你能吃掉一颗。找一找：哪里能让两颗你的、一颗对方的，紧挨着排成一排？
nudge-two-at-once = 有一步棋能一下吃掉两颗。
nudge-trade = 先吃一颗，就算对方能吃回去也不怕。
nudge-threat = 瞄准对方一颗棋子，准备下一步吃它。
nudge-clearing = 你自己的一颗棋子碍事了，让它离开那条线。
nudge-double-threat = 找一步棋，同时瞄准对方两颗棋子。
nudge-trap = 对方有一颗棋子没处逃，去瞄准它。
nudge-guard = 对方有一颗棋子在保护另一颗，去瞄准这个小卫兵。
nudge-zugzwang = 对方也不能不走。想办法让他没有好棋可走。
nudge-waiting = 对方已经没有安全的棋可走了。你只要走一步不碍事的棋，等他来走。
nudge-closing-in = 靠过去，让对方能走的地方越来越少。
nudge-blockade = 把对方堵住，让他一步也走不了。
nudge-key-point = 有一个点双方都想占，你先去。
nudge-fence = 对方想走到一个好位置。想办法让他不敢去。
nudge-centre = 往棋盘中间走。
nudge-escape = 你有一颗棋子快被吃了，让它逃开。
nudge-block = 你有一颗棋子快被吃了。抢先站到对方想去的点上。
nudge-spoiler = 你有一颗棋子快被吃了。往它那条线上再放一颗。
nudge-only-move = 小心，只有一步棋不会输。
nudge-repetition = 让同样的局面出现第三次，就是和棋。
nudge-quiet = 不用着急。找一步棋，让每颗棋子都安全。
nudge-offer = 让对方吃一颗也没关系。
nudge-hold-out = 这局很难守了。尽量多撑几步，说不定对方会走错。
