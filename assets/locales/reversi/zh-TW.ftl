game-reversi = 黑白棋
blurb-reversi = 夾住對方的棋子，把它們翻過來。最後誰的多誰贏。
reversi-window-title = { $moves ->
        [0] 黑白棋
       *[other] 黑白棋 - 第 { $moves } 步
    }
reversi-study-title = 黑白棋 - 打譜研究
reversi-guide = 請{ $side }落子，和自己已有的棋子一起夾住{ $other }的棋子。
reversi-guide-pass = { $side }沒有地方可下，只能停一手。
reversi-no-move = { $side }沒有地方可下。
reversi-click-to-pass = { $side }沒處可下，點這裡停一手
reversi-passed = { $other }沒處下，停一手。{ $side }接著下。
reversi-pass = 停一手
reversi-taken = 這一格已經有棋子了。
reversi-flips-nothing = 下在這裡夾不住{ $side }的棋子。每一步都要翻子才行。
reversi-reason-full = 棋盤下滿了。
reversi-reason-wipeout = { $side }的棋子全被翻光了。
reversi-reason-no-moves = 雙方都沒有地方可下了。
reversi-count = 黑 { $black } 子，白 { $white } 子。
reversi-count-with-empty = 算上 { $empty } 個空格，黑 { $black } 子，白 { $white } 子。
reversi-discs = { $side }有 { $count } 顆棋子
reversi-square-black = { $point }，黑子
reversi-square-white = { $point }，白子
reversi-square-legal = { $point }，可以下

## Menus and the editor

reversi-setting-opening = 開局
reversi-opening-usual = 標準開局
reversi-opening-random = 隨機均勢開局
reversi-corners = { $side }先佔 { $count } 個角
reversi-corners-note = 仍是標準開局，由黑方先下。
reversi-show-legal = 標出可以下的格子
reversi-show-values = 分析時標出每步棋的分數
reversi-kind-engine = 黑白棋 GTP 引擎
reversi-editor-guide = 點格子放上所選顏色的棋子，點同色的棋子把它拿走。
reversi-editor-reset = 擺回開局
reversi-setup-over = 這個局面雙方都沒有地方可下。

## Files

reversi-illegal-flips-nothing = 下在 { $point } 翻不了棋子
reversi-illegal-pass = 有地方可下就不能停一手
reversi-no-square = 格子應該在 a1 到 h8 之間
reversi-malformed = 局面應寫成 64 個 X、O 或 -，再加上輪到哪一方
reversi-out-of-turn = 第 { $number } 步還沒輪到這一方
reversi-size = 棋盤是 { $size } 的，這裡只能下 8x8
reversi-other-game = 這是別的棋的棋譜，或者是子少為勝的反黑白棋

## The page of rules

reversi-title = 黑白棋怎麼下
reversi-goal = 黑方先下，兩人輪流放一顆棋子。下完以後，誰的棋子多誰就贏。
reversi-rule-flip = 夾住就翻過來
reversi-rule-flip-text = 黑子下在圓圈裡，就和另一顆黑子夾住了一顆白子，白子翻成黑子。每一步都必須翻子。
reversi-rule-lines = 各個方向一起翻
reversi-rule-lines-text = 橫、直、斜都算，中間不能有空格。下在圓圈裡，一次能翻六顆。
reversi-rule-pass = 沒處下就停一手
reversi-rule-pass-text = 黑方哪裡都夾不住白子，只好讓白方接著下。有地方可下就不能停。
reversi-rule-end = 下完數棋子
reversi-rule-end-text = 雙方都沒處下，一局就結束了。這一局黑方 38 比 26 獲勝。剩下的空格都算給贏的一方。
reversi-tip = 角上的棋子永遠不會被翻，所以要搶角，還要當心角旁邊的格子。
reversi-controls = 點一下有圓點的格子就能落子。用鍵盤時，按方向鍵選格子，按 Enter 落子。

## Puzzles and the coach

reversi-puzzle-task = 你是{ $side }。只有一步棋能贏，找到它，再一直下到終局。
reversi-sheet-legend = 落子的位置用字母加數字來寫，比如 f5。沒處下就停一手，終局的空格算給贏的一方。
reversi-idea-all = 全部吃光
reversi-idea-only = 別無選擇
reversi-idea-quiet = 往裡面翻
reversi-idea-even = 進了雙數的空地
reversi-idea-outside = 外面翻得太多
reversi-idea-corner = 搶角
reversi-idea-pass = 逼對方停一手
reversi-idea-guard = 守角
reversi-idea-stable = 穩定子
reversi-idea-parity = 搶最後一手
reversi-idea-mobility = 讓對方少棋可下
reversi-idea-few-flips = 少翻為妙
reversi-idea-sacrifice = 棄角
reversi-idea-patience = 不急著佔角
reversi-idea-sound = 這步不錯
reversi-idea-gives-corner = 送角了
reversi-idea-misses-corner = 漏了角
reversi-idea-beside = 離空角太近
reversi-idea-gives-moves = 給對方的路太多
reversi-idea-worse = 還有更好的
reversi-hint-must-pass = 你沒有地方可下，只能停一手。
reversi-hint-all = 有一步棋能把對方的棋子全部翻過來。
reversi-hint-rings = 這步棋會把圈起來的棋子翻過來。
reversi-hint-only = 你只有一處可下。
reversi-hint-quiet = 找一步只翻裡面棋子的棋。
reversi-hint-corner = 看看四個角，有沒有你能佔的？
reversi-hint-pass = 有一步棋能讓對方沒處可下。
reversi-hint-wins-corner = 有一步棋下完，你下一步就能佔角。
reversi-hint-guard = 對方馬上要佔角了，能不能攔住？
reversi-hint-stable = 找一步棋，翻過來的棋子再也不會被翻回去。
reversi-hint-last = 找一找，哪個空格是孤零零的一個？
reversi-hint-mobility = 下哪裡，對方能下的地方最少？
reversi-hint-sound = 先想一想，你下完以後對方能下在哪裡。
reversi-hint-parity = 數一數每塊空地有幾格，先下單數的那一塊。
reversi-hint-few-flips = 現在翻得多，對方翻回去的也多。
reversi-hint-sacrifice = 把一個角讓給對方，也許更划算。
reversi-hint-patience = 角不一定就是最好的一步。
reversi-why-must-pass = { $side }哪裡都夾不住，只能停一手。
reversi-why-takes-all = 這一步把{ $other }的棋子全翻了過來，馬上就贏了。
reversi-why-only = { $side }只有這一處可下。
reversi-why-odd = 這塊空地有 { $count } 格，是單數。先下進去的一方，多半能下到這裡的最後一手。
reversi-why-quiet = 這一步只翻裡面的棋子，翻過來的都不挨著空格。
reversi-why-takes-corner = 這一步佔了角。角上的棋子永遠不會被翻。
reversi-why-forces-pass = 下完以後{ $other }沒處可下，{ $side }可以再下一步。
reversi-why-wins-corner = 不管{ $other }怎麼應，{ $side }下一步都能佔 { $square } 這個角。
reversi-why-guards-corner = { $other }本來能佔 { $square } 這個角，這一步把它守住了。
reversi-why-stable = 這一步得到 { $count } 顆穩定子，它們再也不會被翻。
reversi-why-last = 這一步填上了這塊空地的最後一格，{ $other }沒法在這裡還手。
reversi-why-fewest = 下完以後{ $other }只有圓圈裡的 { $count } 處可下，下哪裡都不會更少。
reversi-why-sound = 這是眼下最好的幾步棋之一。
reversi-why-loses-all = 這樣下，{ $other }下在 { $square } 就能把{ $side }的棋子全部翻過去。
reversi-why-gives-corner = 這一步送了角：{ $other }現在能佔 { $square }。
reversi-why-misses-corner = { $side }本來可以佔角。
reversi-why-loses-corner = 這一步緊挨著空角 { $square }，{ $other }很快就能佔到它。
reversi-why-beside-corner = 這一步緊挨著空角 { $square }，很危險。
reversi-why-corner-can-wait = 佔角一般是好棋，可是這裡有一步更要緊。
reversi-why-even = 這塊空地有 { $count } 格，是雙數。更好的一步在單數的空地裡。
reversi-why-outside = 這一步翻了 { $count } 顆外面的棋子，{ $other }正好用得上。更好的一步翻 { $better-count } 顆。
reversi-why-gives-moves = 下完以後{ $other }有 { $count } 處可下。有一步更好的棋，只給對方留 { $better-count } 處。
reversi-why-worse = 我算了算，這一步比最好的一步差 { $cost } 子左右，不過沒有簡單的道理可講。
reversi-why-ends = 這樣下，如果雙方都不出錯，{ $side }會贏 { $points } 子。
reversi-why-ends-drawn = 這樣下，如果雙方都不出錯，會是和棋。
