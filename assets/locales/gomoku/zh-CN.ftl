game-gomoku = 五子棋（连珠）
sheet-legend-gomoku = 落子的位置用字母加数字来写，比如 h8。没有注明“有禁手”的题都没有禁手。
sheet-rule = 本题规则：{ $rule }。
window-title-five = { $moves ->
        [0] 五子棋
       *[other] 五子棋 - 第 { $moves } 手
    }
setting-rule = 规则
rule-set-freestyle = 无禁手
rule-set-standard = 恰好五连
rule-set-renju = 有禁手
setting-fouls = 走到禁手
fouls-refused = 禁止落子
fouls-lose = 判负
setting-opening = 开局
opening-free = 自由开局
opening-designated = 指定开局
opening-swap = 三手交换，五手两打
opening-chinese = 三手交换，五手N打
opening-swap2 = Swap2
opening-soosyrv = 索索夫-8
opening-taraguchi = 塔拉山口-10
opening-random = 随机一种
about-designated = 从 26 种开局里选一种，前三手已经摆好，不交换。
about-swap = 一方摆出前三手，另一方可以交换。第五手黑方给出两个打点，由白方留下一个。
about-chinese = 即“指定开局、三手交换、五手N打”：一方摆出前三手并定下打点数，另一方可以交换。比赛中配合有禁手使用。
about-swap2 = 一方随意摆出前三手。另一方可以选黑白，也可以再摆两手，让对方来选。比赛中配合“恰好五连”使用。
about-soosyrv = 三手交换之后，白方下第四手并定下打点数（最多八个），对方还可以再交换。比赛中配合有禁手使用。
about-taraguchi = 前五手每下一手，对方都可以交换。第五手黑方也可以改为给出十个打点。比赛中配合有禁手使用。
play-laying = 我摆开局
play-first-stone = 我下第一手
play-choosing = 我选黑白
board-15 = 15×15
board-20 = 20×20
kind-engine = Gomocup 引擎
show-numbers = 显示手数
foul-signs = 标出禁手点
foul-signs-agreed = 计分对局也标出禁手点（{ $name }同意）
extra-stones = { $side }先摆 { $count } 子
extra-stones-note = 摆好后仍由黑方先下，自由开局。
rule-and-opening = { $rule } · { $opening }开局
guide-stone =
    请{ $side }点一个交叉点落子。
    先连成五个就赢。
guide-fouls = 红圈是禁手，黑方不能下在那里。
guide-lay = { $number ->
        [1] 由你摆出前三手。先把黑子放在天元。
        [2] 再把白子放在它旁边。
       *[other] 再放一颗黑子。要摆得均衡，因为对方可以交换。
    }
guide-lay-anywhere = { $number ->
        [1] 由你随意摆出前三手，再由对方选黑白。先放一颗黑子。
        [2] 再随意放一颗白子。
       *[other] 黑白还没有定。由你随意再摆两手，先放一颗白子。
    }
guide-lay-centre = 把黑子放在天元。前五手每下一手，对方都可以交换黑白。
guide-lay-dot = 请下在绿点上。要下得均衡，因为对方可以交换。
guide-lay-fourth = 请随意下第四手，然后由你定第五手的打点数。
guide-declare = 第五手要几个打点？打点越多，对白方越有利。对方可以交换，要定得均衡。
guide-declared = { $count ->
        [1] 第五手黑方只给出 1 个打点。
       *[other] 第五手黑方要给出 { $count } 个打点，由白方留下一个。
    }
guide-swap = 直接落子就是执白，也可以交换。
guide-swap-dot = 你是{ $side }，可以下在绿点上；也可以交换，改当{ $other }。
guide-swap-or-offer = 可以执黑，点棋盘开始打点；也可以交换，改执白。
guide-add-two = 还可以再摆两手，让对方选黑白。
guide-then-declare = 谁下第四手，就由谁定第五手的打点数。
guide-offer-ten = 还可以执黑给出十个打点，由白方留下一个。
guide-swapped = 对方交换了，现在你是{ $side }。
guide-swapped-both = 双方已经交换黑白，现在轮到{ $side }。
guide-offer = { $count ->
        [1] 第五手只要一个打点，请点一个交叉点。
       *[other] 给出 { $count } 个第五手（打点），由白方留下一个。请点第一个。
    }
guide-offer-next = 再点第 { $next } 个，一共 { $count } 个。
guide-offering = 黑方正在打点：第 { $next } 个，一共 { $count } 个。
guide-keep = 带字母的黑子是打点，只留一颗。点你觉得对黑方最不利的那一颗。
guide-play-on = 该你落子，下在哪里都可以。
swap = 交换，我当{ $side }
add-two = 再摆两手
offer-ten = 五手十打
list-swap = 交换
list-offer = 打点 { $point }
list-declare = 五手 { $count } 打
refused-declare-first = 请先点数字按钮，定下第五手的打点数。
refused-not-offered = 那里不是打点。请点一颗带字母的黑子。
refused-foul = 黑方不能下在那里：这是{ $foul }禁手。
refused-not-opening = 这一手要下在绿点上。
refused-mirror = 这一点和已有的打点对称，请换一个。
foul-threes = 三三
foul-fours = 四四
foul-overline = 长连
mark-threes = 三三
mark-fours = 四四
mark-overline = 长连
point-forbidden = { $point }，{ $foul }禁手
point-offered = { $point }，打点
reason-five = 连成了五子。
reason-threes = 黑方走了三三禁手。
reason-fours = 黑方走了四四禁手。
reason-overline = 黑方走了长连禁手。
reason-no-room = 双方都不可能再连成五子了。
hint-ring = 绿圈那一点看起来最好。
hint-even = 下在绿圈那一点，局面看起来最均衡。
hint-swap = 建议交换，改当{ $side }。
hint-add-two = 局面看起来均衡，可以再摆两手。
hint-declare = 打点数定为 { $count } 个看起来最好。
hint-lost = 对方已有必胜的下法。下在绿圈那一点最顽强。
puzzle-five = 你是{ $side }。连成五颗就过关。
history-stones = { $rule }，{ $count } 手
illegal-not-a-point = 着法应该写成 h8 这样
illegal-opening = 不符合开局规则
cause-out-of-turn = 第 { $number } 手不是黑白轮流落子
cause-size = 棋盘是 { $size }，这里只能下 15×15 和 20×20
five-title = 怎么下五子棋
five-goal = 黑方先下。双方轮流把一颗棋子放在空的交叉点上，落子后不再移动。
five-win = 五子连珠就赢
five-win-text = 横着、竖着、斜着都可以。
five-three = 活三要挡
five-three-text = 三颗相连、两头都空，再下一手就挡不住了。要马上堵住一头。
five-fork = 一子两用
five-fork-text = 同时下出一个四和一个活三，对方只能挡住一边。
five-threes = 禁手：三三
five-threes-text = 有禁手时，黑方不能一子同时形成两个活三。
five-fours = 禁手：四四
five-fours-text = 也不能同时形成两个四。不过，只要正好连成五子就算赢。
five-overline = 禁手：长连
five-overline-text = 也不能连成六颗或更多。白方没有禁手。
five-rule-sets = “无禁手”时，五颗或更多都算赢；“恰好五连”时，双方连成六颗都不算。双方都不可能再连成五子，就是和棋。
five-openings = 先下的一方很占便宜，所以还有两种更公平的开局。“指定开局”从 26 种开局之一开始。“三手交换，五手两打”由一方摆出前三手，另一方可以交换黑白；白方下第四手后，黑方给出两个第五手，由白方留下一个。
five-event-openings = 比赛还用四种开局规则：“三手交换，五手N打”、Swap2、索索夫-8 和塔拉山口-10。都是一方摆出均衡的局面，另一方可以交换黑白。每一步该做什么，面板上都有说明。
five-controls = 点交叉点落子。用键盘时，按方向键和回车键。
study-title-five = 五子棋 - 打谱研究
list-pass = 停一手
editor-guide-stones = 点空位放上棋子，点棋子把它拿走。
editor-by-turns = 黑白轮流放
editor-rotate = 旋转
setup-counts = 黑子 { $black } 颗，白子 { $white } 颗。黑方先走，黑子应与白子一样多，或多一颗。
setup-five = { $side }已经连成五子了。
setup-overline = 黑方有长连，这是连珠规则不允许的。
five-idea-five = 连成五子
five-idea-block-four = 挡冲四
five-idea-open-four = 活四
five-idea-block-three = 挡活三
five-idea-double-four = 双四
five-idea-four-three = 四三
five-idea-double-three = 双活三
five-idea-stop-fork = 抢占要点
five-idea-fours = 连续冲四
five-idea-threats = 连续攻击
five-idea-quiet = 做棋
five-idea-avoid-foul = 避开禁手
five-idea-force-foul = 抓禁手
five-hint-five = 你现在就能连成五颗。
five-hint-block-four = 对方只差一颗就连成五了，快挡住。
five-hint-open-four = 你能下出活四：四颗连在一起，两头都空着。
five-hint-block-three = 对方有活三，别让它变成活四。
five-hint-double-four = 找一个点，一颗棋子同时下出两个冲四。
five-hint-four-three = 找一个点，一颗棋子同时下出冲四和活三。
five-hint-double-three = 找一个点，一颗棋子同时下出两个活三。
five-hint-stop-fork = 对方藏着一手很厉害的棋，抢先破坏它。
five-hint-fours = 一个接一个地冲四，对方只能跟着挡。
five-hint-threats = 用活三和冲四连着进攻，让对方一直忙着挡。
five-hint-quiet = 光靠活三和冲四来不及。有一手要先悄悄做好准备。
five-hint-avoid-foul = 这道题有禁手。有个点看着能赢，黑棋却不能下，要换个办法。
five-hint-force-foul = 黑棋有禁手。想办法冲一个四，让黑棋要挡的那个点正好是禁手。
five-hint-four = 先冲一个四，逼对方来挡。
five-hint-open-three = 你能下出活三：三颗一排，两头都有空位。
five-hint-hinder = 趁对方的那一排还没变长，先挡一挡。
five-hint-build = 找一排有地方连成五的棋子，给它添一颗。
five-hint-other = 找个好地方，准备连新的一排。
five-hint-opening = 想一想，这个开局对哪一方更有利。
five-hint-laying = 黑白由对方来选，所以别让哪一方占优。
five-allows-five = { $side }下在 { $move }，就连成五颗了。
five-allows-open-four = { $side }下在 { $move } 就是活四，两头你挡不过来。
five-allows-double-four = { $side }下在 { $move } 就有两个冲四，你只挡得住一个。
five-allows-four-three = { $side }下在 { $move } 就是四三，你挡了冲四，就来不及挡活三。
five-allows-double-three = { $side }下在 { $move } 就有两个活三，你挡不过来。
five-allows-force-foul = { $side }在 { $move } 冲四，你要挡的点正好是禁手。
five-allows-attack = { $side }下在 { $move }，接下来你怎么下，对方都能连成五颗。看看是怎么连的。
five-vcf = { $side }连续冲四（VCF），{ $moves } 步取胜。
five-vct = { $side }连续活三、冲四（VCT），{ $moves } 步取胜。
five-no-vcf = { $side }在 { $fours } 步内没有连续冲四胜（VCF）。
five-no-vct = { $side }在 { $fours } 步内没有连续冲四胜（VCF），{ $threats } 步内也没有连续活三、冲四胜（VCT）。

## The gallery

blurb-gomoku = 谁先连成五子，谁就赢。
