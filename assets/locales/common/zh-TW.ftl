no-window =
    石子棋無法開啟視窗。

    請重新開機後再試一次。如果還是不行，請更新顯示卡驅動程式，或是不要透過遠端桌面，直接在那台電腦上執行。

    原因：{ $cause }
    詳細資訊記錄在 { $file }
no-window-linux =
    石子棋無法開啟視窗。

    請在桌面環境中啟動，並確認已安裝這些套件：
    libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0

    原因：{ $cause }
    詳細資訊記錄在 { $file }
crashed =
    抱歉，石子棋發生錯誤，必須關閉。

    棋局已經儲存，重新開啟石子棋就能繼續下。

    如果要回報問題，請附上這個檔案：
    { $file }
close = 關閉
got-it = 知道了
cancel = 取消
back-to-game = 回到對局
black = 黑方
red = 紅方
white = 白方

## Menus

menu-settings = 遊戲設定
setting-opponent = 對手
level-beginner = 入門
level-easy = 簡單
level-medium = 中等
level-hard = 困難
level-master = 大師
level-perfect = 完美
second-person = 雙人對戰
choose-engine = 外部引擎……
setting-colour = 我執哪一方
setting-role = 我的角色
play-black = 執黑
play-white = 執白
play-red = 執紅
setting-board = 棋盤
setting-clock = 計時
clock-minutes = { $minutes ->
        [0] 不計時
       *[other] { $minutes } 分鐘
    }
clock-increment = { $minutes } 分鐘 + { $seconds } 秒
clock-byoyomi = { $minutes } 分鐘 + { $periods }×{ $seconds } 秒
clock-of-side = { $side }：{ $clock }
clocks-more = 更多計時
clocks-unequal = 雙方時間不同
clocks-both = 雙方
clocks-note =
    + 2 秒：每走一步加 2 秒。
    + 3×30 秒：用完後讀秒 3 次，每次 30 秒。
    雙方時間不同時，視為讓棋。
clock-adds = 每步加 { $seconds } 秒
clock-then-byoyomi = 另有 { $periods }×{ $seconds } 秒
clock-in-byoyomi = 讀秒剩 { $periods } 次
handicap = 讓棋
handicap-on = 讓棋：已選
handicap-given = { $handicap }。
handicap-none = 不讓
handicap-game = 讓棋對局，不計分
take-handicap = 讓子再來
locked = 已經開始下了，這項設定已鎖定。按「重新開始」後才能變更。
locked-short = 按「重新開始」後才能變更。
flip = 翻轉棋盤
mute = 靜音
restart = 重新開始
menu-display = 顯示 / Language
language-system = 使用系統語言
language-chinese = 简体中文
language-traditional = 繁體中文
language-english = English
show-coordinates = 顯示座標
menu-help = 說明
menu-games = 遊戲
rules = 規則
about = 關於

## The status panel

against-computer = 對手：電腦（{ $level }）
against-stand-in = 對手：電腦（大師暫代完美）
against-person = 對手：另一位玩家
seat-you = { $side } · 你
seat-computer = { $side } · 電腦
state-to-move = 輪到你了
state-thinking = 思考中……
state-waiting = 等你按「開始」
state-winner = ★ 獲勝
undo = 悔棋
redo = 還原
offer-draw = 提和
resign = 認輸
start = 開始
play-again = 再來一局
guide-start = 這一局電腦先走。準備好了就按「開始」。
paused = 已暫停
go-on = 繼續
guide-paused = 按「繼續」後才會繼續計時。
guide-repeated = 這個局面已經出現兩次，再出現一次就是和棋。
computer-stuck = 電腦無法走棋。按「開始」讓它再試一次。詳細資訊記錄在 { $log }
draw-declined = 電腦不同意和棋：它覺得還有機會贏。
draw-too-early = 電腦不同意和棋：才剛開局，再多下幾步吧。
draw-still-trying = 電腦不同意和棋：盤面上棋子還很多，它還想爭取勝利。
draw-engine-declines = 不能向外部引擎提和。
result-you = 你贏了！
result-computer = 電腦贏了
result-side = { $side }贏了！
result-draw = 和棋
reason-blockade = { $side }無路可走。
reason-resigned = { $side }認輸。
reason-repetition = 同一局面出現了三次。
reason-time = { $side }超時。
reason-stated = 結果以棋譜記載為準。
reason-agreed = 雙方同意和棋。
reason-engine-absent = 引擎無法啟動，或是不支援這一局，判負。
reason-engine-crashed = 引擎當掉了，判負。
reason-engine-hung = 引擎逾時沒有回應，判負。
reason-engine-illegal = 引擎沒有走出合法的著法，判負。
engine-said = 引擎最後的輸出：「{ $text }」
engine-arguments = 引擎的啟動參數
engine-arguments-body = 很多引擎需要參數，比如權重檔案的位置。如果它的說明書另有要求，請在這裡修改。帶空格的路徑要加引號。
engine-arguments-unclosed = 有一個引號沒有成對。
engine-arguments-missing = 找不到檔案 { $file }，引擎可能無法啟動。
engine-arguments-use = 使用這個引擎
refused-taken = 那裡已經有棋子了。
ask-drop-pairing = 要作廢這局比賽嗎？
ask-drop-pairing-body = 這是一局正式比賽，還沒下完。作廢以後不會登記成績，請先問過老師。
drop-pairing-yes = 作廢本局
no-help-in-meet = 比賽對局不能悔棋，也不能使用提示。
touch-no-undo = 摸子動子，起手無回。

## Questions

keep-playing = 繼續下
ask-restart = 要重新開始嗎？
ask-restart-body = 這一局還沒下完，會存到歷史對局裡。
restart-yes = 開新局
ask-resign = 要認輸嗎？
ask-resign-body = 這一局算{ $side }輸。
resign-yes = 確定認輸
ask-draw = { $side }提議和棋
ask-draw-body = 另一方同意嗎？
draw-yes = 同意

## The answer book, which is the solver's table

menu-learn = 學習
table-needed = 教練還沒備課。請按「學習」裡的「讓教練備課」。
table-coming = 教練正在備課，請稍候。
delete-yes = 刪除

## The coach

hint = 提示
hint-idea = 先看看對方剛才那一步想做什麼，再想想你下一步可以做什麼。
hint-more = 還想不到的話，再按一次「提示」。
hint-piece = 走圈起來的那顆。
hint-stones = 看看圈起來的那幾顆。
hint-marked = 照著棋盤上的記號走。
show-me = 示範一次
show-me-stop = 停止
show-me-played = 這樣走的話
show-me-better = 下次可以這樣走
why = 為什麼？
why-menu = 問教練為什麼
why-lost = 為什麼被吃了？
why-played = 第 { $number } 步：{ $side }走了 { $move }
why-tried = 第 { $number } 步：如果{ $side }走 { $move }
why-prompt = 你替{ $side }換一步走走看，我來告訴你這步好不好。
why-try = 換一步試試
why-numbers = 還要幾步？
why-no-numbers = 不看步數
why-better = 更好的一步是 { $move }。
why-value = 雙方都不走錯的話，{ $side }的結果是：{ $value }。
story = 教練講解這一局
story-open = 聽教練講解
story-place = 第 { $move } 步（{ $number }/{ $count }）
story-next = 繼續講
story-again = 從頭講
story-retry = 從這裡重下
story-turn = 關鍵的一步
story-turn-own = 前面你完全沒有落後！只有這一步沒看清楚。
story-turn-other = { $side }在這裡走錯了，你把握住了機會。
story-slip = 這裡要小心
story-slip-text = 走完這一步，你有棋子會被吃。
story-chance = 差一點點
story-chance-text = 這裡你本來能吃到一顆。
story-pride = 這一步真棒
story-pride-text = 看，你下出了一步好棋。
story-puzzle = 我把它放進學棋之路的錯題裡了，明天再做一次吧。
story-none = 這局棋你下得很仔細，該看到的都看到了。
story-none-lost = 這局棋你該看到的都看到了，輸了也沒關係。再來一局吧！
hint-estimate = 這一步看起來最好，不過只是推估。
hint-make-exact = 開啟精確提示……
hint-win = { $moves ->
        [1] 走這一步，馬上就贏。
       *[other] 走這一步，{ $moves } 步之內必勝。
    }
hint-only = 只有這一步能守住和棋。
hint-draw = 走這一步，能守住和棋。
hint-loss = 對方不出錯的話，{ $moves } 步就能贏你。這一步撐得最久。
estimated = 重複局面太多，只是推估：{ $sentence }
mark-moves = 標出每步棋的勝、和、負
mark-win = 勝{ $moves }
mark-draw = 和
mark-loss = 負{ $moves }
value-win = { $moves } 步後獲勝
value-draw = 能下成和棋
value-loss = { $moves } 步後會輸
prospect-draw = 雙方都不出錯，就是和棋。
prospect-win = 雙方都不出錯，{ $side } { $moves } 步獲勝。
warn-of-losing = 快要走錯的時候提醒我
ask-losing = 這一步會輸
ask-losing-body = 你有更好的走法。
losing-yes = 還是這樣走
think-again = 再想想

## Review

review = 覆盤
review-game = 覆盤本局
review-place = 覆盤：已走 { $number } 步，共 { $count } 步
review-lost-win = { $side }錯過了勝機
review-lost-draw = { $side }走出了敗著
review-mistake =
    實戰（?）：{ $played }，{ $played-value }。
    更好：{ $better }，{ $better-value }。
step-back = 上一步
step-forward = 下一步
earlier-mistake = 上一處失誤
later-mistake = 下一處失誤
retry-from-here = 從這裡重下
graph = 每一步誰佔上風
graph-side = { $side }勝
graph-draw = 和棋
graph-even = 均勢
review-stone =
    實戰（?）：{ $played }。{ $after }
    更好：{ $better }。{ $before }
review-round = 覆盤：第 { $number } 回合，共 { $count } 回合
review-looking = 正在分析第 { $found } 個局面，共 { $count } 個……
review-confirming = 正在細算可疑的著法……
review-stopped = 已暫停：分析了 { $found } 個局面，共 { $count } 個
review-unconfirmed = 已暫停：可疑的著法還沒細算完
review-accuracy = 準確度：{ $first } · { $second }
review-stop = 暫停
review-go-on = 繼續覆盤
review-again = 重新覆盤
review-study = 拿去研究
review-mistakes = { $side }：{ $count } 處失誤
review-mistakes-so-far = { $side }：已找到 { $count } 處失誤
review-better = 應走：{ $moves }
review-lost-ground = { $side }走錯了一步

## Setting up and analysing a position

editor = 擺棋
editor-not-yet = 這樣還不能下
editor-turn = { $side }先走
editor-clear = 清除
analyse = 分析
play-it-out = 從這裡開始下
analyse-here = 研究目前局面
prospect-forced = { $side } { $number } 步之內必勝。
prospect-ahead = { $side }佔優勢（{ $number }%）。
prospect-even = 雙方形勢相當。
lead-exact = 已算清：雙方都走最好，{ $side }贏 { $points } 子。
lead-none-exact = 已算清：雙方都走最好是和棋。
lead-estimated = 估計{ $side }能贏 { $points } 子左右。
estimate = 形勢判斷
territory-lead = 算上貼目，{ $side }大約領先 { $points } 目。
territory-even = 算上貼目，雙方差不多。
territory-guide = 小方塊表示那個點多半歸誰。
analyst-choose = 用外部引擎分析……
analyst-dismiss = 不再使用 { $name }
analyst-failed = 分析引擎沒有回應。如果用的是外部引擎，請在「學習」選單裡另選一個。
position-blocked = 輪到{ $side }走，卻無路可走。
editor-brush = 放{ $side }棋子
editor-mirror = 左右翻轉

## The study board

study = 打譜研究
back-to-study = 回到研究
my-studies = 我的研究……
study-play = 從這裡下
practise = 練習
study-details = 棋譜資訊
study-edit = 擺棋
study-promote = 設為主線
study-move-up = 變著上移
study-move-down = 變著下移
study-delete-move = 從這一步起刪除
study-undo = 復原修改
study-redo = 重做修改
study-fold = 收合這個變著
study-unfold = 展開這個變著
sign-brilliant = 妙手
sign-good = 好棋
sign-interesting = 值得一試
sign-dubious = 疑問手
sign-mistake = 惡手
sign-blunder = 敗著
tool-move = 走棋
tool-arrow = 畫箭頭
tool-circle = 畫圈
tool-letter = 標字母
tool-arrow-guide = 從一個點拖到另一個點。再畫一次就擦掉。
tool-mark-guide = 點一下做標記，再點一下就擦掉。
study-arrow = 箭頭指向這裡
study-circle = 畫了圈
study-label = 標著 { $text }
study-note = 註解
study-note-start = 為起始局面加上註解
study-note-move = 為這一步加上註解
study-details-title = 棋譜資訊
study-details-keep = 確定
study-delete = 刪除這份研究……
ask-delete-study = 要刪除這份研究嗎？
ask-delete-study-body = 變著和註解刪除後無法復原。原來的對局或檔案不受影響。
study-delete-yes = 刪除
tag-title = 標題
tag-event = 比賽
tag-round = 輪次
tag-date = 日期
tag-site = 地點
tag-result = 結果
tag-name-of = { $side }姓名
result-unknown = 未定
lines-off = 關
lines-count = { $count ->
        [0] 關閉分析
       *[other] 顯示最好的 { $count } 個變化
    }
lines-exact = 精確
lines-depth = { $depth } 層
lines-add = 把第 { $rank } 個變化加入棋譜
lines-move = 第 { $rank } 個變化，第 { $number } 步：{ $move }
lines-preview = 正在預覽變化。按 + 加入棋譜，按 Esc 返回。
lines-preview-note = 這個變化還沒有加入棋譜。
win-find = 算殺（找必勝）
win-stop = 停止算殺
win-hide = 收起殺法
win-looking = 還在算……
win-ended = 只算到這裡。
win-steps = 用箭頭一步步看，按 + 加入棋譜。
lines-resting = 分析已關閉。
remark-blank-board = 棋盤是空的：這份棋譜只有文字。
remark-flaw = 這個局面不合規則，只能看，不能下：{ $cause }。
remark-no-moves = 這份棋譜只有局面，沒有著法。
remark-main-line-cut = 主線沒有讀完：{ $cause }。
remark-variation-cut = 有一個變著沒有讀完：{ $cause }。
remark-irregular = 有一步不合規則，已照原樣保留：{ $cause }。
result-won = { $side }勝
result-drawn = 和棋
study-turn = 輪到{ $side }走
study-own-copy = 這是你改過的那一份，原始檔案並未變動。
ask-play-from = 要從這裡開新局嗎？
ask-play-from-body = 你之前下的那一局還沒下完，會存到歷史對局裡。
play-from-yes = 開新局

## Practising a study

practice = 練習
practice-guide = 你是{ $side }。請走出棋譜裡的著法。
practice-right = 走對了！
practice-unknown = 棋譜裡沒有這一步，再想想。
practice-marked-bad = 棋譜說這一步不好，再想想。
practice-shown = 請走綠色標出的那一步。
practice-show = 看答案
practice-next = 下一個變化
practice-again = 再練一次
practice-change-sides = 換邊
practice-line-done = 這個變化走完了
practice-all-done = 全部練完了！
practice-tally = { $count } 步裡有 { $right } 步一次走對。

## The path

tutorial-offer = 第一次玩？兩分鐘學會
path = 學棋之路
path-map = 回地圖
path-start = 開始第一課
path-go-on = 繼續學
path-next = 接下來是第 { $number } 課：{ $title }。
path-finished = 所有課程都學完了！接著去解題吧。
path-mistakes = 我的錯題（{ $count }）
path-due = 今天有 { $count } 個錯題等你再做一次。
path-unclaimed = 訪客名下有 { $count } 顆星，是你取名字之前拿到的嗎？
path-claim = 是我的，記到我名下
path-stop = 第 { $number } 課：{ $title }，{ $stars } 顆星
lesson-number = 第 { $number } 課（{ $page }/{ $pages }）
lesson-watch = 先看一看
lesson-your-turn = 換你了，你是{ $side }
lesson-right = 走對了！
lesson-done = 過關了！{ $stars }
lesson-more-stars = 不用提示、一次走對，就能拿到三顆星。
lesson-next-page = 下一頁
lesson-next = 下一課
lesson-finish = 去下一局看看

## Puzzles

puzzle-list-guide = 題目由易到難。點一個題號，或者讓教練來挑。
puzzles = 解題闖關
puzzle-list = 全部題目
puzzle-number = 第 { $number } 題
puzzle-tally = 共 { $count } 題，你已解出 { $solved } 題。
puzzle-goal = { $moves } 步獲勝
puzzle-win-game = 贏下這一局
puzzle-going-well = 走對了，繼續。
puzzle-solved = 解出來了！
puzzle-failed = 這樣不行
puzzle-solved-body = 太棒了！這一招叫：{ $idea }。
    這次你已經答對 { $count } 題了。
puzzle-gain = { $moves } 步吃到棋子
puzzle-gain-task = 你是{ $side }。吃掉對方的棋子，而且自己不能被吃。
puzzle-save = 躲過危險
puzzle-save-task = 你是{ $side }。現在很危險！走哪一步才不會輸？
puzzle-think-again = 再想一想
puzzle-not-that = 不是這一步。再看一看，或是按「提示」。
escape-win = 看，{ $side }躲開了，來不及贏了。換一步試試。
escape-no-win = 這一步還沒有贏，輪到{ $side }走了。換一步試試。
escape-game = 這樣就贏不了了。看看{ $side }怎麼應。
escape-gain = 看，{ $side }躲開了，來不及吃到了。換一步試試。
escape-no-gain = 還沒吃到，輪到{ $side }走了。找一找：哪裡能讓兩顆你的、一顆{ $side }的，緊貼著排成一排？
puzzle-next = 下一題
puzzle-skip = 換一題
puzzle-daily = 每日一題
puzzle-own = 你自己下過的棋
puzzle-own-task = 你是{ $side }。上次你在這裡走錯了，這次換一步安全的吧。
puzzle-grade = 難度 { $grade }（最難是 20）
puzzle-learnt = 一次就答對了！這一題你已經學會了。
puzzle-comes-back = 答對了！改天再來做一次，看你還記不記得。
puzzle-every-idea = 全部
puzzle-practise = 就練這些
try-again = 再試一次

## For teachers

teacher = 家長與老師
teacher-title = 家長與老師：{ $game }
teacher-pupils = 學生進度
teacher-sheet = 列印學習單
teacher-step = 棋力
teacher-lessons = 已上課
teacher-stars = 星星
teacher-next-lesson = 下一課
teacher-solved = 已解題
teacher-first-try = 一次對
teacher-mistakes = 錯題
teacher-last-day = 最近練習
teacher-all-done = 全部學完
teacher-note = 棋力分 1 到 20 階，依照和電腦下棋的成績計算。「一次對」是第一次就答對的題目所佔的比例。「錯題」來自學生自己下的棋，只算還沒學會的。按一下欄位標題可以排序。
teacher-no-pupils = 還沒有新增學生，所有人都算是同一位訪客。請在「棋譜」選單的「棋手與積分」裡新增每位學生，並讓他們在開始前選好自己的名字。
teacher-not-read = { $name }：{ $file } 無法完整讀取（{ $cause }）。
teacher-set-aside = 檔案已損毀，已另外存放
sheet-about = 產生可以列印的 A4 學習單：每頁六題，答案另外一頁。每次儲存都會重新抽題。
sheet-idea = 題型
sheet-grades = 難度
sheet-easiest = 最低難度
sheet-hardest = 最高難度
sheet-grades-known = 這類題目的難度從 { $easiest } 到 { $hardest }。
sheet-count = 題數
sheet-enough = 符合條件的題目有 { $count } 題。
sheet-too-few = 符合條件的題目只有 { $count } 題。想要多一點，可以放寬難度或換一種題型。
sheet-none = 沒有符合條件的題目。請放寬難度，或換一種題型。
sheet-save = 儲存成 PDF……
sheet-making = 正在產生學習單……
sheet-saved = 已儲存到 { $file }，開啟後就可以列印。
kind-pdf = PDF 檔案
instead-of-sheet = 學生還是可以在電腦上解題。
sheet-title = { $game }學習單
sheet-contents = { $idea } · 難度 { $grades }
sheet-mixed = 綜合練習
sheet-name = 姓名
sheet-date = 日期
sheet-headline = { $side }先走，{ $goal }
sheet-answer = 我的答案
sheet-answers = 參考答案
sheet-answers-note = (1)、(2) 等編號後面，先是學生走的一步，接著是對方最頑強的應手。有些題目可能還有別的正確走法。
sheet-or = 或

## Records

history-search-short = 搜尋
history-empty = 還沒有對局。下完一局，就能在這裡找到它。
history-play = 去玩一局
history-none-found = 沒有找到。少輸入幾個字試試。
menu-records = 棋譜
move-list = 著法清單
list-start = 開局
step-first = 回到開頭
step-last = 跳到最後
autoplay = 自動播放
autoplay-stop = 停止播放
viewing = { $number ->
        [0] 正在回顧開局時的棋盤。
       *[other] 正在回顧第 { $number } 步之後的棋盤。
    }
open = 開啟……
save = 儲存……
export = 匯出圖片……
copy-position = 複製局面
copy-moves = 複製著法
paste = 貼上局面或著法
copied = 已複製。
saved = 已儲存。
kind-game = 棋譜
kind-picture = PNG 圖片
ask-open = 要開啟另一局嗎？
ask-open-body = 棋盤上這一局還沒下完，會存到歷史對局裡。
open-yes = 確定開啟
ask-replace = 要取代這個檔案嗎？
ask-replace-body = { $file } 已經存在。取代之後，原本的內容就會消失。
replace-yes = 確定取代
not-opened = 無法開啟
not-saved = 無法儲存
file-dialog-failed = 無法選取檔案
file-dialog-failed-body =
    選取檔案的視窗無法使用：{ $cause }。

    { $advice }
cause-no-file-dialog = 這台電腦上沒有這種視窗，安裝 zenity 套件就有了
cause-closed-at-once = 它一開啟就關閉了，系統沒有說明原因
instead-of-open = 可以把檔案拖到棋盤上，或是複製檔案裡的文字，再到「棋譜」選單裡貼上。
instead-of-save = 這一局每走一步仍會自動儲存。想傳給別人，可以在「棋譜」選單裡複製著法。
instead-of-picture = 可以改用螢幕截圖。
instead-of-engine = 還是可以用遊戲內建的電腦對手下棋和分析。
this-text = 這段文字
complaint = { $source }：{ $cause }
cause-unknown-game = 這是「{ $name }」的棋譜，這個版本沒有這種棋
cause-at-line = 第 { $line } 行：{ $cause }
cause-misnumbered = 編號 { $number } 前面少了或多了一步
cause-stray-move = 「{ $text }」像是一步棋，但寫錯了，或是夾在別的文字裡
cause-no-game = 裡面沒有局面，也沒有著法
cause-unknown-rule = 這種棋沒有棋譜裡用到的規則「{ $name }」
cause-nonsense = 裡面記載的棋局不合規則
cause-too-long = 超過了 { $most } 步
cause-too-many = 裡面的棋局超過了 { $most } 局
cause-move = 第 { $number } 步「{ $text }」不能走：{ $reason }
illegal-over = 對局已經結束
illegal-off-board = { $point } 不在這個棋盤上
illegal-occupied = { $point } 上已經有棋子
history = 歷史對局……
history-title = 歷史對局
history-search = 依名字、日期、結果或著法搜尋
history-reading = 正在讀取……
history-tally = 找到 { $found } 局（共 { $count } 局）
history-players = { $first } 對 { $second }
history-computer = 電腦（{ $level }）
history-won = { $name } 勝
history-unfinished = 未下完
games-in-file = 共 { $count } 局：點一下就能開啟
games-not-read = 檔案裡有 { $count } 局無法讀取：
game-not-read = 第 { $number } 局，{ $cause }
and-more = 另外還有 { $count } 個
move-count = { $count } 步
no-comment = 這一步沒有註解。切換到其他著法，就能看到註解。
viewing-round = { $number ->
        [0] 正在回顧開局時的棋盤。
       *[other] 正在回顧第 { $number } 回合的棋盤。
    }
round-count = { $count } 回合
open-folder = 開啟資料夾……
back-to-list = 回到棋譜清單……
save-as = 另存為 { $format }……
copy-as = 複製為 { $format }
kind-folder = 棋譜資料夾
kind-format = { $format } 棋譜
open-part = 只開啟前面部分
studies-title = 我的研究：共 { $count } 份
no-studies = 還沒有研究
no-studies-body = 在「學習」選單裡選「研究目前局面」，走一步或寫一則註解，就會自動儲存。
list-search = 棋手、比賽或日期
list-any-result = 全部結果
list-result-filter = 依結果篩選
list-position = 含目前局面
list-position-note = 只列出出現過棋盤上這個局面的棋譜，變著也算。
list-searching = 正在搜尋……
list-rounds = 回合
list-moves = 步數
list-sort = 依{ $column }排序
list-other-files = 另有 { $count } 個其他類型的檔案沒有列出。
file-not-read = { $file }：{ $cause }
ask-lose = { $format } 無法保留全部內容
ask-lose-body = 以下內容會遺失或改變：
    { $losses }
    用「棋譜」選單裡的「儲存」可以全部保留。
lose-yes = 仍要繼續
loss-tags = 這些資訊：{ $tags }
loss-rule = 規則
loss-variations = 變著
loss-comments = 註解，或其中的個別字元
loss-signs = !、? 等符號
loss-marks = 箭頭、圓圈或字母
loss-result = 結果
loss-start = 起始局面或開局規則
files-not-read = 有 { $count } 個無法讀取：

## Steps, and the characters who play them

level-step = 第 { $step } 階
level-near-step = { $level }約第 { $step } 階
level-above-steps = { $level }在 20 階之上
match-me = 旗鼓相當
match-me-note = 每局開始前，依你的棋力挑選對手。
steps = 1–20 階
steps-chosen = 已選第 { $step } 階
your-match = 為你挑選
near-step = 約第 { $step } 階
remark-draws = 和棋了，謝謝你陪我下！
show-remarks = 顯示對手台詞
seat-with-step = { $name }（{ $step } 階）
matched-with-help = 教練幫過忙：贏了不升階，輸了照算
ask-unrated-matched-body = 悔棋、請教練幫忙或是擺棋之後，贏了不會升階，輸了還是會算。
step-stays = 棋力仍是第 { $step } 階
step-change = 棋力：{ $before } 階 → { $after } 階
step-rose = 下一局挑戰第 { $step } 階。
step-fell = 下一局會輕鬆一點。
step-reached = 升到第 { $step } 階！
step-best = 這是你的最高紀錄。
step-meets = 新對手：{ $name }
step-standing = 棋力第 { $step } 階，已下 { $count } 局
step-graph = 每局之後的棋力
standing-note = 棋力看的是和電腦的對局，積分看的是和真人的對局。
standing-step = 棋力
standing-points = 積分 { $rating }
ask-forfeit-body = 本局計分，而且已經過了開局。
    現在放棄，就算{ $side }輸。
ask-forfeit-step-body = 本局影響棋力，而且已經過了開局。
    現在放棄，就算輸一局。
forfeit-restart = 認輸，開新局
forfeit-open = 認輸並開啟
forfeit-leave = 認輸並離開
character = { $who ->
        [child] 豆豆
        [boy] 虎子
        [pupil] 小梅
        [farmer] 大山叔
        [teacher] 林老師
        [granny] 王奶奶
        [master] 石老先生
       *[sage] 石仙
    }
remark-greets = { $who ->
        [child] 來玩吧！我剛學會。
        [boy] 你一定贏不了我！
        [pupil] 功課寫完了，開始吧！
        [farmer] 樹下涼快，來下一盤。
        [teacher] 別急，想好再走。
        [granny] 乖孩子，來這邊坐。
        [master] 請坐，請。
       *[sage] 我等你很久了。
    }
remark-takes = { $who ->
        [child] 我吃到一顆！
        [boy] 哈，這個是我的了！
        [pupil] 這個我就收下囉。
        [farmer] 又收成一個。
        [teacher] 這一步看懂了嗎？
        [granny] 奶奶的眼睛還很利喔。
        [master] 一葉落。
       *[sage] 早已注定。
    }
remark-taken = { $who ->
        [child] 咦，我的棋子呢？
        [boy] 欸，我還要用耶！
        [pupil] 哎呀，少了一個。
        [farmer] 哇，手腳真快！
        [teacher] 看得很仔細。
        [granny] 哎喲，真聰明！
        [master] 好，你拿去。
       *[sage] 少了一子，知道了。
    }
remark-muses = { $who ->
        [child] 真好玩！
        [boy] 換你了，換你了！
        [pupil] 讓我想一想……
        [farmer] 不急，麥子還沒熟呢。
        [teacher] 你有什麼打算？
        [granny] 我小時候也愛下棋。
        [master] 要看全局。
       *[sage] 石頭最有耐心。
    }
remark-wins = { $who ->
        [child] 我贏了！再玩一盤好不好？
        [boy] 真過癮，再來！
        [pupil] 下得不錯，再來一盤？
        [farmer] 今天我運氣好，再來？
        [teacher] 輸棋也能學到東西。
        [granny] 沒關係，再陪奶奶下一盤。
        [master] 我也是從輸棋開始的。
       *[sage] 輸給石頭，不丟臉。
    }
remark-loses = { $who ->
        [child] 哇，你真厲害！
        [boy] 被你贏了！再來！
        [pupil] 好棋！教教我吧。
        [farmer] 贏得漂亮，我服了。
        [teacher] 滿分！
        [granny] 這孩子，進步真多！
        [master] 今天我也受教了。
       *[sage] 了不起。
    }

## Players and ratings

players-your-picture = 你的頭像
players-second-note = 雙人對弈時，和你下棋的那個人。
players-play-as = 換{ $name }來玩
players-more = 新增或選擇棋手
players-no-games = 和電腦下完一局，這裡就會畫出你的進步。
players-picture = { $animal ->
        [panda] 貓熊
        [tiger] 老虎
        [rabbit] 兔子
        [frog] 青蛙
        [pig] 小豬
        [chick] 小雞
        [monkey] 猴子
        [cat] 小貓
        [dog] 小狗
       *[bear] 小熊
    }
guest = 訪客
players = 棋手與積分……
players-title = 棋手與積分
players-me = 誰來玩？
players-second = 另一位玩家
players-name = 名字
players-add = 新增棋手
players-rename = 改名
players-remove = 移除
players-note = 對局中更換棋手，下一局才生效。一個人玩的遊戲，每人各有自己的一局。
players-guest = 寫上名字，就有自己的頭像、星星和成績。訪客的成績是大家共用的。
name-empty = 請先輸入名字。
name-too-long = 名字最多 { $most } 個字。
name-taken = 已經有人叫這個名字了。
name-reserved = 這是訪客或電腦等級的名字，請換一個。
name-of-person = { $name }（棋手）
players-bring-back = 找回棋手
ask-restore = 要找回棋手嗎？
ask-restore-body = 棋手名單遺失了，不過歷史對局裡還留有這些棋手：{ $names }。可以連同積分一起找回。
restore-yes = 找回
restore-no = 不用了
ask-remove = 要移除 { $name } 嗎？
ask-remove-body = 下過的棋仍保留在歷史對局裡，以後可以找回棋手和積分。
standing = 積分 { $rating }，計分對局 { $count } 局
standing-graph = 每局之後的積分
standing-won = 勝
standing-drawn = 和
standing-lost = 負
seat-named = { $name }（{ $rating }）
rated = 本局計分
unrated = 本局不計分
unrated-uneven = 積分相差太大，本局不計分
rating-change = 積分：{ $changes }
step-up = 可以挑戰第 { $step } 階了！
editor-unrated = 擺出來的對局不計分
ask-unrated = 這一局不計分了嗎？
ask-unrated-body = 悔棋、請教練幫忙或是擺棋之後，這一局就不計積分了。
unrated-yes = 改為不計分
stay-rated = 繼續計分

## For screen readers

point-empty = { $point }，空位
point-black = { $point }，黑子
point-white = { $point }，白子
point-target = { $point }，可以走到這裡
lamp-lit = { $side }的燈，亮
lamp-dark = { $side }的燈，暗
stones-left = { $side }的棋子：{ $count } 顆

## Files

file-set-aside = 有個檔案損毀了（{ $cause }），已另存為 { $file }。這次啟動沒有使用它。
file-left-alone = 無法使用 { $file }（{ $cause }）。檔案保持原樣，新的變更不會存進去。
file-not-saved = 無法儲存 { $file }（{ $cause }）。還是可以下棋。
file-game-waits = 有一局棋無法寫入 { $file }（{ $cause }）。這一局已另外儲存，以後會自動補上。
file-skipped = { $file } 裡有 { $count } 行無法讀取，已略過（{ $cause }）。檔案裡的內容沒有刪除。
file-partly-used = { $file } 裡有一部分沒有採用（{ $cause }）。這部分仍留在檔案裡，其餘內容照常生效。
file-table = 無法寫入或刪除 { $file } 裡的答案庫（{ $cause }）。還是可以下棋。
cause-forbidden = 沒有存取權限
cause-disk-full = 磁碟已滿
cause-not-found = 找不到檔案或資料夾
cause-folder = 這是資料夾
cause-too-large = 檔案超過 { $most } MB
cause-not-text = 不是文字檔
cause-too-deep = 巢狀括號超過 { $most } 層
cause-brackets = 括號不成對，內容可能不完整
cause-foreign = 這是 { $format } 格式，這裡無法讀取。請用原本的軟體開啟，再另存成其他格式
cause-malformed = 第 { $line } 行的格式不正確
cause-not-understood = 無法辨識第 { $line } 行的「{ $name }」，它可能來自較新版本的遊戲
cause-newer = 它來自較新版本的遊戲
cause-other = 系統訊息：{ $detail }
cause-damaged = 不是有效的 { $format } 檔案
cause-cut-short = 檔案不完整
cause-extra-bytes = 最後一步之後還有多餘的內容
cause-old-cbl = 這是舊版的壓縮 CBL 棋庫。請用象棋橋開啟，再重新儲存
cause-no-room = { $format } 無法儲存這個起始局面
cause-no-files = 裡面沒有這種棋的棋譜
cause-too-many-files = 裡面的檔案超過了 { $most } 個

## About

origin = 石子棋的由來
origin-picture = 泥地上畫的棋盤，一方用石子，一方用樹枝
origin-ground = 不花一毛錢的棋
origin-ground-text = 在山東，兩個人有一塊空地就能下棋。橫豎各畫五條線，你撿五顆石子，我折五截樹枝，往地上一坐就開局。
origin-names = 一種棋，好多名字
origin-names-text = 因為每方五顆子，很多人叫它「五子棋」，不過它和連五子不是同一回事。萊陽人叫它「走五子」，也有人照著吃法叫它「二吃一」。
origin-program = 把它傳下去
origin-program-text = 有位在地上下過這種棋的人怕它被遺忘，寫了一個 Windows 小程式。這裡的黃棋盤和兩盞燈，就是從那裡來的。下次出去玩，你也畫個棋盤，教一個人下吧。
about-title = 關於石子棋
about-version = 版本 { $version }
about-game = 石子棋是山東的民間遊戲：在地上畫個棋盤，撿幾顆石子、幾段樹枝就能下。因為每方五顆子，當地人叫它「五子棋」。
about-program = 曾有人寫過一個 Windows 小程式，好讓這種棋不被遺忘；本程式是它的重製版，依 MIT 授權條款供人自由使用。字型為 Noto Sans CJK，採用 SIL 開放字型授權條款。
about-licences = 授權條款

## Network games

menu-network = 連線
lan-host = 建立房間
lan-join = 加入房間……
lan-leave = 離開房間
lan-host-title = 建立房間
lan-host-guide = 同一個網路裡的人輸入房號就能加入。對局採用你的遊戲設定。
lan-host-yes = 建立
lan-join-title = 加入房間
lan-join-guide = 選一個房間，輸入對方螢幕上的房號。
lan-join-yes = 加入
lan-name = 你的名字
lan-name-hint = 別人看到的名字
lan-code = 房號
lan-code-hint = 四位數
lan-address = 位址
lan-address-hint = 清單裡沒有時才需要填
lan-room-of = { $name }的房間
lan-looking = 正在尋找房間……請在另一台電腦上選擇「連線 > 建立房間」。
lan-cannot-look = 這台電腦無法尋找房間。請輸入房主螢幕上的位址。
lan-calling = 正在連線……
lan-pick-a-room = 請先選一個房間，或輸入它的位址。
lan-type-the-code = 請先輸入房號。
lan-bad-address = 位址格式不正確，應該像 192.168.1.20 這樣。
lan-wrong-code = 房號不正確。請再確認房主的螢幕。
lan-busy = 輸錯房號的次數太多，請稍後再試。
lan-full = 這個房間已經坐滿了。
lan-other-version = 兩邊的程式版本不同，請更新較舊的那一邊。
lan-unreachable = 連不上這個房間。請確認兩台電腦在同一個網路裡，而且房主的防火牆允許本程式連線。
lan-not-opened = 無法建立房間
lan-forbidden = 這台電腦不允許本程式使用網路。
lan-no-network = 無法使用網路。系統訊息：{ $detail }
lan-nonsense = 房間裡的棋局不合規則，無法繼續。
lan-your-code = 房號 { $code }
lan-invitation =
    請在另一台電腦上選擇「連線 > 加入房間」。
    位址：{ $address }
lan-gathering = 你已入座
lan-gathering-body = 人到齊就開始。
lan-against = 對手：{ $name }
lan-against-nobody = 等待對手加入
lan-seat-vacant = 還沒來
lan-seat-away = 已斷線
lan-seat-gone = 已離開
lan-dropped = 正在連線……
lan-waiting = 與{ $name }的連線中斷，對局已暫停。
lan-long-away = { $name }可能不回來了。可以繼續等，也可以離開，紀錄會保留。
lan-left = { $name }已離開
lan-closed = 房間已關閉
lan-kept = 紀錄都保留在歷史對局裡。
lan-disagreement = 房主傳來的棋局與實際下的不符。你自己的棋譜已保留。
lan-ask-undo = 請求悔棋
lan-asks-undo = { $name }請求悔棋。悔棋後本局不計分。
lan-asks-draw = { $name }提議和棋。
lan-asks-rematch = { $name }想再來一局。
lan-asked = 等待對方回覆……
lan-declined = 對方沒有同意。
lan-decline = 不同意
lan-withdraw = 收回請求
lan-no-help = 連線對局中不能使用提示、分析和練習。
lan-leave-first = 請先選擇「連線 > 離開房間」。
lan-locked = 只有房主能在第一步之前變更。
lan-release-1 = 對方的程式較舊，只能用一般計時，也不能再選讓棋。
lan-release-1-settings = 對方的程式較舊，不能選這些。
ask-leave = 要離開房間嗎？
ask-leave-body = 這局還沒下完，離開後無法繼續。棋譜會存到雙方的歷史對局裡。
ask-leave-unheard = 連線中斷，對方可能還沒收到結果。
leave-yes = 離開
chat = 聊天
chat-hint = 說點什麼……
chat-send = 傳送
chat-phrases = 常用語
chat-speaker = { $name }：
phrase-hello = 你好！
phrase-good-move = 厲害！
phrase-wait = 請等一下。
phrase-oops = 哎呀！
phrase-thanks = 謝謝指教，很好玩！

## The scene at the end of a game or a puzzle

moment-lost = 別灰心！
moment-lesson = 過關了！
moment-first-try = 沒看提示，一次就對！
moment-kept-trying = 不放棄，就做出來了！
moment-dismiss = 看看棋盤

## The gallery

gallery-title = 玩什麼？
gallery-new = 還沒玩過
gallery-played = 玩過 { $count } 局
gallery-solved = 解出 { $count } 題
gallery-unfinished = 有一局還沒玩完，按這裡繼續。
gallery-unfinished-other = { $name }有一局還沒玩完。

## Look and sound

look = 字級、棋盤和聲音……
look-title = 字級、棋盤和聲音
look-text = 字級
look-board = 石子棋的棋盤
look-volume = 音量
look-motion = 減少動畫
look-motion-note = 棋子直接到位，不閃爍，也不撒彩紙。
