## The start

meet-title = School meet 智力运动会
meet-blurb = Run a tournament for your pupils.
meet-for = For teachers
meet-welcome = Begin a new meet, and open your list of entries. Pairings, standings and certificates follow from there. Everything is saved as you go.
meet-menu = Meet
meet-new = New meet
meet-usual-name = School Mind Games
meet-all-meets = All meets
meet-open = Open
meet-open-file = Open a meet file...
meet-open-trf = Add a group from a TRF file...
meet-save-copy = Save a copy of the meet...
meet-copied-in = The meet has been copied to this computer, and is saved here. To take it away again, choose Meet, Save a copy.
meet-remove = Remove
meet-ask-remove = Remove this meet?
meet-ask-remove-body = It leaves this list. Its file is kept in { $folder }.
meet-size = Entries: { $entries } · Groups: { $groups } · Rounds paired: { $rounds }
meet-changed = Last changed or copied in: { $time }
meet-list-unread = The meets on this computer could not be listed: { $cause }
meet-details = Name, organiser and date...
meet-details-title = Name, organiser and date
meet-own-name = Name of the meet
meet-organiser = Organiser
meet-organiser-hint = Printed on the certificates
meet-date = Date
meet-long-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
meet-save = Save
meet-undo = Undo
meet-redo = Redo
meet-undone = Undone: { $what }
meet-redone = Done again: { $what }
meet-not-changed = The change was not made, and the meet is as it was: { $cause }
meet-less = Less: { $what }
meet-more = More: { $what }
meet-tab-entries = Entries
meet-tab-rounds = Rounds
meet-tab-standings = Standings
meet-tab-classes = Classes
meet-tab-papers = Print

## Entries

meet-no-entries = Open your list of entries, paste its cells, or type the pupils in. A list needs the columns Name, Class and Game.
meet-open-list = Open a list...
meet-paste = Paste
meet-paste-how = Copy the cells in your spreadsheet first, and then paste them here.
meet-paste-unread = The pasted text was not taken: { $cause }
meet-add-pupil = Add a pupil...
meet-add-pupil-title = Add a pupil
meet-print-form = Blank entry form...
meet-add = Add
meet-added-pupil = Added { $name }
meet-edit = Edit
meet-edit-pupil = Edit the pupil
meet-edited-pupil = Edited { $name }
meet-remove-pupil = Remove from the meet
meet-removed-pupil = Removed { $name }
meet-pupil-has-played = This pupil has been paired, and so stays in this group. A corrected name holds in every game and on every paper.
meet-leave = Withdraw
meet-return = Return
meet-away = Withdrawn
meet-name-away = { $name } (withdrawn)
meet-not-in-draw = Not in the draw: { $names }. To bring them in, take back the rounds and pair again.
meet-number = No.
meet-start-number = Start number
meet-name = Name
meet-class = Class
meet-class-hint = Such as 7A
meet-game = Game
meet-game-hint = Any game, such as Xiangqi
meet-no-game = No game named
meet-age = Group
meet-age-hint = Optional
meet-year = Year { $year }
meet-remark = Remarks
meet-group-title = { $game } ({ $age })
meet-group-with-count = { $group }: { $count } { $count ->
    [one] pupil
   *[other] pupils
}
meet-edit-group = Rename or merge...
meet-edit-group-title = Rename the group
meet-merge = Merge the groups
meet-merged = The pupils of { $group } have joined this group.
meet-merge-note = To merge this group into another, choose that one:
meet-cannot-merge = Another group has that name. This one has begun, so it cannot be merged.
meet-remove-group = Remove the group
meet-ask-remove-group = Remove { $group }?
meet-ask-remove-group-body = Its pupils and results go with it. Undo brings them back.
meet-shuffle = Draw start numbers
meet-preview = Check the entries
meet-preview-clean = Nothing looks doubtful.
meet-preview-doubts = Entries to check: { $count }. They are listed first. Correct any cell here, or untick a row to leave it out.
meet-preview-entered = Entries that the meet has already, listed last and not taken again: { $count }.
meet-preview-no-game = Some entries have no game. Give them one, or untick them.
meet-correct-game = Change { $typed } to { $meant }
meet-preview-too-large = A meet holds at most { $entries } entries in { $groups } groups.
meet-split-by-year = A group for each school year, going by the class
meet-usual-game = The game of those who name none
meet-row = Row
meet-take = Take
meet-take-entries = Take { $count } { $count ->
    [one] entry
   *[other] entries
}
meet-took-entries = Took { $count } { $count ->
    [one] entry
   *[other] entries
}
meet-skipped = { $place } has no pupil, and is left out: { $text }
meet-skipped-more = Further rows left out: { $count }
meet-source-row = Row { $row }
meet-source-sheet = The sheet “{ $sheet }”
meet-source-sheet-row = Row { $row } of “{ $sheet }”
meet-doubt-repeat = Repeats an earlier row.
meet-doubt-entered = Already entered in this game.
meet-doubt-clash = Also entered for { $other }, which may be played at the same time.
meet-doubt-namesake = { $other } has a pupil of this name, who is taken for another child.
meet-doubt-no-class = No class.
meet-doubt-no-game = No game.
meet-doubt-slip = Is the game { $other }?
meet-doubt-odd-name = The name has digits or signs, or is one character.
meet-doubt-rare = The font lacks a character: the name will print as { $name }.
meet-doubt-late = The group has begun, so the pupil joins late.
meet-doubt-closed = The group has finished or its draw is fixed, so the pupil will not be paired.
meet-doubt-filled = A blank cell was filled from the row above.
meet-doubt-shared-cell = One cell held several names.
meet-doubt-extra-cells = The row has more cells than the headings.
meet-doubt-respelt = The class was written { $other }.

## Formats

meet-format = Format
meet-change-format = Format and times...
meet-minutes-at-hand = Minutes at hand for the meet
meet-round-minutes = Minutes for a round
meet-suggestion = Suggested for { $count }: { $format }
meet-take-suggestion = Use the suggestion
meet-plan = { $system }, { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
meet-plan-with-heats = Heats ({ $count }): { $heats }. Final stage: { $last }
meet-swiss = Swiss
meet-round-robin = Round robin
meet-knockout = Knockout
meet-tables = Tables of four
meet-swiss-is = Everyone plays every round, against someone with as many points. A win is 2 points and a draw 1.
meet-round-robin-is = Everyone meets everyone. It suits up to 10 pupils.
meet-knockout-is = The loser is out. Low start numbers are the seeds. A draw is replayed with sides swapped.
meet-tables-is = For Dou Dizhu: four deals a round, and new tables by the standings.
meet-with-heats = Heats first, and then a final stage
meet-heats = Heats
meet-final-stage = Final stage
meet-heat = Heat { $heat }
meet-heat-count = Heats
meet-qualifiers = Go on from each heat
meet-rounds = Rounds
meet-length = Rounds in all: { $rounds }. With 5 minutes between rounds that is about { $minutes } minutes.
meet-too-long = That is more than the time at hand.
meet-too-few-rounds = With fewer than { $rounds } rounds, several pupils may win every game. Shorter rounds would make room for more.
meet-too-many-rounds = With so many rounds for so few pupils, the last may be impossible to pair.

## Rounds

meet-round = Round { $round }
meet-round-short = R{ $round }
meet-round-count = { $rounds } in all
meet-semi-finals = Semi-finals
meet-final = Final
meet-winner = Winner
meet-status-ready = { $count } entered
meet-status-open = { $round }: { $count } to go
meet-status-done = { $round }: complete
meet-status-heats-over = The heats are over
meet-status-finished = Finished
meet-pair = Pair: { $round }
meet-pairing = Pairing...
meet-choose-finalists = Choose who goes on
meet-see-standings = See the standings
meet-table = Table
meet-table-number = Table { $table }
meet-at-table = Table { $table }: { $what }
meet-first = First
meet-second = Second
meet-first-mark = w
meet-second-mark = b
meet-side = Moves
meet-opponent = Opponent
meet-result = Result
meet-games-how = Click the winner, or Draw. Keys: 1 first wins, 2 second wins, 3 draw. The arrow at the right has forfeits.
meet-earlier-round = This is an earlier round. A correction changes the standings, and later rounds stay as they were paired.
meet-earlier-knockout-round = The next round has been paired, so a correction here changes neither who went on nor the places. To change those, take back the later rounds under More.
meet-corrected = Corrected: { $what }
meet-wins = { $name } wins
meet-draw = Draw
meet-forfeits = { $name } forfeits
meet-both-forfeit = Both forfeit
meet-forfeit-mark = F
meet-clear = Clear the result
meet-more-results = More
meet-play-here = Play on this computer
meet-show-record = Show the game
meet-not-its-game = The game on the board is not one of the meet.
meet-back = Back to the meet
meet-result-entered = { $result }. The result is in.
meet-replay = Again
meet-draw-lots = Draw lots
meet-won-lots = { $name } won the lots.
meet-bye = Bye
meet-bye-win = Bye, 2 points
meet-bye-draw = Bye, 1 point
meet-bye-through = Bye, goes through
meet-bye-average = Bye, gets the average
meet-tables-how = For each deal, click Win or Loss under its landlord. Keys: 1 to 4 for a landlord who won, 5 to 8 for one who lost. The stake only breaks ties.
meet-seat = Seat { $seat }
meet-seat-heading = Seat
meet-table-mates = Plays with
meet-deal = Deal { $deal }
meet-in-deal = deal { $deal }, { $what }
meet-landlord-wins = { $name } wins as landlord
meet-landlord-loses = { $name } loses as landlord
meet-stake = Stake
meet-points-count = { $points } { $points ->
    [one] point
   *[other] points
}
meet-start-clock = Start the clock
meet-pause-clock = Pause the clock
meet-reset-clock = Reset the clock
meet-print = Print...
meet-more-actions = More...
meet-take-back = Take back: { $round }
meet-take-back-body = Its pairings and the results entered for it are removed. Undo brings them back.
meet-take-back-yes = Take it back
meet-end-here = End after this round
meet-ended-early = No further rounds will be paired. More brings them back.
meet-play-on = Play the remaining rounds
meet-latecomers = Not in this round, and paired from the next: { $names }
meet-latecomers-all-play = Not in this round: { $names }. Missed games are made up in further rounds.
meet-reseat = Reseat for those who left or came late
meet-reseat-is = Those who have left are taken out of this round. Their opponents, the latecomers and those with a bye play each other. No other table changes.
meet-swap = Swap
meet-swap-how = Click the two pupils who are to change places. Two at one table change sides.
meet-swap-these = Swap { $names }
meet-swap-anyway = Swap anyway
meet-swap-breaks-rules = This breaks a rule of pairing.
meet-swap-clears = The results at their tables will be cleared.
meet-swap-other-heat = Those two are in different heats.
meet-swap-fixed = After the first round the bracket says who meets whom. Only the sides at one table can change.
meet-breach-rematch = { $one } and { $other } meet a second time.
meet-breach-kept-apart = { $one } and { $other } are meant to be kept apart.
meet-breach-second-bye = { $name } has the bye after a bye or a win by forfeit.
meet-breach-sides = { $name } has one side three times running, or three more times than the other.
meet-breach-gap = The points of { $one } and { $other } differ by { $gap }.
meet-breach-high-bye = { $name } has the bye, though others have fewer points.
meet-breach-due-side = { $name } was due the other side.
meet-breach-classmates = { $one } and { $other } are classmates.
meet-breach-table-mates = { $one } and { $other } have shared a table before.
meet-breach-schedule = The round robin leaves its timetable, and may need more rounds.
meet-no-pairing = This round cannot be paired
meet-no-pairing-too-few = Too few pupils are present. A group or a heat needs two, or four for tables of four. Add pupils, or let some return, under Entries.
meet-no-pairing-rematch = However they are paired, two pupils would meet a second time, such as { $names }. Play can end here, with the places as they stand.
meet-no-pairing-bye = However they are paired, the bye goes to someone who has had a bye or a win by forfeit, such as { $names }. Play can end here. Or add or withdraw one pupil, to make the number even.
meet-no-pairing-sides = However they are paired, someone would have one side three times running, or three more times than the other, such as one of { $names }. This rule can be relaxed for this round, for as few pupils as possible.
meet-relax-sides = Relax it and pair
meet-finalists = Who goes on to the final stage
meet-cut-tie = { $count } pupils are level, and places left: { $places }. Have them play off and tick the winners, admit all, or draw lots.
meet-admit-all = Admit all
meet-begin-final = Pair the final stage

## Standings

meet-standings = Standings
meet-no-standings = The places appear here once the first round is paired.
meet-place = Place
meet-points = Points
meet-rounds-through = Rounds won
meet-overall = Overall
meet-reached = Reached
meet-overall-note = Those who went out in the heats follow the finalists, by their places in the heats.
meet-click-a-place = Click a row to see why it has that place.
meet-deciding-note = Pupils with equal points are compared on the further columns, from left to right. The one that decided is shaded.
meet-opponents = Buchholz
meet-opponents-is = The sum of the opponents' points. A bye counts as the lowest score in the group.
meet-progressive = Running
meet-progressive-is = The sum of one's running totals after each round.
meet-direct = Direct
meet-direct-is = The points scored among those still level, if all of them have met.
meet-won = Wins
meet-won-is = Games won at the board, without byes and forfeits.
meet-sonneborn = S-B
meet-sonneborn-is = Sonneborn-Berger, the points of beaten opponents plus half of those of drawn ones.
meet-stakes = Stakes
meet-stakes-is = Stakes won less stakes lost. The landlord wins or loses three, and each farmer one.
meet-tie-breaks = Tie-breaks...
meet-tie-breaks-title = Tie-breaks
meet-tie-breaks-how = Pupils with equal points are compared on these, from the top. Those who are level on all of them share the place.
meet-earlier = Earlier: { $what }
meet-later = Later: { $what }
meet-usual-order = Usual order
meet-why = Why { $name } has place { $place }
meet-compare-with = Compare with another pupil
meet-why-points = { $above } is above { $below } on points: { $more } to { $fewer }.
meet-why-tie-break = { $above } and { $below } both have { $more } points. { $by } puts { $above } first.
meet-why-level = { $above } and { $below } both have { $more } points, and no tie-break parts them. They share the place.
meet-why-further = { $above } has come further in the bracket than { $below }.
meet-why-same-round = { $above } and { $below } have reached the same round, and share the place.
meet-why-equal = { $by }: both have { $value }.
meet-why-not-met = { $by } does not apply: not all of those who are level have met.
meet-class-totals = Class totals
meet-all-games = All games
meet-all-games-so-far = All games, so far
meet-total = Total
meet-class-points-note = In each group, places 1 to 8 earn 9, 7, 6, 5, 4, 3, 2 and 1 points. Pupils who share a place share their points.
meet-team-places = Classes in one group
meet-best-places = Best places
meet-sum = Sum
meet-short-team = Too few
meet-team-size = Pupils who count for a class
meet-team-note = The places of each class's best { $count } are added, and the lowest sum wins. Then the best single place decides.

## The projector

meet-projector = Projector
meet-projector-on = Open the projector view
meet-projector-off = Close the projector view
meet-project-automatic = Pairings during a round, standings after it
meet-project-pairings = Pairings
meet-project-clock = The clock alone
meet-project-one-group = Only the chosen group
meet-projector-keys = Esc closes · ← → turn the page · Space holds it · F11 leaves full screen, to move it

## Papers

meet-all-groups = All groups
meet-only-group = Only { $group }
meet-papers-before = Before play
meet-papers-round = The latest round
meet-papers-results = Results
meet-papers-certificates = Certificates
meet-entry-form = Entry form
meet-start-list = Start list
meet-by-table = Pairings by table
meet-by-name = Pairings by name
meet-slips = Result slips
meet-crosstable = Crosstable
meet-bracket = Bracket
meet-certificates = For places
meet-certificates-taking-part = For taking part
meet-certificates-classes = For the best three classes
meet-certificate-places = Places that get a certificate
meet-bought-paper = On bought paper: no border or title
meet-certificates-wait = No certificates yet for the groups that are still playing: { $groups }
meet-certificates-say = They will say: { $details }
meet-needs-entries = This needs entries.
meet-needs-round = This needs a round with games to play.
meet-needs-crosstable = This needs a round of a Swiss, a round robin or tables of four.
meet-needs-knockout = This needs a knockout that has begun.
meet-needs-classes = Class totals appear once pupils who have a class have results.
meet-needs-finish = This needs a group that has finished.
meet-needs-others = This needs a finished group with pupils outside the certificate places.
meet-needs-all-finished = This needs classes, and every group to have finished.
meet-needs-trf = A TRF file holds a Swiss or a round robin.
meet-cannot-print = The font lacks a character of these names, which will print as □: { $names }
meet-crosstable-swiss = Each cell is + for a win, = for a draw or - for a loss, then the opponent's number, then w for the first move, b for the second or F for a forfeit.
meet-crosstable-all-play = Each cell has the points against the player with that number. F is a forfeit.
meet-crosstable-tables = A deal earns 10 points on the winning side and 3 on the losing side. A shaded cell is a bye, worth the round's average.
meet-slip-win = Win
meet-slip-draw = Draw
meet-slip-loss = Loss
meet-signature = Signature
meet-signature-line = Chief arbiter: ____________________    Date: ______________
meet-arbiter = Arbiter
meet-slip-for-two = Tick the result. Both sign, and the winner hands this in.
meet-slip-for-four = Write Win or Loss in the landlord's row only, and the stake. Seat 1 bids first in deal 1, and so on.
meet-certificate = Certificate
meet-certificate-to = { $name }
meet-certificate-to-in-class = { $name }, { $class }
meet-certificate-to-class = Class { $class }
meet-certificate-for = { $meet }: { $group }
meet-certificate-for-class = { $meet }: class totals
meet-certificate-place = { $place ->
    [1] First place
    [2] Second place
    [3] Third place
    [4] Fourth place
    [5] Fifth place
    [6] Sixth place
    [7] Seventh place
    [8] Eighth place
    [9] Ninth place
    [10] Tenth place
   *[other] Place { $place }
}
meet-certificate-shared = { $place } (shared)
meet-certificate-taking-part = For taking part
meet-certificate-closing = With our congratulations

## Files

meet-files = Files
meet-export-xlsx = All results for Excel...
meet-form-xlsx = Entry form for Excel...
meet-export-trf = The chosen group as TRF...
meet-kind-meet = School meets
meet-kind-spreadsheet = Spreadsheets
meet-kind-trf = TRF files
meet-saved = Saved as { $file }
meet-launch = Open it
meet-instead-of-open = You can drag the file onto this window, or copy the cells of a list and paste them.
meet-instead-of-save = The meet is still saved on this computer at every change.
meet-not-opened = That could not be opened
meet-cause-no-program = this computer has no program for it
meet-cause-damaged = it is damaged or incomplete, from line { $line }
meet-cause-in-use = it is open in another window
meet-cause-too-large = a meet holds at most { $entries } entries in { $groups } groups
meet-cause-details = the meet's name, time or totals are impossible
meet-cause-group = the pupils or the format of group { $group } are impossible
meet-cause-round = round { $round } of group { $group } is impossible
meet-cause-workbook = it is damaged, or is no Excel workbook. Open it in Excel or WPS, and save it as xlsx
meet-cause-password = it has a password. Save a copy without one
meet-cause-no-heading = no row has the heading Name. Add the headings Name, Class and Game, and save it as xlsx
meet-cause-no-entries = there is no name under the heading
meet-cause-too-many = it has more than { $most } entries
meet-cause-too-many-cells = it has cells far below or beside the list. Copy the list into a new sheet
meet-cause-quote = row { $row } has a quotation mark that is not closed
meet-cause-long-cell = row { $row } has a cell of more than { $most } characters
meet-cause-no-players = it has no player's line, which begins with 001
meet-cause-trf-too-large = it has more than { $players } players or { $rounds } rounds
meet-cause-trf-line = line { $line } is cut short, or a field is not in its columns
meet-cause-trf-repeat = line { $line }: another player has the number { $number }
meet-cause-trf-unknown = line { $line }: there is no player { $number }
meet-cause-trf-round = line { $line }: round { $round } is not an opponent, a side and a result
meet-cause-trf-disagree = line { $line }: round { $round } does not agree with the opponent's line
meet-trf-notes = The group was added, with these notes
meet-trf-unused = Line { $line } is not used.
meet-trf-scoring = Line { $line } has its own scoring. The games are scored 2-1-0.
meet-trf-points = Line { $line }: the points are not those of the results, which are used.
meet-trf-away = Line { $line }: the player is taken as withdrawn, and gets nothing for the rounds to come.

## The guide

meet-guide = Running a school meet
meet-guide-entries = 1. Entries
meet-guide-entries-body = Open your list, or paste its cells. Check what was understood, and take it. Each game and age becomes a group, whether or not this app plays that game.
meet-guide-rounds = 2. Rounds
meet-guide-rounds-body = Choose a group, accept or change the suggested format, and pair the first round. Print the pairings and the result slips, or press F5 for the projector. Click each winner, and then pair the next round.
meet-guide-mishaps = 3. When something goes wrong
meet-guide-mishaps-body = Under Entries, add a late pupil, withdraw one who leaves, or correct a name. To correct a result, turn to its round and click the right one. More takes back a whole round. Undo takes back anything since the meet was opened. Every change is saved at once, so a power cut loses nothing.
meet-guide-awards = 4. Places and certificates
meet-guide-awards-body = Under Standings, click a row to see why it stands there. Print has the standings, the class totals and the certificates, as A4 PDF files, and the whole meet for Excel.
meet-guide-swiss = How a Swiss is paired
meet-guide-swiss-body = Nobody meets twice, has a second bye, or has one side three times running. Pupils meet others with the same points where they can, and then take turns at moving first. Classmates avoid each other in round 1, and later when that costs nothing. A bye is worth 2 points, and a missed round none.
