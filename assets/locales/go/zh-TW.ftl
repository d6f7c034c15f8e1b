game-go = 圍棋
blurb-go = 圍的地盤多就贏。可以先從吃子棋學起。
go-window-title = { $moves ->
        [0] 圍棋
       *[other] 圍棋 - 第 { $moves } 手
    }
go-study-title = 圍棋 - 打譜研究
go-guide = 請{ $side }在交叉點上落子，爭取圍到更多的地盤。
go-guide-late = 請{ $side }把邊界圍好。沒有棋可下了，就按「停一手」。
go-guide-passed = { $other }停了一手。你也停一手，就開始數棋。
go-guide-played-on = { $other }還要下。雙方都停一手才數棋。看看還有沒有沒圍好的邊界。
go-guide-resumed = 雙方對死活看法不同。把你認為的死子提掉，再停一手。
go-guide-capture-one = 請{ $side }落子。先吃到對方棋子就贏，也要保護好自己！
go-guide-capture-three = 請{ $side }落子。先吃到三顆子就贏，也要保護好自己！
go-guide-capture-passed = { $other }停了一手。你也停一手，就比誰吃得多；一樣多就比地盤。
go-guide-counting = 變淡的是死子，點一下棋子可以更改。看好了，就在棋盤下方確認。
go-guide-proposed = { $other }標好了死子。同意就在棋盤下方確認，不同意就點棋子更改。
go-guide-disputed = { $other }對死子的看法不同，如圖所示。可以確認，也可以按「繼續下」。
go-guide-waiting = 等待{ $side }確認數棋結果。
go-pass = 停一手
go-passed = { $side }停了一手
go-refused-suicide = 這是禁入點：下在這裡沒有氣，也提不了子。
go-refused-ko = 這是打劫，不能馬上提回。請先在別處下一手。
go-refused-superko = 這樣下會重複以前的局面（全局同形），規則不允許。
go-refused-counting = 現在正在數棋。要落子，請按「繼續下」。
go-reason-counted = 雙方確認了數棋結果。
go-reason-captured = { $side }的棋子被吃掉了。
go-reason-passed = 雙方都停了一手，先比吃子，再比地盤。
go-reason-cycle = 同一局面出現了三次，本局無勝負。
go-captured = 提子
go-captures = { $side }提了 { $count } 顆子
go-point-black-dead = { $point }，黑子，死子
go-point-white-dead = { $point }，白子，死子
go-point-black-atari = { $point }，黑子，被打吃
go-point-white-atari = { $point }，白子，被打吃
go-note-chinese = 中國規則，貼 { $komi } 目
go-note-japanese = 日本規則，貼 { $komi } 目

## Counting

go-counting = 正在判斷死子……
go-accept = { $side }確認
go-play-on = 繼續下
go-sum = { $side }：{ $terms } = { $total }
go-term-stones = 活子 { $number }
go-term-territory = 圍空 { $number }
go-term-prisoners = 提子 { $number }
go-term-komi = 貼目 { $number }
go-term-handicap = 還讓子 { $number }
go-margin = { $side }勝 { $points } 目。
go-margin-chinese = { $side }勝 { $zi } 子（{ $points } 目）。
go-level = 雙方一樣多，和棋。
go-many-neutral = { $margin }但有 { $count } 個點不歸任何一方。
go-move-count = 數棋
go-move-agree = 確認
go-move-remove = 拿掉棋子
go-move-note = 講解

## Menus and the editor

go-setting-game = 玩法
go-game-go = 圍棋
go-game-capture-one = 吃子棋：吃一子
go-game-capture-three = 吃子棋：吃三子
go-setting-counting = 規則
go-chinese = 中國（數子）
go-japanese = 日本（數目）
go-komi = 貼 { $points } 目
go-komi-usual = 按規則貼目
go-handicap-stones = 讓 { $count } 子
go-handicap-given = 黑方受讓 { $count } 子。
go-handicap-note = 讓子歸黑方，白方先下。
go-show-liberties = 顯示每塊棋的氣
go-show-atari = 標出被打吃的棋子
go-show-territory = 分析時顯示地盤
go-kind-engine = 圍棋 GTP 引擎
go-editor-guide = 點交叉點，擺上所選顏色的棋子；再點一下就拿掉。
go-setup-no-liberty = { $point } 的棋子沒有氣。

## Files

go-illegal-no-point = 它不是這個棋盤上的點（座標不用字母 I）
go-illegal-suicide = 下在 { $point } 沒有氣
go-illegal-ko = { $point } 是馬上提回劫
go-illegal-superko = { $point } 重複了以前的局面
go-illegal-now = 對局進行到這裡不能這樣做
go-malformed = 局面應當是用 b、w 和點寫成的正方形棋盤，再加上輪到的一方
go-no-liberty = 有些棋子沒有氣
go-size = 它的棋盤是 { $size }，而這裡只支援 19 路以內的正方形棋盤
go-other-game = 它是別的棋的棋譜

## The page of rules

go-title = 圍棋怎麼下
go-goal = 黑方先下，雙方輪流把棋子下在交叉點上，落下後不再移動。最後佔的地盤多的一方贏。
go-rule-liberties = 氣
go-rule-liberties-text = 順著線緊挨棋子的空點，就是它的氣。順著線連在一起的棋子共用氣。
go-rule-capture = 提子
go-rule-capture-text = 只剩一口氣叫「被打吃」。堵住最後一口氣，就把棋子提走。這裡黑方能提兩子。
go-rule-suicide = 禁入點
go-rule-suicide-text = 黑子下在圈裡沒有氣，所以不能下。能提掉對方的棋子時才可以下。
go-rule-ko = 打劫
go-rule-ko-text = 黑方在這裡提子後，白方不能馬上提回，要先在別處下一手。
go-rule-eyes = 兩眼活棋
go-rule-eyes-text = 白棋有兩隻眼，黑方哪一隻都下不進去，所以白棋永遠不會被提。
go-rule-count = 數棋
go-rule-count-text = 雙方都停一手後，拿掉死子，各數自己的棋子和圍住的空點。這裡黑 12，白 13。
go-rule-komi = 白方後下，所以黑方要貼 7.5 目（3¾ 子）。日本規則數的是圍住的空點和提掉的棋子，貼 6.5 目。
go-rule-capture-go = 剛學圍棋？在遊戲設定裡選「吃子棋」：先吃到一子（或三子）就贏。
go-controls = 用滑鼠點交叉點，或者用方向鍵和 Enter 鍵。「停一手」按鈕在棋盤下方。

## Puzzles and the coach

go-goal-capture = { $moves } 手吃子
go-goal-live = 做活
go-goal-kill = 殺棋
go-task-capture = 你是{ $side }。吃掉帶三角的棋子。
go-task-live = 你是{ $side }。讓帶三角的棋活下來，不能打劫。
go-task-kill = 你是{ $side }。不讓帶三角的棋做出兩隻眼，不能打劫。
go-escape-now = 沒有吃到帶三角的棋子，該{ $side }下了。再數一數它的氣。
go-escape = 看棋盤：{ $side }這樣一應，就不能很快吃掉它了。
go-dies = 看棋盤：{ $side }應了這一手，你的棋就不能淨活了。
go-lives = 看棋盤：{ $side }應了這一手，這塊棋就不能淨殺了。
go-sheet-legend = 用字母和數字寫出落子的位置，例如 D4。每道題問的都是帶三角的棋子。
go-idea-take = 提子
go-idea-chase = 打吃的方向
go-idea-double = 雙打吃
go-idea-ladder = 征子
go-idea-net = 枷吃
go-idea-snapback = 倒撲
go-idea-live = 做活
go-idea-kill = 殺棋
go-idea-save = 逃子
go-idea-atari = 打吃
go-idea-connect = 連接
go-idea-cut = 分斷
go-idea-strengthen = 長氣
go-idea-corner = 先佔角
go-idea-room = 佔大場
go-idea-border = 爭邊界
go-idea-build = 走厚自己
go-idea-self-atari = 自己送吃
go-idea-fills-eye = 自己填眼
go-idea-abandons = 忘了逃子
go-idea-too-low = 下得太低
go-idea-worse = 還有更好的棋
go-hint-rings = 看看圈裡的棋子，數一數它們的氣。
go-hint-take = 找一找只剩一口氣的棋子。
go-hint-chase = 有兩個方向可以打吃。從哪邊打，它就跑不掉？
go-hint-double = 有一手棋能同時打吃兩塊棋。
go-hint-ladder = 迎頭連續打吃。先看看路上有沒有別的棋子。
go-hint-net = 先別打吃。用一顆子同時擋住兩條出路。
go-hint-snapback = 先送一顆子，再吃回更多。
go-hint-live = 下在哪裡，能把自己的空分成兩隻眼？
go-hint-kill = 對方想做兩隻眼，會下在哪裡？
go-hint-save = 你有棋子被打吃了。
go-hint-atari = 找一找對方只有兩口氣的棋子。
go-hint-connect = 你有兩塊棋可能被斷開。
go-hint-cut = 能不能把對方的兩塊棋分開？
go-hint-strengthen = 你有一塊棋氣很緊。
go-hint-corner = 角上還有空地。
go-hint-room = 找一找最寬的空地。
go-hint-border = 看看雙方棋子挨著的地方。
go-hint-build = 找一手能照應自己棋子的棋。
go-hint-pass = 還有沒圍好的邊界嗎？
go-why-captures = 這手棋提掉了圈裡的棋子。
go-why-saves = 圈裡的棋子被打吃了，這手棋把它們救了出來。
go-why-double = 這是雙打吃，{ $other }有兩塊棋同時要救。
go-why-catches = 這手棋打吃，圈裡的棋子想跑也跑不掉。
go-why-makes-eyes = 這手棋把{ $side }的空分成了兩隻眼。
go-why-spoils-eyes = 這手棋佔住了{ $other }做兩隻眼的要點。
go-why-atari = 這手棋打吃圈裡的棋子。
go-why-connects = 這手棋把圈裡的棋子連成了一塊。
go-why-cuts = 這手棋把圈裡{ $other }的棋子分開了。
go-why-strengthens = 圈裡的棋子只有兩口氣，這手棋讓它們的氣變多了。
go-why-corner = 這手棋佔角。在角上圍空，用的棋子最少。
go-why-room = 這手棋搶佔空曠的地方。
go-why-border = 這手棋緊挨{ $other }的棋子，爭奪雙方的邊界。
go-why-builds = 這手棋和附近的棋子相配合。
go-why-passes = 停一手：看不出哪裡還有棋可下。
go-why-counting = 看清哪些是死子，然後確認，或者繼續下。
go-why-self-atari = 這樣下，圈裡的棋子只剩一口氣，{ $other }可以提掉。
go-why-runs-in-vain = 這些棋子跑不掉，越跑損失越大。
go-why-fills-eye = 這手棋填了{ $side }自己的眼。
go-why-abandons = 圈裡的棋子被打吃，本來可以逃。現在{ $other }能提掉它們了。
go-why-too-low = 孤零零下在一線上，幾乎圍不到空。
go-why-worse = 據我估計，另一手棋明顯更好，不過說不出簡單的理由。
