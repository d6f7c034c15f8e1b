## Shiziqi's coach, in the window and on the command line. $side makes the move from $from to $to.

coach-black = 黑方
coach-white = 白方
coach-comma = { $first }、{ $second }
coach-and = { $first } 和 { $second }

## Whole sentences

reason-does = 這一步{ $effect }。
reason-misses = 錯過了贏棋的機會：本來可以從 { $from } 走到 { $to }，{ $effect }。
reason-misses-and-loses = 本來能贏，這樣走反而會輸：應該從 { $from } 走到 { $to }，{ $effect }。
reason-misses-far = 錯過了一個贏棋的機會（從 { $from } 走到 { $to }），不過要走很多步才能贏，很難看出來。
reason-allows = 這樣一來，{ $side }可以從 { $from } 走到 { $to }，{ $effect }。
reason-takes-but = 吃到了 { $taken }，可是{ $side }接著可以從 { $from } 走到 { $to }，{ $effect }。
reason-steps-in = 走到 { $stone } 不安全：{ $side }可以從 { $from } 走到 { $to }，{ $effect }。
reason-hanging = 忘了救 { $stone }：{ $side }可以從 { $from } 走到 { $to }，{ $effect }。
reason-left-line = { $stone } 的棋子本來保護著同一條線上的夥伴：它一走，{ $side }就可以從 { $from } 走到 { $to }，{ $effect }。
reason-left-point = 把 { $to } 讓出來了：{ $side }可以從 { $from } 走進去，{ $effect }。
reason-left-post = { $stone } 的棋子本來守著 { $to }：它一走，{ $side }就敢從 { $from } 走進去，{ $effect }。
reason-no-defence = 怎麼走都會被吃：就算走到 { $stone }，{ $side }也可以從 { $from } 走到 { $to }，{ $effect }。
reason-far-loss = 這一步會輸，不過要過很久才看得出來：雙方都下得好的話，{ $side }最先被吃的是 { $points } 這顆。
reason-far-blockade = 這一步會輸，不過要過很久才看得出來：雙方都下得好的話，{ $side }最後會無路可走。
reason-already-lost = 現在有點難了：對方如果步步走對，這局就守不住，不過還早，他也可能走錯。
reason-takes = 這一步吃掉 { $points }。
reason-exchange = 這一步吃掉 { $points }，不過{ $other }也能吃掉 { $back }。
reason-offers = { $side }可以從 { $from } 走到 { $to } 吃掉 { $points }，不過{ $result ->
        [win] 吃了以後{ $other }能贏
        [draw] 好好下還是和棋
       *[unknown] { $other }能吃回來
    }。
reason-escape = { $stone } 的棋子快被吃了，這一步讓它逃開。
reason-block = 這一步搶先站到{ $other }想去的 { $to }，救了 { $stone }。
reason-spoil = 這一步往那條線上多放了一顆棋子，對方就吃不到 { $stone } 了。
reason-spoilt = 雖然排成了兩顆對一顆，可是那條線上還有 { $points }，所以吃不掉 { $stone }。
reason-threat = 這一步瞄準了 { $points }：下一步從 { $from } 走到 { $to } 就能吃。
reason-clears = 這一步讓開了那條線：下一步從 { $from } 走到 { $to } 就能吃掉 { $points }。
reason-third-time = 同樣的局面出現了第三次，這局是和棋。
reason-only-move = 只有這一步不會輸。
reason-count = 現在是 { $mine } 顆對 { $theirs } 顆，這樣走{ $result ->
        [win] 還是能贏：讓棋子一起慢慢靠過去
       *[draw] 能守住和棋
    }。
reason-quiet = 這一步{ $result ->
        [win] 很安全，以後還是能贏，只是要下很久
        [draw] 很安全，雙方都下得好就是和棋
       *[unknown] 暫時安全，不過也沒有瞄準新的棋子
    }。

## What a winning move does

effect-finish = 吃掉 { $points }，贏得這一局
effect-blockade = 讓{ $other }無路可走，贏得這一局
effect-capture = { $count ->
        [1] 吃掉 { $points } 這顆棋子
       *[other] 把 { $points } 兩顆都吃掉
    }
effect-trade = 吃掉 { $points }，就算{ $other }吃回一顆也能贏
effect-double-threat = 同時瞄準 { $points }，總能吃到一顆
effect-trap = 瞄準 { $points } 這顆棋子，它逃到哪裡都會被吃
effect-pin = 瞄準 { $guard }，它如果逃開，就吃 { $exposed }
effect-waiting = 先等一等，因為{ $other }不能不走，一走就會被吃一顆
effect-zugzwang = 讓{ $other }沒有安全的棋可走，一走就會被吃一顆
effect-stone-falls = 過幾步一定能吃到一顆
effect-game-ends = 把{ $other }越圍越緊，很快就能贏
effect-long-run = 慢慢下就能贏
outlook-stone-falls = { $plan }，過幾步一定能吃到一顆
outlook-game-ends = { $plan }，很快就能贏
outlook-long-run = { $plan }，慢慢下就能贏
plan-attack = 瞄準 { $points }
plan-key-point = 搶在{ $other }前面佔住這個點
plan-guard = 讓{ $other }不敢走到 { $points }
plan-shut-in = 讓 { $points } 的棋子不敢動
plan-must-move = 讓{ $other }只好走一步壞棋
plan-centre = 佔住棋盤中間
plan-target = 去追 { $points } 這顆棋子

## The ideas

idea-capture = 吃子
idea-two-at-once = 一步吃兩顆
idea-trade = 換子
idea-threat = 瞄準
idea-clearing = 讓開一條線
idea-double-threat = 兩頭瞄準
idea-trap = 跑不掉的棋子
idea-guard = 小衛兵
idea-chase = 追著走
idea-zugzwang = 不得不走
idea-waiting = 等一步
idea-closing-in = 越圍越緊
idea-blockade = 無路可走
idea-key-point = 搶好位置
idea-fence = 守住門口
idea-centre = 佔中間
idea-hanging = 送給對方吃
idea-escape = 快逃
idea-block = 堵住
idea-spoiler = 插一腳
idea-only-move = 只有一步
idea-count = 數一數
idea-repetition = 第三次
idea-far-off = 還早得很
idea-quiet = 穩穩的一步

## The first stage of a hint

nudge-capture = 你能吃掉一顆。找一找：哪裡能讓兩顆你的、一顆對方的，緊貼著排成一排？
nudge-two-at-once = 有一步棋能一次吃掉兩顆。
nudge-trade = 先吃一顆，就算對方能吃回去也不怕。
nudge-threat = 瞄準對方一顆棋子，準備下一步吃它。
nudge-clearing = 你自己的一顆棋子擋到路了，讓它離開那條線。
nudge-double-threat = 找一步棋，同時瞄準對方兩顆棋子。
nudge-trap = 對方有一顆棋子沒地方逃，去瞄準它。
nudge-guard = 對方有一顆棋子在保護另一顆，去瞄準這個小衛兵。
nudge-zugzwang = 對方也不能不走。想辦法讓他沒有好棋可走。
nudge-waiting = 對方已經沒有安全的棋可走了。你只要走一步不影響局面的棋，等他來走。
nudge-closing-in = 靠過去，讓對方能走的地方越來越少。
nudge-blockade = 把對方堵住，讓他一步也走不了。
nudge-key-point = 有一個點雙方都想佔，你先去。
nudge-fence = 對方想走到一個好位置。想辦法讓他不敢去。
nudge-centre = 往棋盤中間走。
nudge-escape = 你有一顆棋子快被吃了，讓它逃開。
nudge-block = 你有一顆棋子快被吃了。搶先站到對方想去的點上。
nudge-spoiler = 你有一顆棋子快被吃了。往它那條線上再放一顆。
nudge-only-move = 小心，只有一步棋不會輸。
nudge-repetition = 讓同樣的局面出現第三次，就是和棋。
nudge-quiet = 不用急。找一步棋，讓每顆棋子都安全。
nudge-offer = 讓對方吃一顆也沒關係。
nudge-hold-out = 這局很難守了。盡量多撐幾步，說不定對方會走錯。
