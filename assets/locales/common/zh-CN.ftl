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
choose-engine = 外部引擎……
setting-colour = 我执哪方
setting-role = 我的角色
play-black = 执黑
play-white = 执白
play-red = 执红
setting-board = 棋盘
setting-clock = 计时
clock-minutes = { $minutes ->
        [0] 不计时
       *[other] { $minutes } 分钟
    }
clock-increment = { $minutes } 分钟 + { $seconds } 秒
clock-byoyomi = { $minutes } 分钟 + { $periods }×{ $seconds } 秒
clock-of-side = { $side }：{ $clock }
clocks-more = 更多计时
clocks-unequal = 双方用时不同
clocks-both = 双方
clocks-note =
    + 2 秒：每走一步加 2 秒。
    + 3×30 秒：用完后读秒 3 次，每次 30 秒。
    双方用时不同，按让棋对局处理。
clock-adds = 每步加 { $seconds } 秒
clock-then-byoyomi = 另有 { $periods }×{ $seconds } 秒
clock-in-byoyomi = 读秒剩 { $periods } 次
handicap = 让棋
handicap-on = 让棋：已选
handicap-given = { $handicap }。
handicap-none = 不让
handicap-game = 让棋对局，不计分
take-handicap = 让子再来
locked = 已经走过棋，这项设置锁定了。点“重新开始”后才能更改。
locked-short = 点“重新开始”后才能更改。
flip = 倒转棋盘
mute = 关闭声音
restart = 重新开始
menu-display = 显示 / Language
language-system = 跟随系统语言
language-chinese = 简体中文
language-traditional = 繁體中文
language-english = English
show-coordinates = 显示坐标
menu-help = 帮助
menu-games = 游戏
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
paused = 已暂停
go-on = 继续
guide-paused = 点“继续”以后才接着计时。
guide-repeated = 这个局面已经出现两次，再出现一次就是和棋。
computer-stuck = 电脑没能走棋。点“开始”让它再试一次。详细情况记在 { $log }
draw-declined = 电脑不同意和棋：它觉得还有机会赢。
draw-too-early = 电脑不同意和棋：才刚开局，再下下看。
draw-still-trying = 电脑不同意和棋：盘上子还不少，它还想争胜。
draw-engine-declines = 不能向外部引擎求和。
result-you = 你赢了！
result-computer = 电脑赢了
result-side = { $side }赢了！
result-draw = 和棋
reason-blockade = { $side }无路可走。
reason-resigned = { $side }认输。
reason-repetition = 同一局面出现了三次。
reason-time = { $side }超时。
reason-stated = 结果以棋谱记录为准。
reason-agreed = 双方同意和棋。
reason-engine-absent = 引擎无法启动，或者不支持这一局，判负。
reason-engine-crashed = 引擎崩溃了，判负。
reason-engine-hung = 引擎超时无响应，判负。
reason-engine-illegal = 引擎没有走出合法的着法，判负。
engine-said = 引擎最后的输出：“{ $text }”
engine-arguments = 引擎的启动参数
engine-arguments-body = 很多引擎需要参数，比如权重文件的位置。如果它的说明书另有要求，请在这里修改。带空格的路径要加引号。
engine-arguments-unclosed = 有一个引号没有成对。
engine-arguments-missing = 找不到文件 { $file }，引擎可能无法启动。
engine-arguments-use = 使用这个引擎
refused-taken = 那里已经有棋子了。
ask-drop-pairing = 要作废这局比赛吗？
ask-drop-pairing-body = 这是一局正式比赛，还没下完。作废以后不会登记成绩，请先问过老师。
drop-pairing-yes = 作废本局
no-help-in-meet = 比赛对局不能悔棋，也不能使用提示。
touch-no-undo = 摸子走子，落子无悔。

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
table-needed = 教练还没备课。请点“学习”里的“让教练备课”。
table-coming = 教练正在备课，请稍等。
delete-yes = 删除

## The coach

hint = 提示
hint-idea = 先看看对方刚才那一步想干什么，再想想你下一步能干什么。
hint-more = 还不会就再点“提示”。
hint-piece = 走圈起来的那颗。
hint-stones = 看看圈起来的那几颗。
hint-marked = 照着棋盘上的记号走。
show-me = 演给我看
show-me-stop = 停下
show-me-played = 这样走的话
show-me-better = 下次可以这样走
why = 为什么？
why-menu = 问教练为什么
why-lost = 为什么被吃了？
why-played = 第 { $number } 步：{ $side }走了 { $move }
why-tried = 第 { $number } 步：如果{ $side }走 { $move }
why-prompt = 你替{ $side }换一步走走看，我来告诉你它好不好。
why-try = 换一步试试
why-numbers = 还要几步？
why-no-numbers = 不看步数
why-better = 更好的一步是 { $move }。
why-value = 双方都不走错的话，{ $side }的结果是：{ $value }。
story = 教练讲这局棋
story-open = 听教练讲讲
story-place = 第 { $move } 步（{ $number }/{ $count }）
story-next = 接着讲
story-again = 从头讲
story-retry = 从这里重下
story-turn = 这一步最要紧
story-turn-own = 前面你一点也没落后！就是这一步没看清。
story-turn-other = { $side }在这里走错了，被你抓住了。
story-slip = 这里要小心
story-slip-text = 走完这一步，你有棋子会被吃。
story-chance = 差一点点
story-chance-text = 这里你本来能吃到一颗。
story-pride = 这一步真棒
story-pride-text = 看，你下出了一步好棋。
story-puzzle = 我把它放进了学棋之路的错题里，明天再做一遍吧。
story-none = 这局棋你下得很仔细，该看到的都看到了。
story-none-lost = 这局棋你该看到的都看到了，输了也没关系。再来一局吧！
hint-estimate = 这一步看起来最好，不过只是估计。
hint-make-exact = 开启精确提示……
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
value-draw = 能下成和棋
value-loss = { $moves } 步后会输
prospect-draw = 双方都不出错，就是和棋。
prospect-win = 双方都不出错，{ $side } { $moves } 步获胜。
warn-of-losing = 快要走错的时候提醒我
ask-losing = 这一步会输
ask-losing-body = 你有更好的走法。
losing-yes = 还是这样走
think-again = 再想想

## Review

review = 复盘
review-game = 复盘本局
review-place = 复盘：已走 { $number } 步，共 { $count } 步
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
graph-even = 均势
review-stone =
    实战（?）：{ $played }。{ $after }
    更好：{ $better }。{ $before }
review-round = 复盘：第 { $number } 回合，共 { $count } 回合
review-looking = 正在看第 { $found } 个局面，共 { $count } 个……
review-confirming = 正在细算可疑的着法……
review-stopped = 已暂停：看了 { $found } 个局面，共 { $count } 个
review-unconfirmed = 已暂停：可疑的着法还没细算完
review-accuracy = 准确率：{ $first } · { $second }
review-stop = 暂停
review-go-on = 继续复盘
review-again = 重新复盘
review-study = 拿去研究
review-mistakes = { $side }：{ $count } 处失误
review-mistakes-so-far = { $side }：已找到 { $count } 处失误
review-better = 应走：{ $moves }
review-lost-ground = { $side }走错了一步

## Setting up and analysing a position

editor = 摆棋
editor-not-yet = 这样还不能下
editor-turn = { $side }先走
editor-clear = 清空
analyse = 分析
play-it-out = 从这里开始下
analyse-here = 研究当前局面
prospect-forced = { $side } { $number } 步之内必胜。
prospect-ahead = { $side }占优（{ $number }%）。
prospect-even = 双方形势相当。
lead-exact = 已算清：双方都走最好，{ $side }赢 { $points } 子。
lead-none-exact = 已算清：双方都走最好是和棋。
lead-estimated = 估计{ $side }能赢 { $points } 子左右。
estimate = 形势判断
territory-lead = 算上贴目，{ $side }大约领先 { $points } 目。
territory-even = 算上贴目，双方差不多。
territory-guide = 小方块表示那个点多半归谁。
analyst-choose = 用外部引擎分析……
analyst-dismiss = 不再使用 { $name }
analyst-failed = 分析引擎没有响应。如果用的是外部引擎，请在“学习”菜单里另选一个。
position-blocked = 轮到{ $side }走，却无路可走。
editor-brush = 放{ $side }棋子
editor-mirror = 左右翻转

## The study board

study = 打谱研究
back-to-study = 回到研究
my-studies = 我的研究……
study-play = 从这里下
practise = 练习
study-details = 棋谱信息
study-edit = 摆棋
study-promote = 设为主线
study-move-up = 变着上移
study-move-down = 变着下移
study-delete-move = 从这一步起删除
study-undo = 撤销修改
study-redo = 恢复修改
study-fold = 收起这个变着
study-unfold = 展开这个变着
sign-brilliant = 妙手
sign-good = 好棋
sign-interesting = 值得一试
sign-dubious = 疑问手
sign-mistake = 坏棋
sign-blunder = 败着
tool-move = 走棋
tool-arrow = 画箭头
tool-circle = 画圈
tool-letter = 标字母
tool-arrow-guide = 从一个点拖到另一个点。再画一次就擦掉。
tool-mark-guide = 点一下做标记，再点一下就擦掉。
study-arrow = 箭头指向这里
study-circle = 画了圈
study-label = 标着 { $text }
study-note = 评注
study-note-start = 给起始局面写评注
study-note-move = 给这一步写评注
study-details-title = 棋谱信息
study-details-keep = 确定
study-delete = 删除这份研究……
ask-delete-study = 要删除这份研究吗？
ask-delete-study-body = 变着和评注删除后无法恢复。原来的对局或文件不受影响。
study-delete-yes = 删除
tag-title = 标题
tag-event = 赛事
tag-round = 轮次
tag-date = 日期
tag-site = 地点
tag-result = 结果
tag-name-of = { $side }姓名
result-unknown = 未定
lines-off = 关
lines-count = { $count ->
        [0] 关闭分析
       *[other] 显示最好的 { $count } 路变化
    }
lines-exact = 精确
lines-depth = { $depth } 层
lines-add = 把第 { $rank } 路变化加入棋谱
lines-move = 第 { $rank } 路变化，第 { $number } 步：{ $move }
lines-preview = 正在看一路变化。点 + 加入棋谱，按 Esc 返回。
lines-preview-note = 这路变化还没有加入棋谱。
win-find = 算杀（找必胜）
win-stop = 停止算杀
win-hide = 收起杀法
win-looking = 还在算……
win-ended = 只算到这里。
win-steps = 用箭头一步步看，点 + 加入棋谱。
lines-resting = 分析已关闭。
remark-blank-board = 棋盘是空的：这份棋谱只有文字。
remark-flaw = 这个局面不合规则，只能看，不能下：{ $cause }。
remark-no-moves = 这份棋谱只有局面，没有着法。
remark-main-line-cut = 主线没有读完：{ $cause }。
remark-variation-cut = 有一个变着没有读完：{ $cause }。
remark-irregular = 有一步不合规则，已照原样保留：{ $cause }。
result-won = { $side }胜
result-drawn = 和棋
study-turn = 轮到{ $side }走
study-own-copy = 这是你改过的那一份，原文件没有变。
ask-play-from = 要从这里新开一局吗？
ask-play-from-body = 你之前下的那一局还没下完，会存到历史对局里。
play-from-yes = 新开一局

## Practising a study

practice = 练习
practice-guide = 你是{ $side }。请走出棋谱里的着法。
practice-right = 走对了！
practice-unknown = 棋谱里没有这一步，再想想。
practice-marked-bad = 棋谱说这一步不好，再想想。
practice-shown = 请走绿色标出的那一步。
practice-show = 看答案
practice-next = 下一路变化
practice-again = 再练一遍
practice-change-sides = 换边
practice-line-done = 这一路走完了
practice-all-done = 全部练完了！
practice-tally = { $count } 步里有 { $right } 步一次走对。

## The path

tutorial-offer = 第一次玩？两分钟学会
path = 学棋之路
path-map = 回地图
path-start = 开始第一课
path-go-on = 接着学
path-next = 接下来是第 { $number } 课：{ $title }。
path-finished = 所有的课都学完啦！接着去做题吧。
path-mistakes = 我的错题（{ $count }）
path-due = 今天有 { $count } 道错题等你再做一遍。
path-unclaimed = 访客名下有 { $count } 颗星，是你添加名字以前得的吗？
path-claim = 是我得的，记到我名下
path-stop = 第 { $number } 课：{ $title }，{ $stars } 颗星
lesson-number = 第 { $number } 课（{ $page }/{ $pages }）
lesson-watch = 先看一看
lesson-your-turn = 该你了，你是{ $side }
lesson-right = 走对啦！
lesson-done = 过关啦！{ $stars }
lesson-more-stars = 不用提示、一次走对，就能得三颗星。
lesson-next-page = 下一页
lesson-next = 下一课
lesson-finish = 去下一局试试

## Puzzles

puzzle-list-guide = 题目从易到难。点一个题号，或者让教练来挑。
puzzles = 做题闯关
puzzle-list = 全部题目
puzzle-number = 第 { $number } 题
puzzle-tally = 共 { $count } 题，你已解出 { $solved } 题。
puzzle-goal = { $moves } 步赢棋
puzzle-win-game = 赢下这一局
puzzle-going-well = 走对了，继续。
puzzle-solved = 解出来了！
puzzle-failed = 这样不行
puzzle-solved-body = 真棒！这一招叫：{ $idea }。
    这次你已经做对 { $count } 题啦。
puzzle-gain = { $moves } 步吃到棋子
puzzle-gain-task = 你是{ $side }。吃掉对方的棋子，自己还不能被吃。
puzzle-save = 躲过危险
puzzle-save-task = 你是{ $side }。现在很危险！走哪一步才不会输？
puzzle-think-again = 再想一想
puzzle-not-that = 不是这一步。再看一看，或者点“提示”。
escape-win = 看，{ $side }躲开了，来不及赢了。换一步试试。
escape-no-win = 这一步还没有赢，轮到{ $side }走了。换一步试试。
escape-game = 这样就赢不了了。看看{ $side }怎么应。
escape-gain = 看，{ $side }躲开了，来不及吃到了。换一步试试。
escape-no-gain = 还没吃到，轮到{ $side }走了。找一找：哪里能让两颗你的、一颗{ $side }的，紧挨着排成一排？
puzzle-next = 下一题
puzzle-skip = 换一题
puzzle-daily = 每日一题
puzzle-own = 你自己下过的棋
puzzle-own-task = 你是{ $side }。上次你在这里走错了，这次换一步安全的吧。
puzzle-grade = 难度 { $grade }（最难是 20）
puzzle-learnt = 一次就做对了！这道错题你已经学会啦。
puzzle-comes-back = 做对了！过一天再来做一遍，看你还记不记得。
puzzle-every-idea = 全部
puzzle-practise = 就练这些
try-again = 再试一次

## For teachers

teacher = 家长和老师
teacher-title = 家长和老师：{ $game }
teacher-pupils = 学生进度
teacher-sheet = 打印练习卷
teacher-step = 棋力
teacher-lessons = 已学课
teacher-stars = 星星
teacher-next-lesson = 下一课
teacher-solved = 已解题
teacher-first-try = 一次对
teacher-mistakes = 错题
teacher-last-day = 最近练习
teacher-all-done = 全部学完
teacher-note = 棋力分 1 到 20 阶，按和电脑下棋的成绩来算。“一次对”是第一次就做对的题所占的比例。“错题”来自学生自己下的棋，只算还没学会的。点表头可以排序。
teacher-no-pupils = 还没有添加学生，所有人都算作同一位访客。请在“棋谱”菜单的“棋手与积分”里添加每位学生，并让他们在开始前选好自己的名字。
teacher-not-read = { $name }：{ $file } 没能完整读出（{ $cause }）。
teacher-set-aside = 文件已损坏，已另外存放
sheet-about = 生成可以打印的 A4 练习卷：每页六道题，答案单独一页。每次保存都会重新抽题。
sheet-idea = 题型
sheet-grades = 难度
sheet-easiest = 最低难度
sheet-hardest = 最高难度
sheet-grades-known = 这类题的难度从 { $easiest } 到 { $hardest }。
sheet-count = 题数
sheet-enough = 符合条件的题有 { $count } 道。
sheet-too-few = 符合条件的题只有 { $count } 道。想多一些，可以放宽难度或换一种题型。
sheet-none = 没有符合条件的题。请放宽难度，或换一种题型。
sheet-save = 保存为 PDF……
sheet-making = 正在生成练习卷……
sheet-saved = 已保存到 { $file }，打开它就可以打印。
kind-pdf = PDF 文件
instead-of-sheet = 学生仍然可以在电脑上做题。
sheet-title = { $game }练习卷
sheet-contents = { $idea } · 难度 { $grades }
sheet-mixed = 综合练习
sheet-name = 姓名
sheet-date = 日期
sheet-headline = { $side }先走，{ $goal }
sheet-answer = 我的答案
sheet-answers = 参考答案
sheet-answers-note = (1)、(2) 等序号后面，先是学生走的一步，再是对方最顽强的应对。有的题可能还有别的正确走法。
sheet-or = 或

## Records

history-search-short = 搜索
history-empty = 还没有对局。下完一局，就能在这里找到它。
history-play = 去玩一局
history-none-found = 没有找到。少输入几个字试试。
menu-records = 棋谱
move-list = 着法列表
list-start = 开局
step-first = 回到开头
step-last = 跳到最后
autoplay = 自动播放
autoplay-stop = 停止播放
viewing = { $number ->
        [0] 正在回看开局时的棋盘。
       *[other] 正在回看第 { $number } 步之后的棋盘。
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
ask-replace = 要替换这个文件吗？
ask-replace-body = { $file } 已经存在。替换以后，原来的内容就没有了。
replace-yes = 确定替换
not-opened = 无法打开
not-saved = 无法保存
file-dialog-failed = 无法选择文件
file-dialog-failed-body =
    选择文件的窗口用不了：{ $cause }。

    { $advice }
cause-no-file-dialog = 这台电脑上没有这种窗口，安装 zenity 软件包就有了
cause-closed-at-once = 它一打开就关闭了，系统没有说明原因
instead-of-open = 可以把文件拖到棋盘上，或者复制文件里的文字，再到“棋谱”菜单里粘贴。
instead-of-save = 这一局每走一步仍会自动保存。想发给别人，可以在“棋谱”菜单里复制着法。
instead-of-picture = 可以改用屏幕截图。
instead-of-engine = 仍然可以用游戏自带的电脑对手下棋和分析。
this-text = 这段文字
complaint = { $source }：{ $cause }
cause-unknown-game = 这是“{ $name }”的棋谱，这个版本没有这种棋
cause-at-line = 第 { $line } 行：{ $cause }
cause-misnumbered = 编号 { $number } 前面少了或多了一步
cause-stray-move = “{ $text }”像是一步棋，但写错了，或者夹在别的文字里
cause-no-game = 里面没有局面，也没有着法
cause-unknown-rule = 这种棋没有棋谱里用到的规则“{ $name }”
cause-nonsense = 里面记的棋局不合规则
cause-too-long = 超过了 { $most } 步
cause-too-many = 里面的棋局超过了 { $most } 局
cause-move = 第 { $number } 步“{ $text }”走不了：{ $reason }
illegal-over = 对局已经结束
illegal-off-board = { $point } 不在这个棋盘上
illegal-occupied = { $point } 上已经有棋子
history = 历史对局……
history-title = 历史对局
history-search = 按名字、日期、结果或着法搜索
history-reading = 正在读取……
history-tally = 找到 { $found } 局（共 { $count } 局）
history-players = { $first } 对 { $second }
history-computer = 电脑（{ $level }）
history-won = { $name } 胜
history-unfinished = 未下完
games-in-file = 共 { $count } 局：点一局打开
games-not-read = 文件里有 { $count } 局读不了：
game-not-read = 第 { $number } 局，{ $cause }
and-more = 另外还有 { $count } 个
move-count = { $count } 步
no-comment = 这一步没有评注。翻看其他着法可以读到评注。
viewing-round = { $number ->
        [0] 正在回看开局时的棋盘。
       *[other] 正在回看第 { $number } 回合的棋盘。
    }
round-count = { $count } 回合
open-folder = 打开文件夹……
back-to-list = 回到棋谱列表……
save-as = 另存为 { $format }……
copy-as = 复制为 { $format }
kind-folder = 棋谱文件夹
kind-format = { $format } 棋谱
open-part = 只打开前面部分
studies-title = 我的研究：共 { $count } 份
no-studies = 还没有研究
no-studies-body = 在“学习”菜单里选“研究当前局面”，走一步或写一条评注，就会自动保存。
list-search = 棋手、赛事或日期
list-any-result = 全部结果
list-result-filter = 按结果筛选
list-position = 含当前局面
list-position-note = 只列出走到过棋盘上这个局面的棋谱，变着也算。
list-searching = 正在查找……
list-rounds = 回合
list-moves = 步数
list-sort = 按{ $column }排序
list-other-files = 另有 { $count } 个其他类型的文件没有列出。
file-not-read = { $file }：{ $cause }
ask-lose = { $format } 存不下全部内容
ask-lose-body = 下面这些会丢失或改变：
    { $losses }
    用“棋谱”菜单里的“保存”可以全部保留。
lose-yes = 仍然继续
loss-tags = 这些信息：{ $tags }
loss-rule = 规则
loss-variations = 变着
loss-comments = 评注，或其中的个别字符
loss-signs = !、? 等符号
loss-marks = 箭头、圆圈或字母
loss-result = 结果
loss-start = 起始局面或开局规则
files-not-read = 有 { $count } 个读不了：

## Steps, and the characters who play them

level-step = 第 { $step } 阶
level-near-step = { $level }约第 { $step } 阶
level-above-steps = { $level }在 20 阶之上
match-me = 旗鼓相当
match-me-note = 每局开始前，按你的棋力挑选对手。
steps = 1–20 阶
steps-chosen = 已选第 { $step } 阶
your-match = 为你挑选
near-step = 约第 { $step } 阶
remark-draws = 和棋了，谢谢你陪我下！
show-remarks = 显示对手台词
seat-with-step = { $name }（{ $step } 阶）
matched-with-help = 教练帮过忙：赢了不升阶，输了照算
ask-unrated-matched-body = 悔棋、请教练帮忙或者摆棋之后，赢了不会升阶，输了照样算。
step-stays = 棋力仍是第 { $step } 阶
step-change = 棋力：{ $before } 阶 → { $after } 阶
step-rose = 下一局挑战第 { $step } 阶。
step-fell = 下一局会轻松一点。
step-reached = 升到第 { $step } 阶！
step-best = 这是你的最高纪录。
step-meets = 新对手：{ $name }
step-standing = 棋力第 { $step } 阶，已下 { $count } 局
step-graph = 每局之后的棋力
standing-note = 棋力看与电脑的对局，积分看与真人的对局。
standing-step = 棋力
standing-points = 积分 { $rating }
ask-forfeit-body = 本局计分，而且已经过了开局。
    现在放弃，就算{ $side }输。
ask-forfeit-step-body = 本局影响棋力，而且已经过了开局。
    现在放弃，就算输一局。
forfeit-restart = 认输，开新局
forfeit-open = 认输并打开
forfeit-leave = 认输并离开
character = { $who ->
        [child] 豆豆
        [boy] 虎子
        [pupil] 小梅
        [farmer] 大山叔
        [teacher] 林老师
        [granny] 王奶奶
        [master] 石老先生
       *[sage] 石仙
    }
remark-greets = { $who ->
        [child] 来玩吧！我刚学会。
        [boy] 你肯定赢不了我！
        [pupil] 作业写完啦，开始吧！
        [farmer] 树荫底下，来一盘。
        [teacher] 别着急，想好再走。
        [granny] 好孩子，坐到这儿来。
        [master] 请坐，请。
       *[sage] 我等你很久了。
    }
remark-takes = { $who ->
        [child] 我吃到一颗！
        [boy] 哈，这个归我啦！
        [pupil] 这个我收下啦。
        [farmer] 收一个进筐里。
        [teacher] 看清这一步了吗？
        [granny] 奶奶眼神还好着呢。
        [master] 一叶落。
       *[sage] 早已注定。
    }
remark-taken = { $who ->
        [child] 呀，我的子呢？
        [boy] 哎，我还要用呢！
        [pupil] 哎呀，少了一个。
        [farmer] 嗬，手真快！
        [teacher] 看得很仔细。
        [granny] 哟，真机灵！
        [master] 好，你拿去。
       *[sage] 少了一子，知道了。
    }
remark-muses = { $who ->
        [child] 真好玩！
        [boy] 该你啦，该你啦！
        [pupil] 让我想一想……
        [farmer] 不急，麦子还没熟呢。
        [teacher] 你有什么打算？
        [granny] 我小时候也爱下棋。
        [master] 要看全局。
       *[sage] 石头最有耐心。
    }
remark-wins = { $who ->
        [child] 我赢啦！再玩一盘吧？
        [boy] 真过瘾，再来！
        [pupil] 下得不错，再来一盘？
        [farmer] 今天我运气好，再来？
        [teacher] 输棋也能学到东西。
        [granny] 不要紧，再陪奶奶下一盘。
        [master] 我也是从输棋开始的。
       *[sage] 输给石头，不丢人。
    }
remark-loses = { $who ->
        [child] 哇，你真厉害！
        [boy] 被你赢了！再来！
        [pupil] 好棋！教教我吧。
        [farmer] 赢得漂亮，我服了。
        [teacher] 满分！
        [granny] 这孩子，真长进了！
        [master] 今天我也受教了。
       *[sage] 了不起。
    }

## Players and ratings

players-your-picture = 你的头像
players-second-note = 双人对弈时，和你下棋的那个人。
players-play-as = 换{ $name }来玩
players-more = 添加或选择棋手
players-no-games = 和电脑下完一局，这里就会画出你的进步。
players-picture = { $animal ->
        [panda] 熊猫
        [tiger] 老虎
        [rabbit] 兔子
        [frog] 青蛙
        [pig] 小猪
        [chick] 小鸡
        [monkey] 猴子
        [cat] 小猫
        [dog] 小狗
       *[bear] 小熊
    }
guest = 访客
players = 棋手与积分……
players-title = 棋手与积分
players-me = 谁来玩？
players-second = 另一位玩家
players-name = 名字
players-add = 添加棋手
players-rename = 改名
players-remove = 移除
players-note = 对局中更换棋手，下一局才生效。一个人玩的游戏，每人各有自己的一局。
players-guest = 写上名字，就有自己的头像、星星和成绩。访客的成绩是大家共用的。
name-empty = 请先输入名字。
name-too-long = 名字最多 { $most } 个字。
name-taken = 已经有人叫这个名字了。
name-reserved = 这是访客或电脑级别的名字，请换一个。
name-of-person = { $name }（棋手）
players-bring-back = 找回棋手
ask-restore = 要找回棋手吗？
ask-restore-body = 棋手名单丢失了，不过历史对局里还记着这些棋手：{ $names }。可以连同积分一起找回。
restore-yes = 找回
restore-no = 不用了
ask-remove = 要移除 { $name } 吗？
ask-remove-body = 下过的棋仍保留在历史对局里，以后可以找回棋手和积分。
standing = 积分 { $rating }，计分对局 { $count } 局
standing-graph = 每局之后的积分
standing-won = 胜
standing-drawn = 和
standing-lost = 负
seat-named = { $name }（{ $rating }）
rated = 本局计分
unrated = 本局不计分
unrated-uneven = 积分相差太大，本局不计分
rating-change = 积分：{ $changes }
step-up = 可以挑战第 { $step } 阶了！
editor-unrated = 摆出来的对局不计分
ask-unrated = 这一局不计分了吗？
ask-unrated-body = 悔棋、请教练帮忙或者摆棋之后，这一局就不计积分了。
unrated-yes = 改为不计分
stay-rated = 继续计分

## For screen readers

point-empty = { $point }，空位
point-black = { $point }，黑子
point-white = { $point }，白子
point-target = { $point }，可以走到这里
lamp-lit = { $side }的灯，亮
lamp-dark = { $side }的灯，灭
stones-left = { $side }的棋子：{ $count } 颗

## Files

file-set-aside = 有个文件损坏了（{ $cause }），已另存为 { $file }。这次启动没有用它。
file-left-alone = 无法使用 { $file }（{ $cause }）。文件保持原样，新的改动不会存进去。
file-not-saved = 无法保存 { $file }（{ $cause }）。仍然可以下棋。
file-game-waits = 有一局棋没能写进 { $file }（{ $cause }）。它已单独保存，以后会自动补上。
file-skipped = { $file } 里有 { $count } 行读不了，已跳过（{ $cause }）。文件里的内容没有删除。
file-partly-used = { $file } 里有一部分没有采用（{ $cause }）。这部分仍留在文件里，其余内容照常生效。
file-table = 无法写入或删除 { $file } 里的答案库（{ $cause }）。仍然可以下棋。
cause-forbidden = 没有访问权限
cause-disk-full = 磁盘已满
cause-not-found = 找不到文件或文件夹
cause-folder = 这是文件夹
cause-too-large = 文件超过 { $most } MB
cause-not-text = 不是文本文件
cause-too-deep = 括号嵌套超过 { $most } 层
cause-brackets = 括号不配对，内容可能不完整
cause-foreign = 这是 { $format } 格式，在这里读不了。请用原来的软件打开，再另存为别的格式
cause-malformed = 第 { $line } 行格式不对
cause-not-understood = 无法识别第 { $line } 行的“{ $name }”，它可能来自更新版本的游戏
cause-newer = 它来自更新版本的游戏
cause-other = 系统提示：{ $detail }
cause-damaged = 不是有效的 { $format } 文件
cause-cut-short = 文件不完整
cause-extra-bytes = 最后一步之后还有多余的内容
cause-old-cbl = 这是旧版的压缩 CBL 棋库。请用象棋桥打开，再重新保存
cause-no-room = { $format } 存不下这个起始局面
cause-no-files = 里面没有这种棋的棋谱
cause-too-many-files = 里面的文件超过了 { $most } 个

## About

origin = 石子棋的来历
origin-picture = 泥地上画的棋盘，一方用石子，一方用树枝
origin-ground = 不花一分钱的棋
origin-ground-text = 在山东，两个人有一块空地就能下棋。横竖各划五道线，你捡五颗石子，我折五截树枝，往地上一坐就开局。
origin-names = 一种棋，好多名字
origin-names-text = 因为每方五颗子，很多人叫它“五子棋”，不过它和连五子不是一回事。莱阳人叫它“走五子”，也有人照着吃法叫它“二吃一”。
origin-program = 把它传下去
origin-program-text = 有位在地上下过这种棋的人怕它被忘掉，写了一个 Windows 小程序。这里的黄棋盘和两盏灯，就是从那里来的。下次出去玩，你也画个棋盘，教一个人下吧。
about-title = 关于石子棋
about-version = 版本 { $version }
about-game = 石子棋是山东的民间游戏：在地上画个棋盘，捡几颗石子、几截树枝就能下。因为每方五颗子，当地人叫它“五子棋”。
about-program = 曾有人写过一个 Windows 小程序，好让这种棋不被遗忘；本程序是它的重制版，按 MIT 许可证自由使用。字体为 Noto Sans CJK，采用 SIL 开放字体许可证。
about-licences = 许可证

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
lan-bad-address = 地址格式不对，应该像 192.168.1.20 这样。
lan-wrong-code = 房间号不对。请再看看房主的屏幕。
lan-busy = 输错房间号的次数太多，请稍等再试。
lan-full = 这个房间已经坐满了。
lan-other-version = 两边的程序版本不同，请更新较旧的一个。
lan-unreachable = 连不上这个房间。请确认两台电脑在同一个网络里，而且房主的防火墙允许本程序联网。
lan-not-opened = 无法创建房间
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
lan-release-1 = 对方的程序较旧，只能用普通计时，也不能再选让棋。
lan-release-1-settings = 对方的程序较旧，不能选这些。
ask-leave = 要离开房间吗？
ask-leave-body = 这局还没下完，离开后无法继续。棋谱会存到双方的历史对局里。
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

## The scene at the end of a game or a puzzle

moment-lost = 别灰心！
moment-lesson = 过关啦！
moment-first-try = 没看提示，一次就对！
moment-kept-trying = 不放弃，就做出来了！
moment-dismiss = 看看棋盘

## The gallery

gallery-title = 玩什么？
gallery-new = 还没玩过
gallery-played = 玩过 { $count } 局
gallery-solved = 解出 { $count } 题
gallery-unfinished = 有一局没玩完，点这里继续。
gallery-unfinished-other = { $name }有一局没玩完。

## Look and sound

look = 字号、棋盘和声音……
look-title = 字号、棋盘和声音
look-text = 字号
look-board = 石子棋的棋盘
look-volume = 音量
look-motion = 减少动画
look-motion-note = 棋子直接到位，不闪烁，也不撒彩纸。
