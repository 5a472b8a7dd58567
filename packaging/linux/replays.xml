<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <!-- The usual weight is 50, so any other program that knows these suffixes keeps them. -->
    <glob pattern="*.evf" weight="40"/>
    <glob pattern="*.mvf" weight="40"/>
    <glob pattern="*.rmv" weight="40"/>
    <!-- Every desktop takes this suffix for AVI video. At the same weight, the content decides:
         a replay gives its level in byte 5, and again in text after its mines. -->
    <glob pattern="*.avf" weight="50"/>
    <magic priority="20">
      <match type="byte" offset="5" value="3"><match type="string" offset="6:1000" value="[0|"/></match>
      <match type="byte" offset="5" value="4"><match type="string" offset="6:1000" value="[1|"/></match>
      <match type="byte" offset="5" value="5"><match type="string" offset="6:1000" value="[2|"/></match>
      <match type="byte" offset="5" value="6"><match type="string" offset="6:4000" value="[3|"/></match>
    </magic>
  </mime-type>
</mime-info>
