app-name = 石子棋
no-window = 无法打开窗口：{ $cause }
close = 关闭
got-it = 知道了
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
second-person = 双人对弈
setting-colour = 我的颜色
play-black = 执黑
play-white = 执白
setting-first = 谁先走
black-first = 黑先
white-first = 白先
setting-board = 棋盘
board-standard = 标准 5×5
board-small = 四棋 4×4
locked = 已经走过棋，这项设置锁定了。点“重新开始”后才能更改。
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
guide-pick = 点一颗{ $side }的棋子，或者拖动它。
guide-place = 再点它旁边的一个空位。
guide-repeated = 这个局面已经出现两次，再出现一次就是和棋。
captured = { $side }吃掉了{ $count ->
        [1] 一颗棋子。
       *[other] 两颗棋子！
    }
refused-not-yours = 请先点一颗{ $side }的棋子。
refused-occupied = 那里已经有棋子了。请重新选子。
refused-one-step = 每次只能沿线走一步。请重新选子。
refused-over = 这一局已经结束。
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
reason-agreed = 双方同意和棋。

## Questions

keep-playing = 接着下
ask-restart = 要重新开始吗？
ask-restart-body = 这一局还没下完，重新开始就放弃它了。
restart-yes = 开新局
ask-resign = 要认输吗？
ask-resign-body = 这一局算{ $side }输。
resign-yes = 确定认输
ask-draw = { $side }提议和棋
ask-draw-body = 另一方同意吗？
draw-yes = 同意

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
