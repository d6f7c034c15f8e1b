## The start

meet-title = 智力运动会
meet-blurb = 办一场完整的比赛：报名、编排、名次、奖状。
meet-for = 给老师用
meet-welcome = 新建一场比赛，再打开报名表。编排、名次和奖状都会自动做好，每一步都自动保存。
meet-menu = 比赛
meet-new = 新建比赛
meet-usual-name = 校园智力运动会
meet-all-meets = 全部比赛
meet-open = 打开
meet-open-file = 打开比赛文件…
meet-open-trf = 从 TRF 文件导入小组…
meet-save-copy = 另存比赛文件…
meet-copied-in = 比赛已复制到这台电脑，以后的改动都保存在这里。要带走时，请选“比赛”里的“另存比赛文件”。
meet-remove = 移除
meet-ask-remove = 要移除这场比赛吗？
meet-ask-remove-body = 它将不再出现在列表里，文件会留在 { $folder }。
meet-size = { $entries } 人次 · { $groups } 个小组 · 已编排 { $rounds } 轮
meet-changed = 最后修改或导入：{ $time }
meet-list-unread = 无法列出这台电脑上的比赛：{ $cause }
meet-details = 名称、主办单位和日期…
meet-details-title = 名称、主办单位和日期
meet-own-name = 比赛名称
meet-organiser = 主办单位
meet-organiser-hint = 印在奖状的落款处
meet-date = 日期
meet-long-date = { $year }年{ $month }月{ $day }日
meet-save = 保存
meet-undo = 撤销
meet-redo = 重做
meet-undone = 已撤销：{ $what }
meet-redone = 已重做：{ $what }
meet-not-changed = 这次改动没有生效，比赛保持原样：{ $cause }
meet-less = 减少：{ $what }
meet-more = 增加：{ $what }
meet-tab-entries = 报名
meet-tab-rounds = 对阵
meet-tab-standings = 名次
meet-tab-classes = 团体
meet-tab-papers = 打印

## Entries

meet-no-entries = 请打开报名表，或者从表格里复制再粘贴，也可以逐个输入。表里要有“姓名”“班级”“项目”三列。
meet-open-list = 打开报名表…
meet-paste = 粘贴名单
meet-paste-how = 请先在表格里选中名单并复制，再到这里粘贴。
meet-paste-unread = 粘贴的内容没有导入：{ $cause }
meet-add-pupil = 添加学生…
meet-add-pupil-title = 添加学生
meet-print-form = 空白报名表…
meet-add = 添加
meet-added-pupil = 已添加 { $name }
meet-edit = 修改
meet-edit-pupil = 修改学生
meet-edited-pupil = 修改 { $name }
meet-remove-pupil = 删除这条报名
meet-removed-pupil = 删除 { $name }
meet-pupil-has-played = 这名学生已参加编排，不能再换组。改正的姓名会用于所有项目和表格。
meet-leave = 退赛
meet-return = 恢复参赛
meet-away = 已退赛
meet-name-away = { $name }（已退赛）
meet-not-in-draw = 不在本次对阵中：{ $names }。要让他们参赛，请撤回已编排的轮次，再重新编排。
meet-number = 序号
meet-start-number = 序号（越小种子越高）
meet-name = 姓名
meet-class = 班级
meet-class-hint = 如：七(1)班
meet-game = 项目
meet-game-hint = 任何项目，如：象棋
meet-no-game = 未填项目
meet-age = 组别
meet-age-hint = 如：七年级，可不填
meet-year = { $year ->
    [1] 一年级
    [2] 二年级
    [3] 三年级
    [4] 四年级
    [5] 五年级
    [6] 六年级
    [7] 七年级
    [8] 八年级
    [9] 九年级
   *[other] { $year }级
}
meet-remark = 备注
meet-group-title = { $game }（{ $age }）
meet-group-with-count = { $group } { $count } 人
meet-edit-group = 改名或合并…
meet-edit-group-title = 修改小组
meet-merge = 合并小组
meet-merged = “{ $group }”的学生已并入本组。
meet-merge-note = 要并入另一组，请选那一组：
meet-cannot-merge = 已有同名的小组。本组已经开赛，不能合并。
meet-remove-group = 删除小组
meet-ask-remove-group = 要删除{ $group }吗？
meet-ask-remove-group-body = 本组的名单和成绩会一起删除。点“撤销”可以恢复。
meet-shuffle = 抽签定序号
meet-preview = 核对报名名单
meet-preview-clean = 没有发现疑问，核对无误就可以导入。
meet-preview-doubts = 有 { $count } 条需要核对，已排在最前面。可以直接修改，去掉勾就不导入。
meet-preview-entered = 有 { $count } 条已经报过名，排在最后，不会重复导入。
meet-preview-no-game = 有的记录没填项目，请补上项目或去掉勾，才能导入。
meet-correct-game = 把“{ $typed }”改为“{ $meant }”
meet-preview-too-large = 一场比赛最多 { $entries } 人次、{ $groups } 个小组。
meet-split-by-year = 按年级分组（从班级判断年级）
meet-usual-game = 没填项目的学生参加
meet-row = 行
meet-take = 导入
meet-take-entries = 导入 { $count } 条报名
meet-took-entries = 已导入 { $count } 条报名
meet-skipped = { $place }没有读到学生，不导入：{ $text }
meet-skipped-more = 另有 { $count } 行不导入。
meet-source-row = 第 { $row } 行
meet-source-sheet = 工作表“{ $sheet }”
meet-source-sheet-row = “{ $sheet }”第 { $row } 行
meet-doubt-repeat = 与前面的一条重复。
meet-doubt-entered = 已经报过这个项目。
meet-doubt-clash = 还报了{ $other }，时间可能冲突。
meet-doubt-namesake = { $other }有同名学生，按两个人处理。
meet-doubt-no-class = 没填班级。
meet-doubt-no-game = 没填项目。
meet-doubt-slip = 项目是不是“{ $other }”？
meet-doubt-odd-name = 姓名里有数字、符号，或者只有一个字。
meet-doubt-rare = 字库里缺字，会印成“{ $name }”。
meet-doubt-late = 这一组已经开赛，按迟到处理。
meet-doubt-closed = 这一组已经比完或对阵已定，不会再编排这名学生。
meet-doubt-filled = 空白格已按上一行填写。
meet-doubt-shared-cell = 一格里有几个姓名，已拆开。
meet-doubt-extra-cells = 这一行比表头多出了几格。
meet-doubt-respelt = 班级原来写作“{ $other }”，已统一。

## Formats

meet-format = 赛制
meet-change-format = 赛制和时间…
meet-minutes-at-hand = 全部比赛可用时间（分钟）
meet-round-minutes = 每轮用时（分钟）
meet-suggestion = 本组 { $count } 人，建议：{ $format }
meet-take-suggestion = 采用建议
meet-plan = { $system } { $rounds } 轮
meet-plan-with-heats = 初赛分 { $count } 组，{ $heats }；复赛{ $last }
meet-swiss = 积分编排
meet-round-robin = 循环赛
meet-knockout = 淘汰赛
meet-tables = 四人一桌
meet-swiss-is = 人人每轮都上场，积分相近的相遇。胜 2 分，和 1 分，负 0 分。
meet-round-robin-is = 每两个人都下一局，适合 10 人以内。
meet-knockout-is = 输了就淘汰，序号靠前的是种子。和棋则交换先后手加赛。
meet-tables-is = 用于斗地主：每轮打四副，下一轮按名次重新分桌。
meet-with-heats = 先初赛，再复赛
meet-heats = 初赛
meet-final-stage = 复赛
meet-heat = 初赛 { $heat } 组
meet-heat-count = 初赛分几组
meet-qualifiers = 每组出线人数
meet-rounds = 轮数
meet-length = 共 { $rounds } 轮，算上每轮间隔 5 分钟，大约需要 { $minutes } 分钟。
meet-too-long = 超过了可用时间。
meet-too-few-rounds = 少于 { $rounds } 轮，可能有几个人同时全胜。缩短每轮用时就能多排几轮。
meet-too-many-rounds = 人少轮多，最后几轮可能排不出来。

## Rounds

meet-round = 第 { $round } 轮
meet-round-short = { $round }轮
meet-round-count = 共 { $rounds } 轮
meet-semi-finals = 半决赛
meet-final = 决赛
meet-winner = 冠军
meet-status-ready = { $count } 人，未开赛
meet-status-open = { $round }，还差 { $count } 台
meet-status-done = { $round }已结束
meet-status-heats-over = 初赛已结束
meet-status-finished = 比赛结束
meet-pair = 编排{ $round }
meet-pairing = 正在编排…
meet-choose-finalists = 确定出线名单
meet-see-standings = 查看名次
meet-table = 台号
meet-table-number = 第 { $table } 台
meet-at-table = 第 { $table } 台 { $what }
meet-first = 先手
meet-second = 后手
meet-first-mark = 先
meet-second-mark = 后
meet-side = 先后
meet-opponent = 对手
meet-result = 成绩
meet-games-how = 点胜者的名字或“和”，也可按键：1 先手胜，2 后手胜，3 和。弃权点右边的箭头。
meet-earlier-round = 这是以前的轮次。更正成绩会改变名次，后面已编排的对阵不变。
meet-earlier-knockout-round = 下一轮已经编排，在这里更正不会改变晋级名单和名次。要改变晋级的人，请先在“更多”里撤回后面的轮次。
meet-corrected = 已更正：{ $what }
meet-wins = { $name }胜
meet-draw = 和
meet-forfeits = { $name }弃权
meet-both-forfeit = 双方弃权
meet-forfeit-mark = 弃
meet-clear = 清除成绩
meet-more-results = 更多
meet-play-here = 在这台电脑上对局
meet-show-record = 查看棋谱
meet-not-its-game = 棋盘上这一局不是比赛对局。
meet-back = 返回比赛
meet-result-entered = { $result }，成绩已登记。
meet-replay = 加赛
meet-draw-lots = 抽签
meet-won-lots = { $name }抽签获胜。
meet-bye = 轮空
meet-bye-win = 轮空，得 2 分
meet-bye-draw = 轮空，得 1 分
meet-bye-through = 轮空，直接晋级
meet-bye-average = 轮空，得本轮平均分
meet-tables-how = 每副牌只需在地主的名字下面点“胜”或“负”。也可以按键：1–4 表示该座地主胜，5–8 表示该座地主负。倍数只用来比同分。
meet-seat = { $seat } 号座
meet-seat-heading = 座位
meet-table-mates = 同桌
meet-deal = 第{ $deal }副
meet-in-deal = 第{ $deal }副 { $what }
meet-landlord-wins = 地主{ $name }胜
meet-landlord-loses = 地主{ $name }负
meet-stake = 倍数
meet-points-count = { $points } 分
meet-start-clock = 开始计时
meet-pause-clock = 暂停计时
meet-reset-clock = 重置计时
meet-print = 打印…
meet-more-actions = 更多…
meet-take-back = 撤回{ $round }
meet-take-back-body = 这一轮的对阵和已登记的成绩都会删除。点“撤销”可以恢复。
meet-take-back-yes = 撤回
meet-end-here = 提前结束，不再编排
meet-ended-early = 后面的轮次不再编排。可以在“更多”里恢复。
meet-play-on = 恢复后面的轮次
meet-latecomers = 本轮没有对阵，从下一轮起参加编排：{ $names }
meet-latecomers-all-play = 本轮没有对阵：{ $names }。缺的对局会另加轮次补赛。
meet-reseat = 为退赛、迟到的学生补排本轮
meet-reseat-is = 把已退赛的学生移出本轮，让他们的对手、迟到的和轮空的学生互相配对，其他台不变。
meet-swap = 手动对调
meet-swap-how = 点两名要对调的学生。点同一台的两个人，就是交换先后手。
meet-swap-these = 对调{ $names }
meet-swap-anyway = 仍然对调
meet-swap-breaks-rules = 这样会违反编排规则。
meet-swap-clears = 这两人所在台的成绩会被清除。
meet-swap-other-heat = 这两个人不在同一个初赛小组。
meet-swap-fixed = 淘汰赛第一轮以后，对手由对阵图决定，只能交换同一台的先后手。
meet-breach-rematch = { $one }和{ $other }重复相遇。
meet-breach-kept-apart = { $one }和{ $other }应当回避。
meet-breach-second-bye = { $name }已经轮空过，或者因对手弃权得过分，不应再轮空。
meet-breach-sides = { $name }连续三轮先后手相同，或者先后手相差三局。
meet-breach-gap = { $one }和{ $other }相差 { $gap } 分。
meet-breach-high-bye = 轮空的{ $name }不是积分最低的。
meet-breach-due-side = { $name }本该换先后手。
meet-breach-classmates = { $one }和{ $other }同班。
meet-breach-table-mates = { $one }和{ $other }已经同桌过。
meet-breach-schedule = 这会打乱循环赛的轮次表，可能要多排几轮。
meet-no-pairing = 这一轮排不出来
meet-no-pairing-too-few = 在场人数不够。每组至少要两人，四人一桌至少要四人。可以到“报名”里添加学生，或者让退赛的学生恢复参赛。
meet-no-pairing-rematch = 无论怎样排，都有人要重复相遇，例如{ $names }。可以就此结束，按现在的成绩排名次。
meet-no-pairing-bye = 无论怎样排，轮空的都是已经轮空过或因对手弃权得过分的人，例如{ $names }。可以就此结束，也可以增减一名学生，凑成双数。
meet-no-pairing-sides = 无论怎样排，都有人连续三轮先后手相同，或者先后手相差三局，例如{ $names }中的一人。可以在本轮放宽这条规则，受影响的人会尽量少。
meet-relax-sides = 放宽规则并编排
meet-finalists = 复赛名单
meet-cut-tie = { $count } 人名次相同，只剩 { $places } 个名额。可以加赛后勾选胜者，也可以全部出线或抽签。
meet-admit-all = 全部出线
meet-begin-final = 编排复赛

## Standings

meet-standings = 名次表
meet-no-standings = 编排第一轮以后，这里就会显示名次。
meet-place = 名次
meet-points = 积分
meet-rounds-through = 晋级轮数
meet-overall = 总名次
meet-reached = 阶段
meet-overall-note = 未出线的学生排在复赛选手之后，按初赛的组内名次排列。
meet-click-a-place = 点任意一行，可以看到为什么排在这里。
meet-deciding-note = 积分相同时，从左到右逐项比较。有底色的是决定名次的一项。
meet-opponents = 对手分
meet-opponents-is = 所有对手的积分之和。轮空按本组最低积分计。
meet-progressive = 累进分
meet-progressive-is = 每轮结束时自己的累计积分之和。
meet-direct = 直胜
meet-direct-is = 仍然并列的人全都相遇过时，比较相互之间的得分。
meet-won = 胜局
meet-won-is = 实际下赢的局数，不含轮空和对手弃权。
meet-sonneborn = 小分
meet-sonneborn-is = 所胜对手的积分，加上所和对手积分的一半。
meet-stakes = 输赢分
meet-stakes-is = 各副输赢之和。地主输赢三份倍数，农民各一份。
meet-tie-breaks = 同分规则…
meet-tie-breaks-title = 同分规则
meet-tie-breaks-how = 积分相同时，从上到下逐项比较。全部相同则名次并列。
meet-earlier = 上移：{ $what }
meet-later = 下移：{ $what }
meet-usual-order = 恢复默认
meet-why = { $name }为什么是第 { $place } 名
meet-compare-with = 和其他学生比较
meet-why-points = { $above }排在{ $below }前面，因为积分更高：{ $more } 比 { $fewer }。
meet-why-tie-break = { $above }和{ $below }都是 { $more } 分，比较{ $by }，{ $above }在前。
meet-why-level = { $above }和{ $below }都是 { $more } 分，各项都相同，名次并列。
meet-why-further = { $above }比{ $below }晋级得更远。
meet-why-same-round = { $above }和{ $below }进入了同一轮，名次并列。
meet-why-equal = { $by }相同，都是 { $value }。
meet-why-not-met = 并列的人没有全都相遇过，不比{ $by }。
meet-class-totals = 团体总分
meet-all-games = 全部项目
meet-all-games-so-far = 全部项目（比赛尚未结束）
meet-total = 总分
meet-class-points-note = 各组第 1 至 8 名分别得 9、7、6、5、4、3、2、1 分，名次并列时取平均。
meet-team-places = 单项团体名次
meet-best-places = 最好的名次
meet-sum = 名次之和
meet-short-team = 人数不足
meet-team-size = 每班计几名学生
meet-team-note = 每班取最好的 { $count } 人，名次之和小的在前；相同时比较最好的个人名次。

## The projector

meet-projector = 投影
meet-projector-on = 打开投影画面
meet-projector-off = 关闭投影画面
meet-project-automatic = 自动：比赛中放对阵，赛后放名次
meet-project-pairings = 对阵表
meet-project-clock = 只放计时
meet-project-one-group = 只放选中的小组
meet-projector-keys = Esc 关闭 · ← → 翻页 · 空格停住或继续 · F11 或双击退出全屏，可拖到另一块屏幕

## Papers

meet-all-groups = 所有小组
meet-only-group = 只要{ $group }
meet-papers-before = 赛前
meet-papers-round = 最新一轮
meet-papers-results = 成绩
meet-papers-certificates = 奖状
meet-entry-form = 报名表
meet-start-list = 参赛名单
meet-by-table = 对阵表（按台号）
meet-by-name = 对阵表（按姓名）
meet-slips = 成绩单
meet-crosstable = 成绩总表
meet-bracket = 淘汰赛对阵图
meet-certificates = 名次奖状
meet-certificates-taking-part = 参与奖奖状
meet-certificates-classes = 团体前三名奖状
meet-certificate-places = 取前几名
meet-bought-paper = 套打：不印边框和“奖状”二字
meet-certificates-wait = 这些小组还没比完，暂不出奖状：{ $groups }
meet-certificates-say = 奖状上会印：{ $details }
meet-needs-entries = 还没有报名。
meet-needs-round = 还没有要进行的对局。
meet-needs-crosstable = 积分编排、循环赛或四人一桌开赛以后才有。
meet-needs-knockout = 淘汰赛开赛以后才有。
meet-needs-classes = 填了班级的学生有成绩以后，才有团体总分。
meet-needs-finish = 要等小组比赛结束。
meet-needs-others = 小组比赛结束后，没有名次奖状的学生才有参与奖。
meet-needs-all-finished = 要填有班级，并且所有小组都已结束。
meet-needs-trf = TRF 文件只能保存积分编排或循环赛。
meet-cannot-print = 这些姓名里有字库没有的字，会印成 □，请手工补写：{ $names }
meet-crosstable-swiss = 每格依次是：+ 胜、= 和、- 负，对手的序号，先后手（“弃”表示这局有人弃权）。
meet-crosstable-all-play = 每格是对该序号选手的得分，“弃”表示弃权。
meet-crosstable-tables = 每副牌胜方每人 10 分，负方每人 3 分。有底色的是轮空，得本轮平均分。
meet-slip-win = 胜
meet-slip-draw = 和
meet-slip-loss = 负
meet-signature = 签名
meet-signature-line = 裁判长：________________　　日期：________________
meet-arbiter = 裁判签名
meet-slip-for-two = 在成绩栏打勾，双方签名后由胜方交给裁判。
meet-slip-for-four = 只在地主那一行写“胜”或“负”，并写上倍数。第几副就由几号座先叫。
meet-certificate = 奖　状
meet-certificate-to = { $name } 同学：
meet-certificate-to-in-class = { $class } { $name } 同学：
meet-certificate-to-class = { $class }：
meet-certificate-for = 在{ $meet }{ $group }比赛中，荣获
meet-certificate-for-class = 在{ $meet }中，荣获团体总分
meet-certificate-place = { $place ->
    [1] 第一名
    [2] 第二名
    [3] 第三名
    [4] 第四名
    [5] 第五名
    [6] 第六名
    [7] 第七名
    [8] 第八名
    [9] 第九名
    [10] 第十名
   *[other] 第 { $place } 名
}
meet-certificate-shared = 并列{ $place }
meet-certificate-taking-part = 参与奖
meet-certificate-closing = 特发此状，以资鼓励。

## Files

meet-files = 文件
meet-export-xlsx = 导出全部成绩（Excel）…
meet-form-xlsx = 空白报名表（Excel）…
meet-export-trf = 导出选中的小组（TRF）…
meet-kind-meet = 比赛文件
meet-kind-spreadsheet = 表格
meet-kind-trf = TRF 文件
meet-saved = 已保存到 { $file }
meet-launch = 打开文件
meet-instead-of-open = 可以把文件拖到这个窗口里，或者复制名单再粘贴。
meet-instead-of-save = 比赛的每次改动仍会自动保存在这台电脑上。
meet-not-opened = 无法打开
meet-cause-no-program = 这台电脑上没有能打开它的程序
meet-cause-damaged = 文件已损坏或不完整（第 { $line } 行起）
meet-cause-in-use = 它已在另一个窗口里打开
meet-cause-too-large = 一场比赛最多 { $entries } 人次、{ $groups } 个小组
meet-cause-details = 比赛的名称、时间或团体设置有误
meet-cause-group = 第 { $group } 个小组的名单或赛制有误
meet-cause-round = 第 { $group } 个小组第 { $round } 轮的对阵有误
meet-cause-workbook = 文件已损坏，或者不是 Excel 表格。请用 Excel 或 WPS 打开，另存为 xlsx
meet-cause-password = 表格设有密码，请另存一份不带密码的
meet-cause-no-heading = 找不到“姓名”这一列。请加上“姓名”“班级”“项目”表头，另存为 xlsx
meet-cause-no-entries = “姓名”下面没有学生
meet-cause-too-many = 报名超过了 { $most } 条
meet-cause-too-many-cells = 表格的行或列太多，请把名单复制到一张新表里
meet-cause-quote = 第 { $row } 行的引号没有配对
meet-cause-long-cell = 第 { $row } 行有一格超过了 { $most } 个字
meet-cause-no-players = 里面没有以 001 开头的选手行
meet-cause-trf-too-large = 超过了 { $players } 名选手或 { $rounds } 轮
meet-cause-trf-line = 第 { $line } 行不完整，或者各栏没有对齐
meet-cause-trf-repeat = 第 { $line } 行的序号 { $number } 与别人重复
meet-cause-trf-unknown = 第 { $line } 行提到的 { $number } 号选手不存在
meet-cause-trf-round = 第 { $line } 行第 { $round } 轮的对手、先后手或成绩看不懂
meet-cause-trf-disagree = 第 { $line } 行第 { $round } 轮与对手那一行不一致
meet-trf-notes = 小组已导入，请留意
meet-trf-unused = 第 { $line } 行没有采用。
meet-trf-scoring = 第 { $line } 行另有计分办法，这里按 2-1-0 计分。
meet-trf-points = 第 { $line } 行的积分与各轮成绩不符，以各轮成绩为准。
meet-trf-away = 第 { $line } 行的选手按退赛处理，以后的轮次不得分。

## The guide

meet-guide = 怎样办一场比赛
meet-guide-entries = 1. 报名
meet-guide-entries-body = 打开报名表，或者粘贴名单，核对后导入。每个项目和组别自动成为一个小组，本软件没有的项目也可以。
meet-guide-rounds = 2. 对阵
meet-guide-rounds-body = 选一个小组，采用或修改建议的赛制，再编排第 1 轮。可以打印对阵表和成绩单，按 F5 投影。点胜者的名字登记成绩，登记完再编排下一轮。
meet-guide-mishaps = 3. 遇到意外
meet-guide-mishaps-body = 迟到的学生在“报名”里添加，请假的点“退赛”，姓名写错点“修改”。成绩登错了，回到那一轮重新点。“更多”里可以撤回整轮。打开比赛以后的任何操作都能撤销。每次改动都立即保存，断电也不会丢。
meet-guide-awards = 4. 名次和奖状
meet-guide-awards-body = 在“名次”里点任意一行，可以看到排名的理由。“打印”里有名次表、团体总分和奖状，都是 A4 的 PDF 文件，也可以导出 Excel。
meet-guide-swiss = 积分编排的规则
meet-guide-swiss-body = 任何两人不重复相遇，每人最多轮空一次，不连续三轮同为先手或后手。尽量让同分的相遇，其次轮换先后手。第 1 轮尽量回避同班，以后在不影响前几条时回避。轮空得 2 分，缺席的轮次得 0 分。
