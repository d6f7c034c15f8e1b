window-title = { $moves ->
        [0] 石子棋
       *[other] 石子棋 - 第 { $moves } 步
    }
no-window =
    石子棋无法打开窗口。

    请重新启动电脑再试。如果还是不行，请更新显卡驱动程序，或者不用远程桌面，直接在那台电脑上运行。

    原因：{ $cause }
    详细情况记在 { $file }
no-window-linux =
    石子棋无法打开窗口。

    请在桌面环境中启动，并确认已安装这些软件包：
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0

    原因：{ $cause }
    详细情况记在 { $file }
crashed =
    抱歉，石子棋出了故障，只好关闭。

    棋局已经保存，重新打开石子棋就能接着下。

    如果要报告故障，请附上这个文件：
    { $file }
close = 关闭
got-it = 知道了
cancel = 取消
next = 下一个
back-to-game = 回到对局
black = 黑方
red = 红方
white = 白方

## Menus

menu-settings = 游戏设置
setting-opponent = 对手
level-beginner = 入门
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-master = 大师
level-perfect = 完美
second-person = 双人对弈
setting-colour = 我执哪方
play-black = 执黑
play-white = 执白
setting-first = 谁先走
black-first = 黑先
white-first = 白先
setting-board = 棋盘
board-standard = 标准 5×5
board-small = 小棋盘 4×4
setting-clock = 计时
clock-minutes = { $minutes ->
        [0] 不计时
       *[other] 每方 { $minutes } 分钟
    }
locked = 已经走过棋，这项设置锁定了。点“重新开始”后才能更改。
locked-short = 点“重新开始”后才能更改。
flip = 倒转棋盘
mute = 关闭声音
restart = 重新开始
menu-display = 显示 / Language
language-system = 跟随系统语言
language-chinese = 简体中文
language-english = English
show-targets = 标出能走的位置
show-coordinates = 显示坐标
menu-help = 帮助
rules = 规则
about = 关于

## The status panel

against-computer = 对手：电脑（{ $level }）
against-stand-in = 对手：电脑（大师暂代完美）
against-person = 对手：另一位玩家
seat-you = { $side } · 你
seat-computer = { $side } · 电脑
state-to-move = 该你走了
state-thinking = 思考中……
state-waiting = 等你点“开始”
state-winner = ★ 获胜
undo = 悔棋
redo = 恢复
offer-draw = 求和
resign = 认输
start = 开始
play-again = 再来一局
guide-start = 这一局电脑先走。准备好了就点“开始”。
guide-pick = 点击或拖动{ $side }的一颗棋子。
guide-place = 再点它旁边的一个空位。
guide-repeated = 这个局面已经出现两次，再出现一次就是和棋。
captured = { $side }吃掉了{ $count ->
        [1] 一颗棋子。
       *[other] 两颗棋子！
    }
refused-not-yours = 请先点一颗{ $side }的棋子。
refused-occupied = 那里已经有棋子了。请重新选子。
refused-one-step = 每次只能沿线走一步。请重新选子。
computer-stuck = 电脑没能走棋。点“开始”让它再试一次。详细情况记在 { $log }
draw-declined = 电脑不同意和棋，想接着下。
draw-possible = 双方各走了 30 步都没有吃子。可以求和，也可以接着下。
result-you = 你赢了！
result-computer = 电脑赢了
result-side = { $side }赢了！
result-draw = 和棋
reason-stones = { $side }的棋子不足两颗。
reason-blockade = { $side }无路可走。
reason-resigned = { $side }认输。
reason-repetition = 同一局面出现了三次。
reason-time = { $side }超时。
reason-stated = 棋谱上是这样记的。
reason-agreed = 双方同意和棋。

## Questions

keep-playing = 接着下
ask-restart = 要重新开始吗？
ask-restart-body = 这一局还没下完，会存到历史对局里。
restart-yes = 开新局
ask-resign = 要认输吗？
ask-resign-body = 这一局算{ $side }输。
resign-yes = 确定认输
ask-draw = { $side }提议和棋
ask-draw-body = 另一方同意吗？
draw-yes = 同意

## The answer book, which is the solver's table

menu-learn = 学习
table-build = 计算答案库……
table-delete = 删除答案库……
table-progress = 正在计算 { $percent }%
table-needed = 请先在“学习”菜单里计算答案库。
table-coming = 教练正在等答案库算完。
ask-build = 现在计算答案库吗？
ask-build-body = 准确的提示、复盘和“完美”对手，都需要知道每个局面的真正结果。这只需要算一次：新电脑约 10 秒，旧电脑会久一些；占用 210 MB 磁盘，计算期间需要 700 MB 内存。计算时可以照常下棋。
build-yes = 开始计算
not-now = 以后再说
ask-delete = 要删除答案库吗？
ask-delete-body = 可以腾出 210 MB 空间，以后随时可以重新计算。
delete-yes = 删除

## The coach

hint = 提示
hint-estimate = 只是估计：这一步看起来最好。
hint-make-exact = 让提示准确无误……
hint-win = { $moves ->
        [1] 走这一步，马上就赢。
       *[other] 走这一步，{ $moves } 步之内必胜。
    }
hint-only = 只有这一步能守住和棋。
hint-draw = 走这一步，能守住和棋。
hint-loss = 对方不出错的话，{ $moves } 步就能赢你。这一步撑得最久。
estimated = 重复局面太多，只是估计：{ $sentence }
mark-moves = 标出每步棋的胜、和、负
mark-win = 胜{ $moves }
mark-draw = 和
mark-loss = 负{ $moves }
value-win = { $moves } 步后获胜
value-draw = 可以守和
value-loss = { $moves } 步后会输
prospect-draw = 双方都不出错，就是和棋。
prospect-win = 双方都不出错，{ $side } { $moves } 步获胜。
warn-of-losing = 走出败着之前提醒我
ask-losing = 这一步会输
ask-losing-body = 这样走，对方 { $moves } 步之内必胜。你还有更好的走法。
losing-yes = 还是这样走
think-again = 再想想

## Review

review = 复盘
review-game = 复盘本局
review-place = 复盘：已走 { $ply } 步，共 { $count } 步
review-round = 复盘：第 { $number } 回合，共 { $count } 回合
review-lost-win = { $side }错过了胜机
review-lost-draw = { $side }走出了败着
review-mistake =
    实战（?）：{ $played }，{ $played-value }。
    更好：{ $better }，{ $better-value }。
step-back = 上一步
step-forward = 下一步
earlier-mistake = 上一处失误
later-mistake = 下一处失误
retry-from-here = 从这里重下
graph = 每一步谁占上风
graph-side = { $side }胜
graph-draw = 和棋

## Setting up a position

editor = 摆棋
editor-guide = 点空位放上棋子，点棋子把它拿走。
editor-not-yet = 这样还不能下
editor-brush = 放{ $side }棋子
editor-turn = { $side }先走
editor-clear = 清空
analyse = 分析
analysis = 分析局面
play-it-out = 从这里开始下
study-edit = 修改
position-too-many = { $side }有 { $count } 颗棋子，最多只能有 { $most } 颗。
position-too-few = { $side }至少要有两颗棋子。
position-blocked = 轮到{ $side }走，却无路可走。
position-ranks = 棋盘应有 4 行或 5 行，这里有 { $count } 行。
position-rank = 第 { $rank } 行的每个点都应写成 b、w 或 . 。
position-malformed = 局面应该写成 wwwww/...../...../...../bbbbb b 这样。

## The tutorial

tutorial = 入门教程
tutorial-offer = 第一次玩？两分钟学会
lesson-number = 第 { $number } 课，共 { $count } 课
lesson-finish = 去下一局吧
lesson-done = ★ 做得好！
lesson-missed = 不是这一步，看看箭头。
lesson-move = 你执黑。先点一颗黑子，再点它前面的空位。
lesson-move-done = 这就是一步棋：沿着线走一格，上下左右都可以。
lesson-capture = 让棋子紧挨着排成“黑、黑、白”。你能找到这一步吗？
lesson-capture-done = 吃掉了！灰色的影子就是它原来的位置。
lesson-fourth = 再排一次“黑、黑、白”。留意最右边那颗白子。
lesson-fourth-done = 没有吃掉，因为这条线上还有第四颗棋子。
lesson-safe = 走到那两颗白子旁边去。
lesson-safe-done = 很安全：只有刚走棋的一方才能吃子。
lesson-double = 有一步棋能横着、竖着各吃一颗。找找看！
lesson-double-done = 一步吃两颗！白方只剩一颗，你赢了。

## Puzzles

puzzles = 残局闯关
puzzle-list = 全部题目
puzzle-number = 第 { $number } 题，共 { $count } 题
puzzle-tally = 共 { $count } 题，你已解出 { $solved } 题。
puzzle-goal = { $moves } 步取胜
puzzle-task = 你执黑。把白方吃到只剩一颗，或者困住它。
puzzle-going-well = 走对了，继续。
puzzle-solved = 解出来了！
puzzle-solved-body = 白方怎么走都逃不掉。
puzzle-failed = 这样不行
puzzle-failed-body = 白方这样一走，规定步数内就赢不了了。
try-again = 重来

## Records

menu-records = 棋谱
move-list = 着法列表
list-start = 开局
step-first = 回到开头
step-last = 跳到最后
autoplay = 自动播放
autoplay-stop = 停止播放
viewing = { $ply ->
        [0] 正在回看开局时的棋盘。
       *[other] 正在回看第 { $ply } 步之后的棋盘。
    }
open = 打开……
save = 保存……
export = 导出图片……
copy-position = 复制局面
copy-moves = 复制着法
paste = 粘贴局面或着法
copied = 已复制。
saved = 已保存。
kind-game = 棋谱
kind-picture = PNG 图片
ask-open = 要打开另一局吗？
ask-open-body = 棋盘上这一局还没下完，会存到历史对局里。
open-yes = 确定打开
not-opened = 无法打开
not-saved = 无法保存
this-text = 这段文字
complaint = { $source }：{ $cause }
cause-other-game = 这是别的游戏的棋谱
cause-no-game = 里面没有局面，也没有着法
cause-nonsense = 里面记的棋局不可能出现
cause-too-long = 超过了 { $most } 步
cause-too-many = 里面的棋局超过了 { $most } 局
cause-move = 第 { $number } 步“{ $text }”走不了：{ $reason }
illegal-syntax = 着法应该写成 c2-c3 这样
illegal-over = 对局已经结束
illegal-off-board = { $point } 不在这个棋盘上
illegal-not-own = 轮到{ $side }走，而 { $point } 上没有它的棋子
illegal-occupied = { $point } 上已经有棋子
illegal-not-one-step = 每次只能沿线走一步
illegal-capture = 这一步吃不到 { $point }
history = 历史对局……
history-title = 历史对局：点一局就能打开
history-search = 按名字、日期、结果或着法搜索
history-reading = 正在读取……
history-tally = 找到 { $found } 局（共 { $count } 局）
history-players = { $first } 对 { $second }
history-computer = 电脑（{ $level }）
history-won = { $name } 胜
history-unfinished = 未下完
history-moves = { $size }×{ $size }，{ $count } 步

## Players and ratings

guest = 访客
players = 棋手与积分……
players-title = 棋手与积分
players-me = 我是
players-second = 另一位玩家
players-name = 名字
players-add = 添加棋手
players-rename = 改名
players-remove = 移除
players-note = 对局中更换棋手，下一局才生效。
players-guest = 谁都可以用访客身份下棋。想记积分的话，输入名字，再点“添加棋手”。
name-empty = 请先输入名字。
name-too-long = 名字最多 { $most } 个字。
name-taken = 已经有人叫这个名字了。
ask-remove = 要移除 { $name } 吗？
ask-remove-body = 积分将无法恢复，下过的棋仍保留在历史对局里。
standing = 积分 { $rating }，已下 { $count } 局计分对局
standing-graph = 每局之后的积分
standing-rating = 积分
standing-won = 胜
standing-drawn = 和
standing-lost = 负
seat-named = { $name }（{ $rating }）
rated = 本局计分
unrated = 本局不计分
unrated-uneven = 积分相差太大，本局不计分
rating-change = 积分：{ $changes }
step-up = 可以挑战“{ $level }”了！
editor-unrated = 摆出来的对局不计分
ask-unrated = 改成不计分的对局吗？
ask-unrated-body = 悔棋、请教练帮忙或者摆棋之后，这一局就不计积分了。
unrated-yes = 不计分，继续
stay-rated = 保持计分

## For screen readers

point-empty = { $point }，空位
point-black = { $point }，黑子
point-white = { $point }，白子
point-captured = { $point }，被吃的棋子
point-target = { $point }，可以走到这里
point-capturing-target = { $point }，走到这里可吃 { $victims }
lamp-lit = { $side }的灯，亮
lamp-dark = { $side }的灯，灭
stones-left = { $side }的棋子：{ $count } 颗

## Files

file-set-aside = 有个文件损坏了（{ $cause }），已另存为 { $file }。游戏没有使用它。
file-left-alone = 无法使用 { $file }（{ $cause }）。文件保持原样，新的改动不会存进去。
file-not-saved = 无法保存 { $file }（{ $cause }）。仍然可以下棋。
file-skipped = { $file } 里有一部分读不了，已跳过（{ $cause }）。文件里的内容没有删除。
file-table = 无法写入或删除 { $file } 里的答案库（{ $cause }）。仍然可以下棋。
cause-forbidden = 没有访问权限
cause-disk-full = 磁盘已满
cause-not-found = 找不到文件或文件夹
cause-folder = 这是一个文件夹
cause-too-large = 文件超过 { $most } MB
cause-not-text = 不是文本文件
cause-too-deep = 括号嵌套超过 { $most } 层
cause-malformed = 第 { $line } 行无法理解
cause-newer = 它来自更新版本的游戏
cause-other = 系统提示：{ $detail }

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

## About

about-title = 关于石子棋
about-version = 版本 { $version }
about-game = 石子棋是山东的民间游戏：在地上画个棋盘，捡几颗石子、几截树枝就能下。因为每方五颗子，当地人叫它“五子棋”。
about-program = 曾有人写过一个 Windows 小程序，好让这种棋不被遗忘；本程序是它的重制版，按 MIT 许可证自由使用。字体为 Noto Sans CJK，采用 SIL 开放字体许可证。
about-licences = 许可证

## Five in a row

menu-games = 游戏
game-shiziqi = 石子棋
game-gomoku = 五子棋（连珠）
window-title-five = { $moves ->
        [0] 五子棋
       *[other] 五子棋 - 第 { $moves } 手
    }
setting-rule = 规则
rule-set-freestyle = 无禁手
rule-set-standard = 恰好五连
rule-set-renju = 有禁手
setting-fouls = 走到禁手
fouls-refused = 不让下
fouls-lose = 判负
setting-opening = 开局
opening-free = 自由开局
opening-designated = 指定开局
opening-swap = 三手交换，五手两打
opening-random = 随机一种
play-laying = 我摆开局
play-choosing = 我选黑白
board-15 = 15×15
board-20 = 20×20
choose-engine = 外部引擎……
kind-engine = Gomocup 引擎
show-numbers = 显示手数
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
guide-swap = 可以接着执白落子，也可以交换，改执黑。
guide-swapped = 对方交换了。现在你执白，该你落子。
guide-offer = { $made ->
        [0] 五手两打：给出两个第五手，由白方留下一个。请点第一个。
       *[other] 再点第二个。
    }
guide-keep = A 和 B 两颗黑子，点你要留下的那一颗。
swap = 交换，我执黑
list-swap = 交换
list-offer = 打点 { $point }
refused-taken = 那里已经有棋子了。
refused-foul = 黑方不能下在那里：这是{ $foul }禁手。
refused-not-opening = 这一手要下在绿点上。
refused-mirror = 这一点和第一个打点对称，请换一个。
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
reason-engine-absent = 引擎无法启动，或者不支持这一局，判负。
reason-engine-crashed = 引擎崩溃了，判负。
reason-engine-hung = 引擎超时没有回答，判负。
reason-engine-illegal = 引擎没有走出合法的着法，判负。
hint-ring = 绿圈那一点看起来最好。
hint-swap = 这个开局黑方有利，建议交换。
hint-lost = 对方已经有必胜的走法。绿圈那一点最顽强。
analyse-here = 分析当前局面
analysis-depth = 思考中……深度 { $depth }
play-best = 走最佳一步
best-line = 最佳变化：{ $moves }
prospect-forced = { $side } { $number } 步之内必胜。
prospect-ahead = { $side }占优（{ $number }%）。
prospect-even = 双方形势相当。
graph-even = 均势
review-stone =
    实战（?）：{ $played }。{ $after }
    更好：{ $better }。{ $before }
puzzles-five = 限步闯关
puzzle-five =
    你执黑，没有禁手。
    连成五子就过关。
save-sgf = 另存为 SGF……
save-psq = 另存为 .psq……
kind-sgf = SGF 棋谱
kind-psq = Piskvork 棋谱
history-stones = { $rule }，{ $count } 手
illegal-not-a-point = 着法应该写成 h8 这样
illegal-opening = 不符合开局规则
cause-out-of-turn = 第 { $number } 手不是黑白轮流落子
cause-size = 它的棋盘是 { $size }，这里只能下 15×15 和 20×20
cause-too-many-tags = 标签超过了 { $most } 个
cause-brackets = 括号不配对，内容可能不完整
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
five-controls = 点交叉点落子。用键盘时，按方向键和回车键。

## Network games

menu-network = 联机
lan-host = 创建房间
lan-join = 加入房间……
lan-leave = 离开房间
lan-host-title = 创建房间
lan-host-guide = 同一网络里的人输入房间号就能加入。对局采用你的游戏设置。
lan-host-yes = 创建
lan-join-title = 加入房间
lan-join-guide = 选一个房间，输入对方屏幕上的房间号。
lan-join-yes = 加入
lan-name = 你的名字
lan-name-hint = 别人看到的名字
lan-code = 房间号
lan-code-hint = 四位数字
lan-address = 地址
lan-address-hint = 列表里没有时才需要填
lan-room-of = { $name }的房间
lan-looking = 正在寻找房间……请在另一台电脑上选择“联机 > 创建房间”。
lan-cannot-look = 这台电脑无法寻找房间。请输入房主屏幕上的地址。
lan-calling = 正在连接……
lan-pick-a-room = 请先选一个房间，或输入它的地址。
lan-type-the-code = 请先输入房间号。
lan-bad-address = 这不是一个地址。地址形如 192.168.1.20。
lan-wrong-code = 房间号不对。请再看看房主的屏幕。
lan-busy = 输错房间号的次数太多，请稍等再试。
lan-full = 这个房间已经坐满了。
lan-other-version = 两边的程序版本不同，请更新较旧的一个。
lan-unreachable = 那里没有房间应答。两台电脑须在同一网络，且房主的防火墙须允许本程序。
lan-not-opened = 无法打开房间
lan-forbidden = 这台电脑不允许本程序使用网络。
lan-no-network = 无法使用网络。系统提示：{ $detail }
lan-nonsense = 房间里的棋局不合规则，无法继续。
lan-your-code = 房间号 { $code }
lan-invitation =
    请在另一台电脑上选择“联机 > 加入房间”。
    地址：{ $address }
lan-gathering = 你已入座
lan-gathering-body = 坐满后就开始。
lan-against = 对手：{ $name }
lan-against-nobody = 等待对手加入
lan-seat-vacant = 还没来
lan-seat-away = 已掉线
lan-seat-gone = 已离开
lan-dropped = 正在连接……
lan-waiting = 与{ $name }的连接断了，对局已暂停。
lan-long-away = { $name }可能不回来了。可以继续等，也可以离开，记录会保留。
lan-left = { $name }已离开
lan-closed = 房间已关闭
lan-kept = 记录都保留在历史对局里。
lan-disagreement = 房主发来的棋局与实际下的不符。你自己的棋谱已保留。
lan-ask-undo = 请求悔棋
lan-asks-undo = { $name }请求悔棋。悔棋后本局不计分。
lan-asks-draw = { $name }提议和棋。
lan-asks-rematch = { $name }想再来一局。
lan-asked = 等待对方回答……
lan-declined = 对方没有同意。
lan-decline = 不同意
lan-withdraw = 撤回请求
lan-no-help = 联机对局中不能使用提示、分析和练习。
lan-leave-first = 请先选择“联机 > 离开房间”。
lan-locked = 只有房主能在第一步之前更改。
ask-leave = 离开房间？
ask-leave-body = 这局还没下完，离开后无法继续。双方的历史对局里都会保留它。
ask-leave-unheard = 连接断了，对方可能还没收到结果。
leave-yes = 离开
chat = 聊天
chat-hint = 说点什么……
chat-send = 发送
chat-phrases = 常用语
chat-speaker = { $name }：
phrase-hello = 你好！
phrase-good-move = 厉害！
phrase-wait = 请等一下。
phrase-oops = 哎呀！
phrase-thanks = 谢谢，玩得很开心。

## Xiangqi

game-xiangqi = 象棋
play-red = 执红
setting-touch = 摸子
touch-free = 可以改走
touch-move = 摸子走子
touch-must-move = 摸子走子：摸了哪个子就必须走哪个。
touch-must-capture = 摸子走子：摸了对方的子，就必须吃掉它。
touch-no-undo = 摸子走子，落子无悔。
show-pictures = 棋子用图案
show-wxf = 着法用字母（C2=5）
show-piece-targets = 显示棋子能走的位置
kind-xiangqi-engine = UCCI 或 UCI 引擎
analyst-choose = 用外部引擎分析……
analyst-dismiss = 不再使用 { $name }
analyst-failed = 分析引擎没有回答。如果用的是外部引擎，请在“学习”菜单里另选一个。
analysis-done = 深度 { $depth }
piece-general = 将
piece-advisor = 士
piece-elephant = 象
piece-horse = 马
piece-chariot = 车
piece-cannon = 炮
piece-soldier = 卒
piece-of = { $side }的{ $kind }
point-piece = { $point }，{ $piece }
pieces-taken = { $side }吃了 { $count } 个子
guide-piece = 点击或拖动{ $side }的一个棋子。
guide-check = 将军！{ $side }必须应将。
guide-perpetual-check = { $side }不能长将：再重复一次就判负。
guide-perpetual-chase = { $side }不能长捉：再重复一次就判负。
guide-no-capture = 再过 { $count } 回合不吃子就是和棋。
hint-arrow = 绿色箭头的{ $move }看起来最好。
refused-not-your-piece = 请先点{ $side }的棋子。
refused-own-piece = 那里有自己的棋子。
refused-hobbled = 蹩马腿：紧挨着的棋子挡住了马。
refused-eye = 塞象眼：田字中心有棋子。
refused-obstructed = 中间有棋子挡着。
refused-screen = 炮吃子必须正好隔一个子。
refused-river = 相、象不能过河。
refused-palace = 帅、将和仕、士不能出九宫。
refused-facing = 将帅不能照面。
refused-still-check = 这样走仍然被将军。
refused-into-check = 这样走会被将军。
reason-checkmate = { $side }被将死。
reason-perpetual-check = { $side }长将，判负。
reason-perpetual-chase = { $side }长捉，判负。
reason-no-capture = 双方六十回合没有吃子。
reason-no-attackers = 双方都没有能进攻的棋子。
editor-guide-pieces = 在上面选一个棋子，再点要放的位置。点棋盘上的棋子可以拿掉，也可以拖动。
editor-reset = 摆回开局
setup-missing = 缺少{ $piece }。
setup-too-many = { $piece }不能再多了。
setup-misplaced = { $piece }走不到那个位置。
setup-check = { $side }正被将军，应该轮到它走。
save-pgn = 保存为 PGN……
kind-pgn = PGN 棋谱
games-in-file = 共 { $count } 局：点一局打开
illegal-notation = 它不是“炮二平五”、C2=5 或 h2e2 这样的着法
illegal-ambiguous = 不止一个棋子能这样走
illegal-no-such-piece = 轮到{ $side }走，但没有对得上的棋子
cause-in-game = 第 { $number } 局，{ $cause }
cause-foreign = 这是 { $format } 格式，本程序读不了。请用原来的软件打开，再导出为 PGN
fen-ranks = FEN 应有 10 行，这里有 { $count } 行
fen-row = FEN 的第 { $number } 行不是 9 个位置
fen-fields = FEN 的棋盘后面应是 w 或 b
xq-title = 象棋怎么下
xq-goal = 红方先走，轮流走一个棋子，走到对方棋子的位置就把它吃掉。将死对方就赢了。
xq-general = 帅、将
way-general = 帅、将沿直线走一步，不出九宫。
xq-advisor = 仕、士
way-advisor = 仕、士沿斜线走一步，不出九宫。
xq-elephant = 相、象
way-elephant = 相、象走“田”字，不能过河，田字中心有子就不能走。
xq-horse = 马
way-horse = 马走“日”字，紧挨着的棋子会蹩住马腿。
xq-chariot = 车
way-chariot = 车沿直线走，远近都可以。
xq-cannon = 炮
way-cannon = 炮走法和车一样，吃子时必须正好隔一个子。
xq-soldier = 兵、卒
way-soldier = 兵、卒向前走一步，过河后还能横走，永远不能后退。
xq-check = 将军和将死
xq-check-text = 被将军时必须马上应将。无棋可走就输，不管有没有被将军。
xq-facing = 将帅不能在同一条直线上照面。
xq-repetition = 同一局面第三次出现时，步步将军的一方判负，步步捉同一个无根子的一方也判负。其他重复局面算和棋。
xq-draws = 双方六十回合没有吃子，或者都没有能进攻的棋子，也是和棋。
xq-controls = 先点棋子再点要去的位置，也可以直接拖动。“显示”菜单里可以把棋子换成图案。
window-title-xiangqi = { $moves ->
        [0] 象棋
       *[other] 象棋 - 第 { $moves } 手
    }
move-count = { $count } 步
no-comment = 这一步没有评注。翻看其他着法可以读到评注。

## Dou Dizhu

game-doudizhu = 四人斗地主
setting-computers = 电脑水平
computers-level = 电脑水平：{ $level }
setting-scoring = 计分
scoring-stakes = 按倍数
scoring-points = 按场分
setting-deals = 局数
deals-four = 4 局
deals-eight = 8 局
deals-endless = 不限
seat-me = 你
seat-right = 下家
seat-across = 对家
seat-left = 上家
seat-stood-in = 已掉线，电脑代打
role-landlord = 地主
role-farmer = 农民
card-small-joker = 小王
card-big-joker = 大王
card-diamonds = 方块 { $rank }
card-clubs = 梅花 { $rank }
card-hearts = 红桃 { $rank }
card-spades = 黑桃 { $rank }
play-single = 单张
play-pair = 对子
play-triple = 三张
play-triple-with-pair = 三带二
play-straight = 顺子
play-pair-run = 连对
play-triple-run = 三顺
play-aeroplane = 飞机带翅膀
play-bomb = 炸弹
play-king-bomb = 天王炸弹
play-of = { $count } 张的{ $kind }
deal-stake =
    叫分 { $bid }
    倍数 ×{ $multiplier }
kept-cards = 底牌：{ $cards }
open-hand = { $name }手里有 { $cards }
cards-left = { $seat }，剩 { $count } 张
bid-one = 1 分
bid-two = 2 分
bid-three = 3 分
bid-made = { $bid } 分
no-bid = 不叫
pass = 不出
play-cards = 出牌
next-deal = 下一局
new-series = 再来一轮
menu-deals = 牌局
replay-deal = 明牌回放
replay-place = 回放：{ $ply } / { $count }
start-with-computers = 用电脑补齐
guide-start-bidding = 电脑先叫分。准备好了就点“开始”。
guide-bid = 牌好就叫分当地主：炸弹、王和 2 越多越好。
guide-lead = 该你先出。选好牌再点“出牌”。
guide-follow = 压过这手{ $play }，或者不出。
guide-partner = 这手{ $play }是队友出的，可以不出。
guide-stuck = 没有能压过的牌。
guide-waiting = 等{ $name }出牌……
guide-waiting-for-a-bid = 等{ $name }叫分……
hint-pass = 队友的牌最大，建议不出。再点“提示”可以看能压过的牌。
guide-picked = 已选：{ $play }。
refused-no-play = 这些牌不成牌型。“帮助 > 规则”里有全部牌型。
refused-other-kind = 要压{ $play }，只能出更大的{ $play }或者炸弹。
refused-too-low = 不够大：那手{ $play }从 { $rank } 起。
refused-weak-bomb = 要压{ $play }，只能出张数更多的炸弹，或者张数相同、比 { $rank } 大的。
refused-king-bomb = 天王炸弹最大，压不过。
refused-must-lead = 该你先出，不能不出。
refused-low-bid = 叫分必须比前面的高。
refused-bid-first = 请先叫分。
result-landlord = 地主胜
result-farmers = 农民胜
deal-unfinished = 没打完
result-no-bid = 没人叫分
times = × { $factor }（{ $cause }）
times-bomb = { $count } 张炸弹
times-spring = 春天
times-counter-spring = 反春天
reckoning-stakes = 底分：叫分 { $bid }{ $factors }。
reckoning-landlord = 地主赢 3 × { $stake } 分，每个农民输 { $stake } 分。
reckoning-farmers = 地主输 3 × { $stake } 分，每个农民赢 { $stake } 分。
reckoning-product = { $factors }= { $stake }
reckoning-points = 胜方每人 10 分，负方每人 3 分。
series-over = 本轮第一：{ $name }
series-broken-up = 连续三局没人叫分，本轮散桌。
waiting-for-the-others = 等其他人准备……
ready-for-the-next = { $name }已准备好下一局。
ask-new-series = 这一轮还没打完，比分会清零。
keep-playing-cards = 接着打
ask-leave-table = 你是房主，离开后所有人的这一轮都会结束。
ask-leave-seat = 电脑会接替你的座位，之后不能再回来。
dd-title = 四人斗地主怎么玩
dd-goal = 一个地主对三个农民。谁先出完牌，谁那一方就赢。
dd-deal = 两副牌，每人 25 张，留 8 张底牌。每人轮流叫 1、2、3 分或不叫，叫分必须比前面的高。叫分最高的当地主，拿底牌并先出。都不叫就重新发牌。
dd-turns = 轮流压过上一手牌，或者不出。三家都不出，最后出牌的人重新先出。从小到大：3 到 10、J、Q、K、A、2、小王、大王，不分花色。
dd-single = 任意一张牌。
dd-pair = 一大一小两张王不算对子。
dd-triple = 三张点数相同的牌。
dd-triple-with-pair = 不能三带一。
dd-straight = 五张或更多连续的牌。连牌里都不能有 2 和王。
dd-pair-run = 三个或更多连续的对子。
dd-triple-run = 两个或更多连续的三张。
dd-aeroplane = 三顺带同样多的对子，对子的点数各不相同。
dd-bomb = 四到八张点数相同的牌，能压所有其他牌型。
dd-king-bomb = 四张王，最大。
dd-beating = 牌型和张数都相同才能比大小，带的对子不算。炸弹先比张数，再比点数。
dd-stakes = 按倍数计分：叫分是底分，每个六或七张的炸弹乘 2，八张的炸弹和天王炸弹乘 3。农民一张没出（春天），或者地主只出了一手就输了（反春天），再乘 2。地主输赢三份，每个农民一份。
dd-points = 按场分计分：胜方每人 10 分，负方每人 3 分。
dd-controls = 点牌或者划过几张牌，再点“出牌”或按鼠标右键。也可以直接键入点数再按回车。P 是不出，H 是提示。
deal-number = { $count ->
        [0] 第 { $number } 局
       *[other] 第 { $number } / { $count } 局
    }
