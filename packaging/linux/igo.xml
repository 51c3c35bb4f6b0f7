<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-go-sgf">
    <comment>SGF record</comment>
    <comment xml:lang="zh_CN">SGF 棋谱</comment>
    <comment xml:lang="vi">Kỳ phổ SGF</comment>
    <sub-class-of type="text/plain"/>
    <icon name="igo"/>
    <glob pattern="*.sgf"/>
    <glob pattern="*.mgt"/>
  </mime-type>
  <mime-type type="application/x-go-gib">
    <comment>Tygem record</comment>
    <comment xml:lang="zh_CN">弈城棋谱</comment>
    <comment xml:lang="vi">Kỳ phổ Tygem</comment>
    <sub-class-of type="text/plain"/>
    <icon name="igo"/>
    <glob pattern="*.gib"/>
  </mime-type>
  <mime-type type="application/x-go-ngf">
    <comment>WBaduk record</comment>
    <comment xml:lang="zh_CN">WBaduk 棋谱</comment>
    <comment xml:lang="vi">Kỳ phổ WBaduk</comment>
    <sub-class-of type="text/plain"/>
    <icon name="igo"/>
    <glob pattern="*.ngf"/>
  </mime-type>
  <mime-type type="application/x-go-ugf">
    <comment>Pandanet record</comment>
    <comment xml:lang="zh_CN">Pandanet 棋谱</comment>
    <comment xml:lang="vi">Kỳ phổ Pandanet</comment>
    <sub-class-of type="text/plain"/>
    <icon name="igo"/>
    <glob pattern="*.ugf"/>
    <glob pattern="*.ugi"/>
  </mime-type>
  <mime-type type="application/x-gomoku-psq">
    <comment>Piskvork record</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <comment xml:lang="vi">Kỳ phổ Piskvork</comment>
    <sub-class-of type="text/plain"/>
    <icon name="igo"/>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>
