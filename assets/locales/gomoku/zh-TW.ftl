game-gomoku = 五子棋（連珠）
sheet-legend-gomoku = 落子的位置用字母加數字來寫，例如 h8。沒有註明「有禁手」的題目都沒有禁手。
sheet-rule = 本題規則：{ $rule }。
window-title-five = { $moves ->
        [0] 五子棋
       *[other] 五子棋 - 第 { $moves } 手
    }
setting-rule = 規則
rule-set-freestyle = 無禁手
rule-set-standard = 剛好五連
rule-set-renju = 有禁手
setting-fouls = 走到禁手
fouls-refused = 禁止落子
fouls-lose = 判負
setting-opening = 開局
opening-free = 自由開局
opening-designated = 指定開局
opening-swap = 三手交換，五手兩打
opening-chinese = 三手交換，五手N打
opening-swap2 = Swap2
opening-soosyrv = 索索夫-8
opening-taraguchi = 塔拉山口-10
opening-random = 隨機一種
about-designated = 從 26 種開局裡選一種，前三手已經擺好，不交換。
about-swap = 一方擺出前三手，另一方可以交換。第五手黑方提出兩個打點，由白方留下一個。
about-chinese = 即「指定開局、三手交換、五手N打」：一方擺出前三手並定下打點數，另一方可以交換。比賽中配合有禁手使用。
about-swap2 = 一方隨意擺出前三手。另一方可以選黑白，也可以再擺兩手，讓對方來選。比賽中配合「剛好五連」使用。
about-soosyrv = 三手交換之後，白方下第四手並定下打點數（最多八個），對方還可以再交換。比賽中配合有禁手使用。
about-taraguchi = 前五手每下一手，對方都可以交換。第五手黑方也可以改為提出十個打點。比賽中配合有禁手使用。
play-laying = 我擺開局
play-first-stone = 我下第一手
play-choosing = 我選黑白
board-15 = 15×15
board-20 = 20×20
kind-engine = Gomocup 引擎
show-numbers = 顯示手數
foul-signs = 標出禁手點
foul-signs-agreed = 計分對局也標出禁手點（{ $name }同意）
extra-stones = { $side }先擺 { $count } 子
extra-stones-note = 擺好後仍由黑方先下，自由開局。
rule-and-opening = { $rule } · { $opening }開局
guide-stone =
    請{ $side }點一個交叉點落子。
    先連成五個就贏。
guide-fouls = 紅圈是禁手，黑方不能下在那裡。
guide-lay = { $number ->
        [1] 由你擺出前三手。先把黑子放在天元。
        [2] 再把白子放在它旁邊。
       *[other] 再放一顆黑子。要擺得勢均力敵，因為對方可以交換。
    }
guide-lay-anywhere = { $number ->
        [1] 由你隨意擺出前三手，再由對方選黑白。先放一顆黑子。
        [2] 再隨意放一顆白子。
       *[other] 黑白還沒有定。由你隨意再擺兩手，先放一顆白子。
    }
guide-lay-centre = 把黑子放在天元。前五手每下一手，對方都可以交換黑白。
guide-lay-dot = 請下在綠點上。要下得均衡，因為對方可以交換。
guide-lay-fourth = 請隨意下第四手，然後由你定第五手的打點數。
guide-declare = 第五手要幾個打點？打點越多，對白方越有利。對方可以交換，要定得均衡。
guide-declared = { $count ->
        [1] 第五手黑方只提出 1 個打點。
       *[other] 第五手黑方要提出 { $count } 個打點，由白方留下一個。
    }
guide-swap = 直接落子就是執白，也可以交換。
guide-swap-dot = 你是{ $side }，可以下在綠點上；也可以交換，改當{ $other }。
guide-swap-or-offer = 可以執黑，點棋盤開始打點；也可以交換，改執白。
guide-add-two = 還可以再擺兩手，讓對方選黑白。
guide-then-declare = 誰下第四手，就由誰定第五手的打點數。
guide-offer-ten = 還可以執黑提出十個打點，由白方留下一個。
guide-swapped = 對方交換了，現在你是{ $side }。
guide-swapped-both = 雙方已經交換黑白，現在輪到{ $side }。
guide-offer = { $count ->
        [1] 第五手只要一個打點，請點一個交叉點。
       *[other] 提出 { $count } 個第五手（打點），由白方留下一個。請點第一個。
    }
guide-offer-next = 再點第 { $next } 個，一共 { $count } 個。
guide-offering = 黑方正在打點：第 { $next } 個，一共 { $count } 個。
guide-keep = 帶字母的黑子是打點，只留一顆。點你覺得對黑方最不利的那一顆。
guide-play-on = 換你落子，下在哪裡都可以。
swap = 交換，我當{ $side }
add-two = 再擺兩手
offer-ten = 五手十打
list-swap = 交換
list-offer = 打點 { $point }
list-declare = 五手 { $count } 打
refused-declare-first = 請先點數字按鈕，定下第五手的打點數。
refused-not-offered = 那裡不是打點。請點一顆帶字母的黑子。
refused-foul = 黑方不能下在那裡：這是{ $foul }禁手。
refused-not-opening = 這一手要下在綠點上。
refused-mirror = 這一點和已有的打點對稱，請換一個。
foul-threes = 三三
foul-fours = 四四
foul-overline = 長連
mark-threes = 三三
mark-fours = 四四
mark-overline = 長連
point-forbidden = { $point }，{ $foul }禁手
point-offered = { $point }，打點
reason-five = 連成了五子。
reason-threes = 黑方走了三三禁手。
reason-fours = 黑方走了四四禁手。
reason-overline = 黑方走了長連禁手。
reason-no-room = 雙方都不可能再連成五子了。
hint-ring = 綠圈那一點看起來最好。
hint-even = 下在綠圈那一點，局面看起來最均衡。
hint-swap = 建議交換，改當{ $side }。
hint-add-two = 局面看起來均衡，可以再擺兩手。
hint-declare = 打點數定為 { $count } 個看起來最好。
hint-lost = 對方已有必勝的下法。下在綠圈那一點最頑強。
puzzle-five = 你是{ $side }。連成五顆就過關。
history-stones = { $rule }，{ $count } 手
illegal-not-a-point = 著法應該寫成 h8 這樣
illegal-opening = 不符合開局規則
cause-out-of-turn = 第 { $number } 手不是黑白輪流落子
cause-size = 棋盤是 { $size }，這裡只能下 15×15 和 20×20
five-title = 五子棋怎麼玩
five-goal = 黑方先下。雙方輪流把一顆棋子放在空的交叉點上，落子後不再移動。
five-win = 五子連珠就贏
five-win-text = 橫著、直著、斜著都可以。
five-three = 活三要擋
five-three-text = 三顆相連、兩頭都空，再下一手就擋不住了。要馬上堵住一頭。
five-fork = 一子兩用
five-fork-text = 同時下出一個四和一個活三，對方只能擋住一邊。
five-threes = 禁手：三三
five-threes-text = 有禁手時，黑方不能一子同時形成兩個活三。
five-fours = 禁手：四四
five-fours-text = 也不能同時形成兩個四。不過，只要正好連成五子就算贏。
five-overline = 禁手：長連
five-overline-text = 也不能連成六顆或更多。白方沒有禁手。
five-rule-sets = 「無禁手」時，五顆或更多都算贏；「剛好五連」時，雙方連成六顆都不算。雙方都不可能再連成五子，就是和棋。
five-openings = 先下的一方很佔便宜，所以還有兩種更公平的開局。「指定開局」從 26 種開局之一開始。「三手交換，五手兩打」由一方擺出前三手，另一方可以交換黑白；白方下第四手後，黑方提出兩個第五手，由白方留下一個。
five-event-openings = 比賽還用四種開局規則：「三手交換，五手N打」、Swap2、索索夫-8 和塔拉山口-10。都是一方擺出均衡的局面，另一方可以交換黑白。每一步該做什麼，面板上都有說明。
five-controls = 點交叉點落子。用鍵盤時，按方向鍵和 Enter 鍵。
study-title-five = 五子棋 - 打譜研究
list-pass = 虛手
editor-guide-stones = 點空位放上棋子，點棋子把它拿走。
editor-by-turns = 黑白輪流放
editor-rotate = 旋轉
setup-counts = 黑子 { $black } 顆，白子 { $white } 顆。黑方先走，黑子應與白子一樣多，或多一顆。
setup-five = { $side }已經連成五子了。
setup-overline = 黑方有長連，這是連珠規則不允許的。
five-idea-five = 連成五子
five-idea-block-four = 擋衝四
five-idea-open-four = 活四
five-idea-block-three = 擋活三
five-idea-double-four = 雙四
five-idea-four-three = 四三
five-idea-double-three = 雙活三
five-idea-stop-fork = 搶佔要點
five-idea-fours = 追四
five-idea-threats = 追勝
five-idea-quiet = 做棋
five-idea-avoid-foul = 避開禁手
five-idea-force-foul = 抓禁手
five-hint-five = 你現在就能連成五顆。
five-hint-block-four = 對方只差一顆就連成五了，快擋住。
five-hint-open-four = 你能下出活四：四顆連在一起，兩頭都空著。
five-hint-block-three = 對方有活三，別讓它變成活四。
five-hint-double-four = 找一個點，一顆棋子同時下出兩個衝四。
five-hint-four-three = 找一個點，一顆棋子同時下出衝四和活三。
five-hint-double-three = 找一個點，一顆棋子同時下出兩個活三。
five-hint-stop-fork = 對方藏著一手很厲害的棋，搶先破壞它。
five-hint-fours = 一手接一手衝四，對方只能跟著擋。
five-hint-threats = 用活三和衝四連續進攻，讓對方一直忙著擋。
five-hint-quiet = 光靠活三和衝四來不及。有一手要先悄悄做好準備。
five-hint-avoid-foul = 這一題有禁手。有個點看起來能贏，黑棋卻不能下，要換個辦法。
five-hint-force-foul = 黑棋有禁手。想辦法衝一個四，讓黑棋要擋的那個點正好是禁手。
five-hint-four = 先衝一個四，逼對方來擋。
five-hint-open-three = 你能下出活三：三顆一排，兩頭都有空位。
five-hint-hinder = 趁對方的那一排還沒變長，先擋下來。
five-hint-build = 找一排還有空間連成五的棋子，再加一顆。
five-hint-other = 找個好地方，準備連新的一排。
five-hint-opening = 想一想，這個開局對哪一方更有利。
five-hint-laying = 黑白由對方來選，所以別讓哪一方佔優勢。
five-allows-five = { $side }下在 { $move }，就連成五顆了。
five-allows-open-four = { $side }下在 { $move } 就是活四，你沒辦法兩頭都擋。
five-allows-double-four = { $side }下在 { $move } 就有兩個衝四，你只擋得住一個。
five-allows-four-three = { $side }下在 { $move } 就是四三，你擋了衝四，就來不及擋活三。
five-allows-double-three = { $side }下在 { $move } 就有兩個活三，你沒辦法兩個都擋。
five-allows-force-foul = { $side }在 { $move } 衝四，你要擋的點正好是禁手。
five-allows-attack = { $side }下在 { $move }，接下來你怎麼下，對方都能連成五顆。看看是怎麼連的。
five-vcf = { $side }連續衝四（VCF），{ $moves } 步獲勝。
five-vct = { $side }連續活三、衝四（VCT），{ $moves } 步獲勝。
five-no-vcf = { $side }在 { $fours } 步內沒有連續衝四勝（VCF）。
five-no-vct = { $side }在 { $fours } 步內沒有連續衝四勝（VCF），{ $threats } 步內也沒有連續活三、衝四勝（VCT）。

## The gallery

blurb-gomoku = 誰先連成五子，誰就贏。
