## The start

meet-title = 智力運動會
meet-blurb = 辦一場完整的比賽：報名、編排、名次、獎狀。
meet-for = 給老師用
meet-welcome = 新建一場比賽，再開啟報名表。編排、名次和獎狀都會自動做好，每一步都自動儲存。
meet-menu = 比賽
meet-new = 新建比賽
meet-usual-name = 校園智力運動會
meet-all-meets = 全部比賽
meet-open = 開啟
meet-open-file = 開啟比賽檔案…
meet-open-trf = 從 TRF 檔案匯入小組…
meet-save-copy = 另存比賽檔案…
meet-copied-in = 比賽已複製到這台電腦，以後的改動都儲存在這裡。要帶走時，請選「比賽」裡的「另存比賽檔案」。
meet-remove = 移除
meet-ask-remove = 要移除這場比賽嗎？
meet-ask-remove-body = 它將不再出現在列表裡，檔案會留在 { $folder }。
meet-size = { $entries } 人次 · { $groups } 個小組 · 已編排 { $rounds } 輪
meet-changed = 最後修改或匯入：{ $time }
meet-list-unread = 無法列出這台電腦上的比賽：{ $cause }
meet-details = 名稱、主辦單位和日期…
meet-details-title = 名稱、主辦單位和日期
meet-own-name = 比賽名稱
meet-organiser = 主辦單位
meet-organiser-hint = 印在獎狀的落款處
meet-date = 日期
meet-long-date = { $year }年{ $month }月{ $day }日
meet-save = 儲存
meet-undo = 復原
meet-redo = 重做
meet-undone = 已復原：{ $what }
meet-redone = 已重做：{ $what }
meet-not-changed = 這次改動沒有生效，比賽保持原樣：{ $cause }
meet-less = 減少：{ $what }
meet-more = 增加：{ $what }
meet-tab-entries = 報名
meet-tab-rounds = 對陣
meet-tab-standings = 名次
meet-tab-classes = 團體
meet-tab-papers = 列印

## Entries

meet-no-entries = 請開啟報名表，或者從表格裡複製再貼上，也可以逐個輸入。表裡要有「姓名」「班級」「項目」三欄。
meet-open-list = 開啟報名表…
meet-paste = 貼上名單
meet-paste-how = 請先在表格裡選中名單並複製，再到這裡貼上。
meet-paste-unread = 貼上的內容沒有匯入：{ $cause }
meet-add-pupil = 新增學生…
meet-add-pupil-title = 新增學生
meet-print-form = 空白報名表…
meet-add = 新增
meet-added-pupil = 已新增 { $name }
meet-edit = 修改
meet-edit-pupil = 修改學生
meet-edited-pupil = 修改 { $name }
meet-remove-pupil = 刪除這條報名
meet-removed-pupil = 刪除 { $name }
meet-pupil-has-played = 這名學生已參加編排，不能再換組。改正的姓名會用於所有項目和表格。
meet-leave = 退賽
meet-return = 恢復參賽
meet-away = 已退賽
meet-name-away = { $name }（已退賽）
meet-not-in-draw = 不在本次對陣中：{ $names }。要讓他們參賽，請撤回已編排的輪次，再重新編排。
meet-number = 序號
meet-start-number = 序號（越小種子越高）
meet-name = 姓名
meet-class = 班級
meet-class-hint = 如：七(1)班
meet-game = 項目
meet-game-hint = 任何項目，如：象棋
meet-no-game = 未填項目
meet-age = 組別
meet-age-hint = 如：七年級，可不填
meet-year = { $year ->
    [1] 一年級
    [2] 二年級
    [3] 三年級
    [4] 四年級
    [5] 五年級
    [6] 六年級
    [7] 七年級
    [8] 八年級
    [9] 九年級
   *[other] { $year }級
}
meet-remark = 備註
meet-group-title = { $game }（{ $age }）
meet-group-with-count = { $group } { $count } 人
meet-edit-group = 改名或合併…
meet-edit-group-title = 修改小組
meet-merge = 合併小組
meet-merged = 「{ $group }」的學生已併入本組。
meet-merge-note = 要併入另一組，請選那一組：
meet-cannot-merge = 已有同名的小組。本組已經開賽，不能合併。
meet-remove-group = 刪除小組
meet-ask-remove-group = 要刪除{ $group }嗎？
meet-ask-remove-group-body = 本組的名單和成績會一起刪除。點「復原」可以恢復。
meet-shuffle = 抽籤定序號
meet-preview = 核對報名名單
meet-preview-clean = 沒有發現疑問，核對無誤就可以匯入。
meet-preview-doubts = 有 { $count } 條需要核對，已排在最前面。可以直接修改，去掉勾就不匯入。
meet-preview-entered = 有 { $count } 條已經報過名，排在最後，不會重複匯入。
meet-preview-no-game = 有的記錄沒填項目，請補上項目或去掉勾，才能匯入。
meet-correct-game = 把「{ $typed }」改為「{ $meant }」
meet-preview-too-large = 一場比賽最多 { $entries } 人次、{ $groups } 個小組。
meet-split-by-year = 按年級分組（從班級判斷年級）
meet-usual-game = 沒填項目的學生參加
meet-row = 行
meet-take = 匯入
meet-take-entries = 匯入 { $count } 條報名
meet-took-entries = 已匯入 { $count } 條報名
meet-skipped = { $place }沒有讀到學生，不匯入：{ $text }
meet-skipped-more = 另有 { $count } 行不匯入。
meet-source-row = 第 { $row } 行
meet-source-sheet = 工作表「{ $sheet }」
meet-source-sheet-row = 「{ $sheet }」第 { $row } 行
meet-doubt-repeat = 與前面的一條重複。
meet-doubt-entered = 已經報過這個項目。
meet-doubt-clash = 還報了{ $other }，時間可能衝突。
meet-doubt-namesake = { $other }有同名學生，按兩個人處理。
meet-doubt-no-class = 沒填班級。
meet-doubt-no-game = 沒填項目。
meet-doubt-slip = 項目是不是「{ $other }」？
meet-doubt-odd-name = 姓名裡有數字、符號，或者只有一個字。
meet-doubt-rare = 字型裡缺字，會印成「{ $name }」。
meet-doubt-late = 這一組已經開賽，按遲到處理。
meet-doubt-closed = 這一組已經比完或對陣已定，不會再編排這名學生。
meet-doubt-filled = 空白格已按上一行填寫。
meet-doubt-shared-cell = 一格裡有幾個姓名，已拆開。
meet-doubt-extra-cells = 這一行比表頭多出了幾格。
meet-doubt-respelt = 班級原來寫作「{ $other }」，已統一。

## Formats

meet-format = 賽制
meet-change-format = 賽制和時間…
meet-minutes-at-hand = 全部比賽可用時間（分鐘）
meet-round-minutes = 每輪用時（分鐘）
meet-suggestion = 本組 { $count } 人，建議：{ $format }
meet-take-suggestion = 採用建議
meet-plan = { $system } { $rounds } 輪
meet-plan-with-heats = 初賽分 { $count } 組，{ $heats }；複賽{ $last }
meet-swiss = 積分編排
meet-round-robin = 循環賽
meet-knockout = 淘汰賽
meet-tables = 四人一桌
meet-swiss-is = 人人每輪都上場，積分相近的相遇。勝 2 分，和 1 分，負 0 分。
meet-round-robin-is = 每兩個人都下一局，適合 10 人以內。
meet-knockout-is = 輸了就淘汰，序號靠前的是種子。和棋則交換先後手加賽。
meet-tables-is = 用於鬥地主：每輪打四副，下一輪按名次重新分桌。
meet-with-heats = 先初賽，再複賽
meet-heats = 初賽
meet-final-stage = 複賽
meet-heat = 初賽 { $heat } 組
meet-heat-count = 初賽分幾組
meet-qualifiers = 每組出線人數
meet-rounds = 輪數
meet-length = 共 { $rounds } 輪，算上每輪間隔 5 分鐘，大約需要 { $minutes } 分鐘。
meet-too-long = 超過了可用時間。
meet-too-few-rounds = 少於 { $rounds } 輪，可能有幾個人同時全勝。縮短每輪用時就能多排幾輪。
meet-too-many-rounds = 人少輪多，最後幾輪可能排不出來。

## Rounds

meet-round = 第 { $round } 輪
meet-round-short = { $round }輪
meet-round-count = 共 { $rounds } 輪
meet-semi-finals = 半決賽
meet-final = 決賽
meet-winner = 冠軍
meet-status-ready = { $count } 人，未開賽
meet-status-open = { $round }，還差 { $count } 台
meet-status-done = { $round }已結束
meet-status-heats-over = 初賽已結束
meet-status-finished = 比賽結束
meet-pair = 編排{ $round }
meet-pairing = 正在編排…
meet-choose-finalists = 確定出線名單
meet-see-standings = 檢視名次
meet-table = 台號
meet-table-number = 第 { $table } 台
meet-at-table = 第 { $table } 台 { $what }
meet-first = 先手
meet-second = 後手
meet-first-mark = 先
meet-second-mark = 後
meet-side = 先後
meet-opponent = 對手
meet-result = 成績
meet-games-how = 點勝者的名字或「和」，也可按鍵：1 先手勝，2 後手勝，3 和。棄權點右邊的箭頭。
meet-earlier-round = 這是以前的輪次。更正成績會改變名次，後面已編排的對陣不變。
meet-earlier-knockout-round = 下一輪已經編排，在這裡更正不會改變晉級名單和名次。要改變晉級的人，請先在「更多」裡撤回後面的輪次。
meet-corrected = 已更正：{ $what }
meet-wins = { $name }勝
meet-draw = 和
meet-forfeits = { $name }棄權
meet-both-forfeit = 雙方棄權
meet-forfeit-mark = 棄
meet-clear = 清除成績
meet-more-results = 更多
meet-play-here = 在這台電腦上對局
meet-show-record = 檢視棋譜
meet-not-its-game = 棋盤上這一局不是比賽對局。
meet-back = 返回比賽
meet-result-entered = { $result }，成績已登記。
meet-replay = 加賽
meet-draw-lots = 抽籤
meet-won-lots = { $name }抽籤獲勝。
meet-bye = 輪空
meet-bye-win = 輪空，得 2 分
meet-bye-draw = 輪空，得 1 分
meet-bye-through = 輪空，直接晉級
meet-bye-average = 輪空，得本輪平均分
meet-tables-how = 每副牌只需在地主的名字下面點「勝」或「負」。也可以按鍵：1–4 表示該座地主勝，5–8 表示該座地主負。倍數只用來比同分。
meet-seat = { $seat } 號座
meet-seat-heading = 座位
meet-table-mates = 同桌
meet-deal = 第{ $deal }副
meet-in-deal = 第{ $deal }副 { $what }
meet-landlord-wins = 地主{ $name }勝
meet-landlord-loses = 地主{ $name }負
meet-stake = 倍數
meet-points-count = { $points } 分
meet-start-clock = 開始計時
meet-pause-clock = 暫停計時
meet-reset-clock = 重置計時
meet-print = 列印…
meet-more-actions = 更多…
meet-take-back = 撤回{ $round }
meet-take-back-body = 這一輪的對陣和已登記的成績都會刪除。點「復原」可以恢復。
meet-take-back-yes = 撤回
meet-end-here = 提前結束，不再編排
meet-ended-early = 後面的輪次不再編排。可以在「更多」裡恢復。
meet-play-on = 恢復後面的輪次
meet-latecomers = 本輪沒有對陣，從下一輪起參加編排：{ $names }
meet-latecomers-all-play = 本輪沒有對陣：{ $names }。缺的對局會另加輪次補賽。
meet-reseat = 為退賽、遲到的學生補排本輪
meet-reseat-is = 把已退賽的學生移出本輪，讓他們的對手、遲到的和輪空的學生互相配對，其他台不變。
meet-swap = 手動對調
meet-swap-how = 點兩名要對調的學生。點同一台的兩個人，就是交換先後手。
meet-swap-these = 對調{ $names }
meet-swap-anyway = 仍然對調
meet-swap-breaks-rules = 這樣會違反編排規則。
meet-swap-clears = 這兩人所在台的成績會被清除。
meet-swap-other-heat = 這兩個人不在同一個初賽小組。
meet-swap-fixed = 淘汰賽第一輪以後，對手由對陣圖決定，只能交換同一台的先後手。
meet-breach-rematch = { $one }和{ $other }重複相遇。
meet-breach-kept-apart = { $one }和{ $other }應當迴避。
meet-breach-second-bye = { $name }已經輪空過，或者因對手棄權得過分，不應再輪空。
meet-breach-sides = { $name }連續三輪先後手相同，或者先後手相差三局。
meet-breach-gap = { $one }和{ $other }相差 { $gap } 分。
meet-breach-high-bye = 輪空的{ $name }不是積分最低的。
meet-breach-due-side = { $name }本該換先後手。
meet-breach-classmates = { $one }和{ $other }同班。
meet-breach-table-mates = { $one }和{ $other }已經同桌過。
meet-breach-schedule = 這會打亂循環賽的輪次表，可能要多排幾輪。
meet-no-pairing = 這一輪排不出來
meet-no-pairing-too-few = 在場人數不夠。每組至少要兩人，四人一桌至少要四人。可以到「報名」裡新增學生，或者讓退賽的學生恢復參賽。
meet-no-pairing-rematch = 無論怎樣排，都有人要重複相遇，例如{ $names }。可以就此結束，按現在的成績排名次。
meet-no-pairing-bye = 無論怎樣排，輪空的都是已經輪空過或因對手棄權得過分的人，例如{ $names }。可以就此結束，也可以增減一名學生，湊成雙數。
meet-no-pairing-sides = 無論怎樣排，都有人連續三輪先後手相同，或者先後手相差三局，例如{ $names }中的一人。可以在本輪放寬這條規則，受影響的人會盡量少。
meet-relax-sides = 放寬規則並編排
meet-finalists = 複賽名單
meet-cut-tie = { $count } 人名次相同，只剩 { $places } 個名額。可以加賽後勾選勝者，也可以全部出線或抽籤。
meet-admit-all = 全部出線
meet-begin-final = 編排複賽

## Standings

meet-standings = 名次表
meet-no-standings = 編排第一輪以後，這裡就會顯示名次。
meet-place = 名次
meet-points = 積分
meet-rounds-through = 晉級輪數
meet-overall = 總名次
meet-reached = 階段
meet-overall-note = 未出線的學生排在複賽選手之後，按初賽的組內名次排列。
meet-click-a-place = 點任意一行，可以看到為什麼排在這裡。
meet-deciding-note = 積分相同時，從左到右逐項比較。有底色的是決定名次的一項。
meet-opponents = 對手分
meet-opponents-is = 所有對手的積分之和。輪空按本組最低積分計。
meet-progressive = 累進分
meet-progressive-is = 每輪結束時自己的累計積分之和。
meet-direct = 直勝
meet-direct-is = 仍然並列的人全都相遇過時，比較相互之間的得分。
meet-won = 勝局
meet-won-is = 實際下贏的局數，不含輪空和對手棄權。
meet-sonneborn = 小分
meet-sonneborn-is = 所勝對手的積分，加上所和對手積分的一半。
meet-stakes = 輸贏分
meet-stakes-is = 各副輸贏之和。地主輸贏三份倍數，農民各一份。
meet-tie-breaks = 同分規則…
meet-tie-breaks-title = 同分規則
meet-tie-breaks-how = 積分相同時，從上到下逐項比較。全部相同則名次並列。
meet-earlier = 上移：{ $what }
meet-later = 下移：{ $what }
meet-usual-order = 恢復預設
meet-why = { $name }為什麼是第 { $place } 名
meet-compare-with = 和其他學生比較
meet-why-points = { $above }排在{ $below }前面，因為積分更高：{ $more } 比 { $fewer }。
meet-why-tie-break = { $above }和{ $below }都是 { $more } 分，比較{ $by }，{ $above }在前。
meet-why-level = { $above }和{ $below }都是 { $more } 分，各項都相同，名次並列。
meet-why-further = { $above }比{ $below }晉級得更遠。
meet-why-same-round = { $above }和{ $below }進入了同一輪，名次並列。
meet-why-equal = { $by }相同，都是 { $value }。
meet-why-not-met = 並列的人沒有全都相遇過，不比{ $by }。
meet-class-totals = 團體總分
meet-all-games = 全部項目
meet-all-games-so-far = 全部項目（比賽尚未結束）
meet-total = 總分
meet-class-points-note = 各組第 1 至 8 名分別得 9、7、6、5、4、3、2、1 分，名次並列時取平均。
meet-team-places = 單項團體名次
meet-best-places = 最好的名次
meet-sum = 名次之和
meet-short-team = 人數不足
meet-team-size = 每班計幾名學生
meet-team-note = 每班取最好的 { $count } 人，名次之和小的在前；相同時比較最好的個人名次。

## The projector

meet-projector = 投影
meet-projector-on = 開啟投影畫面
meet-projector-off = 關閉投影畫面
meet-project-automatic = 自動：比賽中放對陣，賽後放名次
meet-project-pairings = 對陣表
meet-project-clock = 只放計時
meet-project-one-group = 只放選中的小組
meet-projector-keys = Esc 關閉 · ← → 翻頁 · 空白鍵停住或繼續 · F11 或雙擊退出全螢幕，可拖到另一塊螢幕

## Papers

meet-all-groups = 所有小組
meet-only-group = 只要{ $group }
meet-papers-before = 賽前
meet-papers-round = 最新一輪
meet-papers-results = 成績
meet-papers-certificates = 獎狀
meet-entry-form = 報名表
meet-start-list = 參賽名單
meet-by-table = 對陣表（按台號）
meet-by-name = 對陣表（按姓名）
meet-slips = 成績單
meet-crosstable = 成績總表
meet-bracket = 淘汰賽對陣圖
meet-certificates = 名次獎狀
meet-certificates-taking-part = 參與獎獎狀
meet-certificates-classes = 團體前三名獎狀
meet-certificate-places = 取前幾名
meet-bought-paper = 套打：不印邊框和「獎狀」二字
meet-certificates-wait = 這些小組還沒比完，暫不出獎狀：{ $groups }
meet-certificates-say = 獎狀上會印：{ $details }
meet-needs-entries = 還沒有報名。
meet-needs-round = 還沒有要進行的對局。
meet-needs-crosstable = 積分編排、循環賽或四人一桌開賽以後才有。
meet-needs-knockout = 淘汰賽開賽以後才有。
meet-needs-classes = 填了班級的學生有成績以後，才有團體總分。
meet-needs-finish = 要等小組比賽結束。
meet-needs-others = 小組比賽結束後，沒有名次獎狀的學生才有參與獎。
meet-needs-all-finished = 要填有班級，並且所有小組都已結束。
meet-needs-trf = TRF 檔案只能儲存積分編排或循環賽。
meet-cannot-print = 這些姓名裡有字型沒有的字，會印成 □，請手工補寫：{ $names }
meet-crosstable-swiss = 每格依次是：+ 勝、= 和、- 負，對手的序號，先後手（「棄」表示這局有人棄權）。
meet-crosstable-all-play = 每格是對該序號選手的得分，「棄」表示棄權。
meet-crosstable-tables = 每副牌勝方每人 10 分，負方每人 3 分。有底色的是輪空，得本輪平均分。
meet-slip-win = 勝
meet-slip-draw = 和
meet-slip-loss = 負
meet-signature = 簽名
meet-signature-line = 裁判長：________________　　日期：________________
meet-arbiter = 裁判簽名
meet-slip-for-two = 在成績欄打勾，雙方簽名後由勝方交給裁判。
meet-slip-for-four = 只在地主那一行寫「勝」或「負」，並寫上倍數。第幾副就由幾號座先叫。
meet-certificate = 獎　狀
meet-certificate-to = { $name } 同學：
meet-certificate-to-in-class = { $class } { $name } 同學：
meet-certificate-to-class = { $class }：
meet-certificate-for = 在{ $meet }{ $group }比賽中，榮獲
meet-certificate-for-class = 在{ $meet }中，榮獲團體總分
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
meet-certificate-shared = 並列{ $place }
meet-certificate-taking-part = 參與獎
meet-certificate-closing = 特發此狀，以資鼓勵。

## Files

meet-files = 檔案
meet-export-xlsx = 匯出全部成績（Excel）…
meet-form-xlsx = 空白報名表（Excel）…
meet-export-trf = 匯出選中的小組（TRF）…
meet-kind-meet = 比賽檔案
meet-kind-spreadsheet = 表格
meet-kind-trf = TRF 檔案
meet-saved = 已儲存到 { $file }
meet-launch = 開啟檔案
meet-instead-of-open = 可以把檔案拖到這個視窗裡，或者複製名單再貼上。
meet-instead-of-save = 比賽的每次改動仍會自動儲存在這台電腦上。
meet-not-opened = 無法開啟
meet-cause-no-program = 這台電腦上沒有能開啟它的程式
meet-cause-damaged = 檔案已損壞或不完整（第 { $line } 行起）
meet-cause-in-use = 它已在另一個視窗裡開啟
meet-cause-too-large = 一場比賽最多 { $entries } 人次、{ $groups } 個小組
meet-cause-details = 比賽的名稱、時間或團體設定有誤
meet-cause-group = 第 { $group } 個小組的名單或賽制有誤
meet-cause-round = 第 { $group } 個小組第 { $round } 輪的對陣有誤
meet-cause-workbook = 檔案已損壞，或者不是 Excel 表格。請用 Excel 或 WPS 開啟，另存為 xlsx
meet-cause-password = 表格設有密碼，請另存一份不帶密碼的
meet-cause-no-heading = 找不到「姓名」這一欄。請加上「姓名」「班級」「項目」表頭，另存為 xlsx
meet-cause-no-entries = 「姓名」下面沒有學生
meet-cause-too-many = 報名超過了 { $most } 條
meet-cause-too-many-cells = 表格的行或列太多，請把名單複製到一張新表裡
meet-cause-quote = 第 { $row } 行的引號沒有配對
meet-cause-long-cell = 第 { $row } 行有一格超過了 { $most } 個字
meet-cause-no-players = 裡面沒有以 001 開頭的選手行
meet-cause-trf-too-large = 超過了 { $players } 名選手或 { $rounds } 輪
meet-cause-trf-line = 第 { $line } 行不完整，或者各欄沒有對齊
meet-cause-trf-repeat = 第 { $line } 行的序號 { $number } 與別人重複
meet-cause-trf-unknown = 第 { $line } 行提到的 { $number } 號選手不存在
meet-cause-trf-round = 第 { $line } 行第 { $round } 輪的對手、先後手或成績看不懂
meet-cause-trf-disagree = 第 { $line } 行第 { $round } 輪與對手那一行不一致
meet-trf-notes = 小組已匯入，請留意
meet-trf-unused = 第 { $line } 行沒有採用。
meet-trf-scoring = 第 { $line } 行另有計分辦法，這裡按 2-1-0 計分。
meet-trf-points = 第 { $line } 行的積分與各輪成績不符，以各輪成績為準。
meet-trf-away = 第 { $line } 行的選手按退賽處理，以後的輪次不得分。

## The guide

meet-guide = 怎樣辦一場比賽
meet-guide-entries = 1. 報名
meet-guide-entries-body = 開啟報名表，或者貼上名單，核對後匯入。每個項目和組別自動成為一個小組，本軟體沒有的項目也可以。
meet-guide-rounds = 2. 對陣
meet-guide-rounds-body = 選一個小組，採用或修改建議的賽制，再編排第 1 輪。可以列印對陣表和成績單，按 F5 投影。點勝者的名字登記成績，登記完再編排下一輪。
meet-guide-mishaps = 3. 遇到意外
meet-guide-mishaps-body = 遲到的學生在「報名」裡新增，請假的點「退賽」，姓名寫錯點「修改」。成績登記錯了，回到那一輪重新點。「更多」裡可以撤回整輪。開啟比賽以後的任何操作都能復原。每次改動都立即儲存，斷電也不會丟。
meet-guide-awards = 4. 名次和獎狀
meet-guide-awards-body = 在「名次」裡點任意一行，可以看到排名的理由。「列印」裡有名次表、團體總分和獎狀，都是 A4 的 PDF 檔案，也可以匯出 Excel。
meet-guide-swiss = 積分編排的規則
meet-guide-swiss-body = 任何兩人不重複相遇，每人最多輪空一次，不連續三輪同為先手或後手。盡量讓同分的相遇，其次輪換先後手。第 1 輪盡量迴避同班，以後在不影響前幾條時迴避。輪空得 2 分，缺席的輪次得 0 分。
