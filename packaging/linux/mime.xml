<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shiziqi-game">
    <comment>Shiziqi saved game</comment>
    <comment xml:lang="zh_CN">石子棋棋谱</comment>
    <comment xml:lang="zh_TW">石子棋棋譜</comment>
    <sub-class-of type="text/plain"/>
    <icon name="shiziqi"/>
    <glob pattern="*.shiziqi"/>
  </mime-type>
</mime-info>
