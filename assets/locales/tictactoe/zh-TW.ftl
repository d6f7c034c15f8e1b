game-tictactoe = 井字遊戲
ttt-window-title = { $moves ->
        [0] 井字遊戲
       *[other] 井字遊戲 - 第 { $moves } 步
    }
ttt-x = 叉叉
ttt-o = 圈圈
ttt-play-x = 畫叉叉
ttt-play-o = 畫圈圈
ttt-guide =
    請{ $side }點一個空格。
    三個連成一線就贏。
ttt-taken = 這一格已經畫過了。
ttt-reason-line = 三個連成了一線。
ttt-reason-full = 九個格子都畫滿了。
ttt-marks = { $side }畫了 { $count } 個
ttt-square-x = { $point }，叉叉
ttt-square-o = { $point }，圈圈
ttt-no-square = 格子應該在 a1 到 c3 之間
ttt-malformed = 局面應寫成 x../.o./... x 這樣
ttt-title = 井字遊戲怎麼玩
ttt-goal = 叉叉先走。兩人輪流在空格裡畫上自己的記號。
ttt-win = 三個連成一線就贏
ttt-win-text = 橫著、直著、斜著都算。
ttt-block = 對方連了兩個，要擋
ttt-block-text = 叉叉在最上面一排只差一個。圈圈必須畫在綠點那一格。
ttt-fork = 一步做出兩條線
ttt-fork-text = 叉叉畫在綠點那一格，兩條線都只差一個，圈圈只擋得住一條。
ttt-draw = 畫滿了就是平手
ttt-draw-text = 雙方都不出錯，每一局都是平手。
ttt-controls = 點一下格子就畫上。用鍵盤時，按方向鍵選格子，再按 Enter 鍵畫上。
ttt-study-title = 井字遊戲 - 打譜研究
ttt-editor-guide = 點空格畫上記號，點記號把它擦掉。
ttt-editor-brush = 畫{ $side }
ttt-setup-counts = 雙方輪流走，一方的記號不能比另一方多兩個。
ttt-setup-turn = { $side }的記號更多，應該輪到另一方走。
ttt-setup-over = 這一局已經結束了。
ttt-hint-win = 你現在就能連成三個。
ttt-hint-block = 對方只差一個就連成了，快擋住。
ttt-hint-fork = 找一格，畫上以後你有兩條線都只差一個。
ttt-hint-stop-fork = 有一格能讓對方同時做出兩條線，你先佔住它。
ttt-hint-threat = 在一條線上畫到兩個，逼對方來擋。
ttt-hint-centre = 想一想，經過哪一格的線最多？
ttt-hint-corner = 試試角上的格子。
ttt-hint-side = 試試某一邊正中間的格子。

## The gallery

blurb-tictactoe = 三個連成一線就贏，最小的孩子也能玩。
