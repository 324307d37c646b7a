<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.desktop_board.DesktopBoard</id>
  <name>Desktop Board</name>
  <summary>Tasks and reminders for you and your AI agents</summary>
  <summary xml:lang="zh_CN">你和 AI 智能体共用的任务与提醒</summary>
  <description>
    <p>
      A kanban board in the tray. You keep tasks on it and get reminders as desktop notifications.
      AI agents post and claim tasks over HTTP, MCP or the command line, and each card shows what its
      agent is doing and whether it needs you.
    </p>
    <p xml:lang="zh_CN">
      常驻托盘的看板。你在上面记录任务，并通过桌面通知收到提醒。AI 智能体通过 HTTP、MCP 或命令行发布和认领任务，每张卡片都会显示智能体在做什么、是否需要你。
    </p>
  </description>
  <launchable type="desktop-id">desktop-board.desktop</launchable>
  <icon type="stock">desktop-board</icon>
  <categories>
    <category>Office</category>
    <category>ProjectManagement</category>
  </categories>
  <provides>
    <binary>desktop-board</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
