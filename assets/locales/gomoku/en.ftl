game-gomoku = Gomoku and Renju 五子棋
sheet-legend-gomoku = Write a move as the letter and the number of its point, such as h8. There are fouls only where a puzzle says Renju.
sheet-rule = Rules: { $rule }.
window-title-five = { $moves ->
        [0] Gomoku 五子棋
       *[other] Gomoku 五子棋 - move { $moves }
    }
setting-rule = Rules
rule-set-freestyle = Freestyle
rule-set-standard = Exactly five
rule-set-renju = Renju
setting-fouls = A foul
fouls-refused = Is refused
fouls-lose = Loses
setting-opening = Opening
opening-free = Free
opening-designated = A standard opening
opening-swap = Swap, with two 5th moves
opening-chinese = Chinese rule
opening-swap2 = Swap2
opening-soosyrv = Soosõrv-8
opening-taraguchi = Taraguchi-10
opening-random = Any of them
about-designated = Three stones are laid for you, as one of the 26 named openings. There is no swap.
about-swap = One player lays three stones, and the other may swap colours. Black offers two fifth moves, and White keeps one.
about-chinese = One player lays three stones and says how many fifth moves Black must offer. The other may swap colours. China's events play it with Renju.
about-swap2 = One player lays three stones anywhere. The other takes a colour, or adds two stones and lets the first choose. Events play it with Exactly five.
about-soosyrv = Three stones and a swap. White then plays and asks for up to eight fifth moves, and the other player may swap again. Events play it with Renju.
about-taraguchi = The other player may swap after each of the first five stones. Black may offer ten fifth moves instead of playing one. Events play it with Renju.
play-laying = Lay three stones
play-first-stone = Lay the first stone
play-choosing = Choose a colour
board-15 = 15×15
board-20 = 20×20
kind-engine = A Gomocup engine
show-numbers = Number the stones
foul-signs = Signs on Renju's fouls
foul-signs-agreed = { $name } agrees to them in rated games
extra-stones = { $side } has { $count ->
        [one] an extra stone
       *[other] { $count } extra stones
    }
extra-stones-note = Black still moves first, in a free opening.
rule-and-opening = { $rule } · { $opening }
guide-stone =
    { $side }: click a crossing.
    Five in a row wins.
guide-fouls = Black may not play on a red sign.
guide-lay = { $number ->
        [1] Lay three stones: black, white, black. The first goes in the centre.
        [2] Now put White next to it.
       *[other] Now Black again. Keep it even: the other side may swap.
    }
guide-lay-anywhere = { $number ->
        [1] Lay three stones anywhere, and the other side will choose a colour. First a black one.
        [2] Now a white stone, anywhere.
       *[other] Colours are not chosen yet. Add two stones anywhere: first a white one.
    }
guide-lay-centre = Put Black in the centre. After each of the first five stones, the other side may swap colours.
guide-lay-dot = Play on a green dot. Keep it even: the other side may swap.
guide-lay-fourth = Play anywhere. You will then say how many fifth moves Black must offer.
guide-declare = How many fifth moves must Black offer? More of them help White, and the other side may swap.
guide-declared = Black must offer { $count ->
        [one] one fifth move.
       *[other] { $count } fifth moves, and White will keep one.
    }
guide-swap = Play a stone to stay White, or swap.
guide-swap-dot = Play { $side }'s move on a green dot, or swap and take { $other }.
guide-swap-or-offer = Click a point to offer it as Black, or swap and take White.
guide-add-two = Or add two stones, and they choose.
guide-then-declare = Whoever plays it then says how many fifth moves Black must offer.
guide-offer-ten = Or offer ten fifth moves as Black.
guide-swapped = The colours were swapped. You are { $side } now.
guide-swapped-both = The two of you have swapped colours. { $side } is to play.
guide-offer = { $count ->
        [one] Offer one fifth move: click any point.
        [2] Offer two fifth moves, and White will keep one. Click the first.
       *[other] Offer { $count } fifth moves, and White will keep one. Click the first.
    }
guide-offer-next = Now click number { $next } of { $count }.
guide-offering = Black is offering fifth moves: { $next } of { $count }.
guide-keep = Keep one of Black's fifth moves: click the stone with a letter that is worst for Black.
guide-play-on = It is your move: play anywhere.
swap = Swap, and take { $side }
add-two = Add two stones
offer-ten = Offer ten moves
list-swap = Swap
list-offer = Offer { $point }
list-declare = 5th moves: { $count }
refused-declare-first = First choose how many fifth moves Black must offer, with the numbered buttons.
refused-not-offered = That point is not on offer. Click a stone with a letter.
refused-foul = Black may not play there: it makes { $foul }.
refused-not-opening = This stone must go on a green dot.
refused-mirror = That is a mirror image of a move on offer. Choose another point.
foul-threes = a double three
foul-fours = a double four
foul-overline = six or more in a row
mark-threes = 3-3
mark-fours = 4-4
mark-overline = 6+
point-forbidden = { $point }, forbidden: { $foul }
point-offered = { $point }, offered
reason-five = Five in a row.
reason-threes = Black made a double three, which is a foul.
reason-fours = Black made a double four, which is a foul.
reason-overline = Black made six or more in a row, which is a foul.
reason-no-room = Neither side has room for five.
hint-ring = The point in the green ring looks best.
hint-even = The point in the green ring looks the most even.
hint-swap = It looks better to swap, and take { $side }.
hint-add-two = This looks even, so you could add two stones.
hint-declare = The best number of fifth moves to offer looks to be { $count }.
hint-lost = The other side can force a win. The green ring is your best try.
puzzle-five = You are { $side }. Make five in a row.
history-stones = { $rule }, { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
illegal-not-a-point = it is not a point, such as h8
illegal-opening = the opening rule does not allow it
cause-out-of-turn = Black and White do not take turns at move { $number }
cause-size = its board is { $size }, and only 15×15 and 20×20 can be played
five-title = How to play five in a row
five-goal = Black starts. Take turns to put one stone on an empty crossing. Stones never move.
five-win = Five in a row wins
five-win-text = Across, up and down, or along a diagonal.
five-three = Block an open three
five-three-text = Three with room at both ends will become a four that cannot be stopped. Block one end at once.
five-fork = Make two threats
five-fork-text = A four and an open three at once: the other side can block only one.
five-threes = Renju: no double three
five-threes-text = Black may not make two open threes with one stone.
five-fours = Renju: no double four
five-fours-text = Black may not make two fours either. A move that makes exactly five always wins.
five-overline = Renju: no overline
five-overline-text = Black may not make six or more in a row. White has no fouls.
five-rule-sets = In Freestyle, five or more win. In Exactly five, six do not count for either side. It is a draw when neither side has room for five.
five-openings = Moving first is a big advantage, so there are two fairer ways to open. One starts from one of 26 named openings. In the other, one player lays three stones and the other may swap colours; after White's move, Black offers two fifth moves and White keeps one.
five-event-openings = Tournaments use four more opening rules: the Chinese rule, Swap2, Soosõrv-8 and Taraguchi-10. In each, one player makes an even position and the other may swap colours. The panel says what to do at every step.
five-controls = Click a crossing. With the keyboard, use the arrows and Enter.
study-title-five = Gomoku 五子棋 - study
list-pass = Pass
editor-guide-stones = Click an empty point to add a stone. Click a stone to take it off.
editor-by-turns = Black and White by turns
editor-rotate = Rotate
setup-counts = Black has { $black } and White has { $white }. Black moves first, so it has as many stones as White, or one more.
setup-five = { $side } already has five in a row.
setup-overline = Black has more than five in a row, which Renju forbids.
five-idea-five = Five in a row
five-idea-block-four = Block a four
five-idea-open-four = Open four
five-idea-block-three = Block a three
five-idea-double-four = Double four
five-idea-four-three = Four-three
five-idea-double-three = Double three
five-idea-stop-fork = Get there first
five-idea-fours = A run of fours
five-idea-threats = A run of threats
five-idea-quiet = A quiet move
five-idea-avoid-foul = Avoid a foul
five-idea-force-foul = Force a foul
five-hint-five = You can make five in a row right now.
five-hint-block-four = The other side needs just one more stone for five. Block it.
five-hint-open-four = You can make an open four: four in a row, with both ends free.
five-hint-block-three = The other side has an open three. Do not let it become an open four.
five-hint-double-four = One stone can make two fours at once.
five-hint-four-three = One stone can make a four and an open three at once.
five-hint-double-three = One stone can make two open threes at once.
five-hint-stop-fork = The other side has a very strong move ready. Spoil it first.
five-hint-fours = Make one four after another. The other side can only block.
five-hint-threats = Keep the other side blocking, with open threes and fours.
five-hint-quiet = Threes and fours alone are too slow. One of your moves must quietly prepare the win.
five-hint-avoid-foul = These are the Renju rules, and one tempting point is a foul. Win without it.
five-hint-force-foul = Black has fouls here. Aim for a four that Black could block only by a foul.
five-hint-four = Make a four, so that the other side has to block.
five-hint-open-three = You can make an open three: three with room at both ends.
five-hint-hinder = Get in the way of the other side's row before it grows.
five-hint-build = Add a stone to a row of yours that has room for five.
five-hint-other = Look for a point where a new row could start.
five-hint-opening = Think about which colour this opening favours.
five-hint-laying = The other side chooses a colour, so aim to give neither colour the lead.
five-allows-five = { $side } plays { $move }, and makes five in a row.
five-allows-open-four = { $side } plays { $move }, and has an open four. You cannot block both ends.
five-allows-double-four = { $side } plays { $move }, and has two fours. You can block only one.
five-allows-four-three = { $side } plays { $move }, and has a four and an open three. You cannot block both.
five-allows-double-three = { $side } plays { $move }, and has two open threes. You cannot block both.
five-allows-force-foul = { $side } makes a four with { $move }, and the only block is a foul.
five-allows-attack = { $side } plays { $move }, and then makes five whatever you do. Watch how.
five-vcf = { $side } wins in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } by continuous fours (VCF).
five-vct = { $side } wins in { $moves } moves by threes and fours (VCT).
five-no-vcf = { $side } has no win by fours (VCF) within { $fours } moves.
five-no-vct = { $side } has no win by fours (VCF) within { $fours } moves, and none by threes and fours (VCT) within { $threats }.

## The gallery

blurb-gomoku = Be the first to get five in a row.
