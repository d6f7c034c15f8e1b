app-name = 石子棋
window-title = { $moves ->
        [0] 石子棋
       *[other] 石子棋 - 第 { $moves } 步
    }
no-window = 无法打开窗口：{ $cause }
close = 关闭
got-it = 知道了
cancel = 取消
next = 下一个
back-to-game = 回到对局
black = 黑方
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
graph-black = 黑方胜
graph-draw = 和棋
graph-white = 白方胜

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
kind-game = 石子棋棋谱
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
