<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.shiziqi.Shiziqi</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <name>Shiziqi</name>
  <name xml:lang="zh_CN">石子棋</name>
  <summary>Play a pebble game from Shandong</summary>
  <summary xml:lang="zh_CN">玩山东民间的石子棋</summary>
  <developer_name>The Shiziqi developers</developer_name>
  <description>
    <p>Shiziqi is a folk game with five stones a side, in which two in a row capture one. Play a friend, a computer that matches your strength, or an opponent that never makes a mistake.</p>
    <p xml:lang="zh_CN">石子棋是山东的民间游戏：每方五颗石子，两颗连成一线就能吃掉对方一颗。可以双人对弈，也可以挑战棋力与你相当的电脑，或者从不出错的“完美”对手。</p>
    <p>Lessons, puzzles and a coach that says why help you learn, and every game is saved as you play. Gomoku and Renju, Xiangqi, Go, Reversi, Dou Dizhu and tic-tac-toe are included too, and all can be played across a home network.</p>
    <p xml:lang="zh_CN">有课程、题目和会讲道理的教练，每走一步都自动保存。另外还有五子棋（连珠）、象棋、围棋、黑白棋、四人斗地主和井字棋，都可以在局域网里联机。</p>
    <p>For one player there are the knight's tour, card arithmetic, falling blocks and a shadow-puppet adventure of Guan Yu. Teachers can run a school meet.</p>
    <p xml:lang="zh_CN">一个人可以玩马的哈密顿回路、扑克算术、垒石墙和皮影戏“过五关斩六将”。老师还可以用它组织校园比赛。</p>
  </description>
  <launchable type="desktop-id">shiziqi.desktop</launchable>
  <provides>
    <binary>shiziqi</binary>
    <binary>shiziqi-cli</binary>
    <mediatype>application/x-shiziqi-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
