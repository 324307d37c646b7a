<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>{menu}: {entry}</source>
        <translation>{menu}：{entry}</translation>
    </message>
</context>
<context>
    <name>ActivityView</name>
    <message>
        <source>Activity</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Finished tasks show here with their summaries.</source>
        <translation>已完成的任务及其总结会显示在这里。</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>暂无动态</translation>
    </message>
    <message>
        <source>Nothing is finished yet</source>
        <translation>还没有完成的任务</translation>
    </message>
    <message>
        <source>What you and your agents do shows here.</source>
        <translation>你和智能体的操作会显示在这里。</translation>
    </message>
</context>
<context>
    <name>AdvancedSection</name>
    <message>
        <source>0 takes any free port. Takes effect the next time the board starts.</source>
        <translation>填 0 则自动选择空闲端口。下次启动看板时生效。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥接服务</translation>
    </message>
    <message>
        <source>Copy the folder&apos;s path</source>
        <translation>复制文件夹路径</translation>
    </message>
    <message>
        <source>Decides how soon a reminder rings after the computer wakes.</source>
        <translation>决定电脑唤醒后多久能收到提醒。</translation>
    </message>
    <message>
        <source>Enter a number of seconds from 1 to 3600.</source>
        <translation>请输入 1 到 3600 之间的秒数。</translation>
    </message>
    <message>
        <source>Enter a whole number from 0 to 65535.</source>
        <translation>请输入 0 到 65535 之间的整数。</translation>
    </message>
    <message>
        <source>Enter host names with commas between them.</source>
        <translation>请输入主机名，多个之间用英文逗号分隔。</translation>
    </message>
    <message>
        <source>For tunnels and containers. The bridge still listens only on this computer.</source>
        <translation>用于隧道和容器。桥接服务仍然只在本机监听。</translation>
    </message>
    <message>
        <source>Further host names</source>
        <translation>其他主机名</translation>
    </message>
    <message>
        <source>Home folder</source>
        <translation>数据文件夹</translation>
    </message>
    <message>
        <source>Look at the clock at least every</source>
        <translation>检查时间的最长间隔</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
</context>
<context>
    <name>AgentActions</name>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>Deny…</source>
        <translation>拒绝…</translation>
    </message>
    <message>
        <source>Give a task…</source>
        <translation>分配任务…</translation>
    </message>
    <message>
        <source>Give to</source>
        <translation>分配给</translation>
    </message>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>Open its task</source>
        <translation>打开它的任务</translation>
    </message>
    <message>
        <source>Reply to the agent…</source>
        <translation>回复智能体…</translation>
    </message>
    <message>
        <source>Reply…</source>
        <translation>回复…</translation>
    </message>
    <message>
        <source>Review, or see changes</source>
        <translation>审阅或查看改动</translation>
    </message>
    <message>
        <source>Show or hide agents that have ended</source>
        <translation>显示或隐藏已结束的智能体</translation>
    </message>
    <message>
        <source>Show the next request</source>
        <translation>显示下一个请求</translation>
    </message>
    <message>
        <source>Unfold its last message</source>
        <translation>展开它的最后一条消息</translation>
    </message>
</context>
<context>
    <name>AgentCommands</name>
    <message>
        <source>Gave {task} to {name}, which was woken.</source>
        <translation>已把 {task}交给 {name}，并已将其唤醒。</translation>
    </message>
    <message>
        <source>Gave {task} to {name}. The message waits until it next works.</source>
        <translation>已把 {task}交给 {name}。消息会在它下次工作时送达。</translation>
    </message>
    <message>
        <source>Sent. It waits until {name} next works.</source>
        <translation>已发送。消息会在 {name} 下次工作时送达。</translation>
    </message>
    <message>
        <source>Sent. {name} was woken.</source>
        <translation>已发送，{name} 已被唤醒。</translation>
    </message>
</context>
<context>
    <name>Agents</name>
    <message>
        <source>Ended or silent</source>
        <translation>已结束或无响应</translation>
    </message>
    <message>
        <source>Find a task in To do</source>
        <translation>在待办中查找任务</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>No task is ready to give.</source>
        <translation>没有可分配的任务。</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
</context>
<context>
    <name>AgentsSection</name>
    <message>
        <source>Any other MCP client</source>
        <translation>其他 MCP 客户端</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Copy the MCP entry</source>
        <translation>复制 MCP 配置</translation>
    </message>
    <message>
        <source>Copy the board&apos;s entry, and paste it into the client&apos;s settings.</source>
        <translation>复制看板的配置，粘贴到客户端的设置中。</translation>
    </message>
    <message>
        <source>Each waking costs a model turn.</source>
        <translation>每次唤醒会消耗一轮模型对话。</translation>
    </message>
    <message>
        <source>Enter a number of minutes above 0, up to a year.</source>
        <translation>请输入大于 0 的分钟数，最长一年。</translation>
    </message>
    <message>
        <source>Give every running agent a card</source>
        <translation>为每个运行中的智能体创建卡片</translation>
    </message>
    <message>
        <source>Let an agent&apos;s reminder wake it</source>
        <translation>允许智能体被自己的提醒唤醒</translation>
    </message>
    <message>
        <source>Offer a silent agent&apos;s task to others after</source>
        <translation>智能体无响应多久后允许接手其任务</translation>
    </message>
    <message>
        <source>Otherwise an agent without a task shows only under Agents and in the footer.</source>
        <translation>关闭后，没有任务的智能体只显示在“智能体”视图和底栏。</translation>
    </message>
    <message>
        <source>Tell agents about new tasks</source>
        <translation>向智能体告知新任务</translation>
    </message>
    <message>
        <source>The agent keeps it until someone else takes it.</source>
        <translation>在被接手之前，任务仍归原智能体。</translation>
    </message>
    <message>
        <source>They hear of it with their next message, and are never interrupted.</source>
        <translation>随下一条消息告知，不会打断智能体的工作。</translation>
    </message>
    <message>
        <source>Working with agents</source>
        <translation>与智能体协作</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
</context>
<context>
    <name>AgentsView</name>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Connect an agent</source>
        <translation>连接智能体</translation>
    </message>
    <message>
        <source>Connect your agent&apos;s client once, here or with “desktop-board connect”. Each agent that you start then shows here, with what it needs from you.</source>
        <translation>在这里或用“desktop-board connect”连接一次智能体客户端。之后你启动的每个智能体，以及它需要你处理的事，都会显示在这里。</translation>
    </message>
    <message>
        <source>No agent is running</source>
        <translation>没有正在运行的智能体</translation>
    </message>
    <message>
        <source>No agent matches</source>
        <translation>没有匹配的智能体</translation>
    </message>
    <message>
        <source>Show ended</source>
        <translation>显示已结束</translation>
    </message>
    <message>
        <source>Try another project or search.</source>
        <translation>请换一个项目或搜索词。</translation>
    </message>
</context>
<context>
    <name>ArchiveLink</name>
    <message>
        <source>{count} more in the archive</source>
        <translation>归档中还有 {count} 个</translation>
    </message>
</context>
<context>
    <name>ArchiveView</name>
    <message>
        <source>A deleted task can be restored for 30 days.</source>
        <translation>删除的任务可在 30 天内恢复。</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>移回看板</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Finished tasks move here after a while. They can still be searched and brought back.</source>
        <translation>已结束的任务过一段时间会移到这里，仍可搜索或移回看板。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Nothing here fits the search and filters above.</source>
        <translation>这里没有符合上方搜索和筛选条件的内容。</translation>
    </message>
    <message>
        <source>Nothing was deleted lately</source>
        <translation>最近没有删除任务</translation>
    </message>
    <message>
        <source>Recently deleted</source>
        <translation>最近删除</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The archive is empty</source>
        <translation>暂无归档</translation>
    </message>
</context>
<context>
    <name>AssigneeRow</name>
    <message>
        <source>Nobody</source>
        <translation>未指派</translation>
    </message>
</context>
<context>
    <name>AudienceFlyout</name>
    <message>
        <source>Agents may take new tasks in {name}. Hand over its open tasks too?</source>
        <translation>智能体可以接手 {name} 中的新任务。是否把其中未完成的任务也交给它们？</translation>
    </message>
    <message>
        <source>An agent keeps a task that it holds.</source>
        <translation>智能体已接手的任务不受影响。</translation>
    </message>
    <message>
        <source>Change its tasks too</source>
        <translation>一并更改其任务</translation>
    </message>
    <message>
        <source>Finished tasks stay as they are.</source>
        <translation>已结束的任务保持不变。</translation>
    </message>
    <message>
        <source>New tasks in {name} will be only for you. Hide its other tasks too?</source>
        <translation>{name} 中的新任务将仅你可见。是否也隐藏其中的其他任务？</translation>
    </message>
    <message>
        <source>Only new tasks</source>
        <translation>仅限新任务</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>The board is not running. This is how it last stood, and nothing can be saved.</source>
        <translation>看板未运行。当前显示的是最后的状态，无法保存更改。</translation>
    </message>
</context>
<context>
    <name>BoardActions</name>
    <message>
        <source>Add a task to this column</source>
        <translation>在此列添加任务</translation>
    </message>
    <message>
        <source>Add a task to {column}</source>
        <translation>在“{column}”中添加任务</translation>
    </message>
    <message>
        <source>Fold this column</source>
        <translation>折叠此列</translation>
    </message>
    <message>
        <source>Fold {column}</source>
        <translation>折叠“{column}”</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>快速跳转</translation>
    </message>
    <message>
        <source>Move on and keep the selection</source>
        <translation>移动并保留所选</translation>
    </message>
    <message>
        <source>Move the card</source>
        <translation>移动卡片</translation>
    </message>
    <message>
        <source>Move the card down</source>
        <translation>下移卡片</translation>
    </message>
    <message>
        <source>Move the card left</source>
        <translation>左移卡片</translation>
    </message>
    <message>
        <source>Move the card right</source>
        <translation>右移卡片</translation>
    </message>
    <message>
        <source>Move the card to the top</source>
        <translation>将卡片移到顶部</translation>
    </message>
    <message>
        <source>Move the card up</source>
        <translation>上移卡片</translation>
    </message>
    <message>
        <source>Select a card</source>
        <translation>选择卡片</translation>
    </message>
    <message>
        <source>Select all in this column</source>
        <translation>全选此列</translation>
    </message>
    <message>
        <source>Select all in {column}</source>
        <translation>全选“{column}”列</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>扩大选择</translation>
    </message>
    <message>
        <source>The card&apos;s menu</source>
        <translation>卡片菜单</translation>
    </message>
    <message>
        <source>Unfold all columns</source>
        <translation>展开所有列</translation>
    </message>
    <message>
        <source>Unfold {column}</source>
        <translation>展开“{column}”</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>看板</translation>
    </message>
</context>
<context>
    <name>Bulk</name>
    <message>
        <source>Change the others</source>
        <translation>更改其余任务</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>没有任何更改</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍要开始</translation>
    </message>
    <message>
        <source>Stopped at {task}. {reason}</source>
        <translation>在 {task}处停止。{reason}</translation>
    </message>
    <message>
        <source>{done}. That ends the series of {tasks}.</source>
        <translation>{done}。{tasks} 不会再重复。</translation>
    </message>
</context>
<context>
    <name>BulkCommands</name>
    <message numerus="yes">
        <source>Archived %n tasks</source>
        <translation>
            <numerusform>已归档 %n 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brought %n tasks back</source>
        <translation>
            <numerusform>已将 %n 个任务移回看板</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n tasks</source>
        <translation>
            <numerusform>已更改 %n 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n tasks</source>
        <translation>
            <numerusform>已删除 %n 个任务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n tasks to {column}</source>
        <translation>
            <numerusform>已将 %n 个任务移到“{column}”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reordered %n tasks</source>
        <translation>
            <numerusform>已调整 %n 个任务的顺序</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Snoozed %n reminders for 10 minutes</source>
        <translation>
            <numerusform>已将 %n 个提醒推迟 10 分钟</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Calendar</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>The month after</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>The month before</source>
        <translation>上个月</translation>
    </message>
</context>
<context>
    <name>CardActions</name>
    <message>
        <source>Add a subtask…</source>
        <translation>添加子任务…</translation>
    </message>
    <message>
        <source>Answer: {option}</source>
        <translation>回答：{option}</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Comment…</source>
        <translation>评论…</translation>
    </message>
    <message>
        <source>Copy number and title</source>
        <translation>复制编号和标题</translation>
    </message>
    <message>
        <source>Deadline…</source>
        <translation>截止日期…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Dismiss the reminder</source>
        <translation>忽略提醒</translation>
    </message>
    <message>
        <source>Edit the tags</source>
        <translation>编辑标签</translation>
    </message>
    <message>
        <source>Edit the title</source>
        <translation>编辑标题</translation>
    </message>
    <message>
        <source>Keep to myself</source>
        <translation>设为仅自己可见</translation>
    </message>
    <message>
        <source>Let agents take this</source>
        <translation>允许智能体接手</translation>
    </message>
    <message>
        <source>Make it a subtask of…</source>
        <translation>设为其他任务的子任务…</translation>
    </message>
    <message>
        <source>Mark as done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>Move to today</source>
        <translation>移到今天</translation>
    </message>
    <message>
        <source>Move to tomorrow</source>
        <translation>移到明天</translation>
    </message>
    <message>
        <source>Next step: start, finish, reopen</source>
        <translation>下一步：开始、完成或重新打开</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Pick an answer</source>
        <translation>选择答案</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Remind me…</source>
        <translation>提醒我…</translation>
    </message>
    <message>
        <source>Repeat…</source>
        <translation>重复…</translation>
    </message>
    <message>
        <source>Snooze for 10 minutes</source>
        <translation>10 分钟后再提醒</translation>
    </message>
    <message>
        <source>Subtasks</source>
        <translation>子任务</translation>
    </message>
    <message>
        <source>Take back from the agent</source>
        <translation>从智能体收回</translation>
    </message>
    <message>
        <source>Take it out of its parent</source>
        <translation>移出上级任务</translation>
    </message>
    <message>
        <source>When…</source>
        <translation>计划日期…</translation>
    </message>
    <message>
        <source>Write an answer…</source>
        <translation>输入回答…</translation>
    </message>
</context>
<context>
    <name>CardContentReader</name>
    <message>
        <source>A script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Assigned to {name}</source>
        <translation>已指派给 {name}</translation>
    </message>
    <message>
        <source>Finished {ago}</source>
        <translation>{ago}结束</translation>
    </message>
    <message>
        <source>Here for {span}</source>
        <translation>已停留 {span}</translation>
    </message>
    <message>
        <source>High priority</source>
        <translation>高优先级</translation>
    </message>
    <message>
        <source>Its agent has been silent for too long, so another may take it</source>
        <translation>它的智能体太久没有动静，其他智能体可以接手</translation>
    </message>
    <message>
        <source>Long task</source>
        <translation>长期任务</translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation>低优先级</translation>
    </message>
    <message>
        <source>Mark as done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Only you see this</source>
        <translation>仅自己可见</translation>
    </message>
    <message>
        <source>Reminder rang {ago}</source>
        <translation>已提醒（{ago}）</translation>
    </message>
    <message>
        <source>Reminder: {time}</source>
        <translation>提醒：{time}</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The search matches its description, summary or comments</source>
        <translation>搜索匹配到它的描述、总结或评论</translation>
    </message>
    <message>
        <source>Waits for {tasks}</source>
        <translation>等待 {tasks} 完成</translation>
    </message>
    <message>
        <source>Waits for {tasks}, which will not be done</source>
        <translation>在等待不会完成的 {tasks}</translation>
    </message>
    <message>
        <source>Working on its subtasks: {names}</source>
        <translation>正在处理其子任务：{names}</translation>
    </message>
    <message>
        <source>after {tasks}</source>
        <translation>等待 {tasks}</translation>
    </message>
    <message>
        <source>can be taken</source>
        <translation>可接手</translation>
    </message>
    <message>
        <source>holds it</source>
        <translation>已接手</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>no report</source>
        <translation>未汇报</translation>
    </message>
    <message>
        <source>silent for {span}</source>
        <translation>已 {span}无响应</translation>
    </message>
    <message>
        <source>{percent} done</source>
        <translation>已完成 {percent}</translation>
    </message>
    <message>
        <source>{tasks} will not be done</source>
        <translation>{tasks} 不会完成</translation>
    </message>
</context>
<context>
    <name>CardQuestion</name>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
</context>
<context>
    <name>ChangesRow</name>
    <message>
        <source>See changes</source>
        <translation>查看改动</translation>
    </message>
</context>
<context>
    <name>Checklist</name>
    <message>
        <source>That item has just been changed, so it was left as it is.</source>
        <translation>该项刚被修改过，因此保持原样。</translation>
    </message>
    <message>
        <source>Ticked an item of {task}</source>
        <translation>已勾选 {task}的一项</translation>
    </message>
    <message>
        <source>Unticked an item of {task}</source>
        <translation>已取消勾选 {task}的一项</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Write an answer…</source>
        <translation>输入回答…</translation>
    </message>
</context>
<context>
    <name>ClickGuard</name>
    <message>
        <source>This had just appeared or moved. Click again.</source>
        <translation>它刚刚出现或移动过，请再点一次。</translation>
    </message>
</context>
<context>
    <name>ClientOffer</name>
    <message>
        <source>Connect the agents on this computer</source>
        <translation>连接本机上的智能体</translation>
    </message>
    <message>
        <source>Connect {client}</source>
        <translation>连接 {client}</translation>
    </message>
    <message>
        <source>Each then sends the board the first line of your prompt, what it asks you, its steps and its last reply. Nothing leaves this computer.</source>
        <translation>连接后，智能体会把你提示的第一行、它向你提出的请求、它的步骤和最近一条回复发给看板。这些内容不会离开本机。</translation>
    </message>
    <message>
        <source>{client} is connected</source>
        <translation>{client} 已连接</translation>
    </message>
</context>
<context>
    <name>ClientRow</name>
    <message>
        <source>Cannot read its settings</source>
        <translation>无法读取其设置</translation>
    </message>
    <message>
        <source>Changed {path}</source>
        <translation>已修改 {path}</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connect again, and its cards will show more exactly what it is doing.</source>
        <translation>重新连接后，卡片能更准确地显示它正在做什么。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Connected by an earlier version</source>
        <translation>由旧版本连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Disconnecting…</source>
        <translation>正在断开…</translation>
    </message>
    <message>
        <source>Needs reconnecting</source>
        <translation>需要重新连接</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Not found on this computer</source>
        <translation>未在本机找到</translation>
    </message>
    <message>
        <source>Not in the demo</source>
        <translation>演示模式下不可用</translation>
    </message>
</context>
<context>
    <name>ColorFlyout</name>
    <message>
        <source>Another colour</source>
        <translation>其他颜色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Enter six hexadecimal digits, as in #rrggbb.</source>
        <translation>请输入六位十六进制数，格式为 #rrggbb。</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Theme&apos;s colour</source>
        <translation>跟随主题</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
</context>
<context>
    <name>Column</name>
    <message>
        <source>Add a task to {column}</source>
        <translation>在“{column}”中添加任务</translation>
    </message>
    <message>
        <source>Finished tasks stay here until they are archived.</source>
        <translation>已完成的任务在归档前会留在这里。</translation>
    </message>
    <message>
        <source>Fold {column}</source>
        <translation>折叠“{column}”</translation>
    </message>
    <message>
        <source>No match here</source>
        <translation>此列没有匹配项</translation>
    </message>
    <message>
        <source>Nobody is working on anything.</source>
        <translation>没有进行中的任务。</translation>
    </message>
    <message>
        <source>Nothing is blocked.</source>
        <translation>没有受阻的任务。</translation>
    </message>
    <message>
        <source>Nothing is waiting for you.</source>
        <translation>没有等你回复的任务。</translation>
    </message>
    <message>
        <source>Nothing to do. Press C to add a task.</source>
        <translation>暂无待办。按 C 添加任务。</translation>
    </message>
    <message>
        <source>Nothing was cancelled.</source>
        <translation>没有已取消的任务。</translation>
    </message>
    <message>
        <source>Unfold {column}</source>
        <translation>展开“{column}”</translation>
    </message>
    <message>
        <source>{column}, {count} in all</source>
        <translation>{column}，共 {count} 项</translation>
    </message>
</context>
<context>
    <name>ColumnHeader</name>
    <message>
        <source>Sort by {column}</source>
        <translation>按{column}排序</translation>
    </message>
</context>
<context>
    <name>ColumnRow</name>
    <message>
        <source>A column needs a name. Esc brings back the old one.</source>
        <translation>列名不能为空。按 Esc 恢复原名。</translation>
    </message>
    <message>
        <source>Add a description…</source>
        <translation>添加描述…</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>视为</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Move earlier (Alt+Up)</source>
        <translation>前移 (Alt+↑)</translation>
    </message>
    <message>
        <source>Move its cards elsewhere first, archived ones too.</source>
        <translation>请先移走此列的卡片，包括已归档的。</translation>
    </message>
    <message>
        <source>Move later (Alt+Down)</source>
        <translation>后移 (Alt+↓)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removed the column {name}</source>
        <translation>已移除“{name}”列</translation>
    </message>
    <message>
        <source>Show this column</source>
        <translation>显示此列</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>What it counts as, in every rule of the board</source>
        <translation>在看板的所有规则中，此列视为哪种状态</translation>
    </message>
</context>
<context>
    <name>ColumnsSection</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>视为</translation>
    </message>
    <message>
        <source>Each column counts as one of the six built-in ones, and the board treats its cards that way. Agents see the names and descriptions.</source>
        <translation>每一列都视为六种内置状态之一，看板据此处理其中的卡片。智能体能看到列的名称和描述。</translation>
    </message>
    <message>
        <source>Give the column a name first.</source>
        <translation>请先输入列名。</translation>
    </message>
    <message>
        <source>Name a new column…</source>
        <translation>输入新列的名称…</translation>
    </message>
    <message>
        <source>There is a column with that name already.</source>
        <translation>已有同名的列。</translation>
    </message>
    <message>
        <source>counts as</source>
        <translation>视为</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Accepted {task}</source>
        <translation>已接受 {task}</translation>
    </message>
    <message>
        <source>Added {task} · Agents may take this</source>
        <translation>已添加 {task} · 智能体可接手</translation>
    </message>
    <message>
        <source>Added {task} · Only you</source>
        <translation>已添加 {task} · 仅自己可见</translation>
    </message>
    <message>
        <source>Answered {task}</source>
        <translation>已回答 {task}</translation>
    </message>
    <message>
        <source>Answered {task}. It arrives at the agent&apos;s next turn.</source>
        <translation>已回答 {task}，智能体会在下一轮收到。</translation>
    </message>
    <message>
        <source>Answered {task}. The agent needs a prompt to read it.</source>
        <translation>已回答 {task}。请在终端给智能体发条消息，它才能读到。</translation>
    </message>
    <message>
        <source>Archived {task}</source>
        <translation>已归档 {task}</translation>
    </message>
    <message>
        <source>Brought {task} back</source>
        <translation>已将 {task}移回看板</translation>
    </message>
    <message>
        <source>Cancelled {task}</source>
        <translation>已取消 {task}</translation>
    </message>
    <message>
        <source>Changed {name}</source>
        <translation>已更改 {name}</translation>
    </message>
    <message>
        <source>Changed {task}</source>
        <translation>已修改 {task}</translation>
    </message>
    <message>
        <source>Cleared the reminder on {task}</source>
        <translation>已清除 {task}的提醒</translation>
    </message>
    <message>
        <source>Completed {task}</source>
        <translation>已完成 {task}</translation>
    </message>
    <message>
        <source>Deleted {task}</source>
        <translation>已删除 {task}</translation>
    </message>
    <message>
        <source>Deleted {task}. Its series ends.</source>
        <translation>已删除 {task}，此后不再重复。</translation>
    </message>
    <message>
        <source>Make it recurring</source>
        <translation>设为重复任务</translation>
    </message>
    <message>
        <source>Merged into {name}</source>
        <translation>已合并到 {name}</translation>
    </message>
    <message>
        <source>Moved {task} to {column}</source>
        <translation>已将 {task}移到“{column}”</translation>
    </message>
    <message>
        <source>Reordered {task}</source>
        <translation>已调整 {task}的顺序</translation>
    </message>
    <message>
        <source>Restored {task}</source>
        <translation>已恢复 {task}</translation>
    </message>
    <message>
        <source>Restored {task} to the archive</source>
        <translation>已将 {task}恢复到归档</translation>
    </message>
    <message>
        <source>Sent {task} back</source>
        <translation>已退回 {task}</translation>
    </message>
    <message>
        <source>Sent {task} back to the top of To do, since its agent has ended</source>
        <translation>智能体已结束，{task}已退回到“待办”顶部</translation>
    </message>
    <message>
        <source>Sent {task} back. The agent needs a prompt to read it.</source>
        <translation>已退回 {task}。智能体需要收到提示后才会读取。</translation>
    </message>
    <message>
        <source>Set a reminder on {task}</source>
        <translation>已为 {task}设置提醒</translation>
    </message>
    <message>
        <source>Snoozed {task} until {time}</source>
        <translation>已将 {task}的提醒推迟到 {time}</translation>
    </message>
    <message>
        <source>Took {task} back</source>
        <translation>已收回 {task}</translation>
    </message>
    <message>
        <source>{task} is due {day}</source>
        <translation>{task}的截止日期是{day}</translation>
    </message>
    <message>
        <source>{task} is no longer a subtask</source>
        <translation>{task}不再是子任务</translation>
    </message>
    <message>
        <source>{task} no longer waits for what will not be done</source>
        <translation>{task}不再等待不会完成的任务</translation>
    </message>
</context>
<context>
    <name>CommentBox</name>
    <message>
        <source>Remove the comment</source>
        <translation>删除评论</translation>
    </message>
    <message>
        <source>What should change here?</source>
        <translation>这里要怎么改？</translation>
    </message>
    <message>
        <source>Your comment on line {line}</source>
        <translation>你对第 {line} 行的评论</translation>
    </message>
    <message>
        <source>Your comment on removed line {line}</source>
        <translation>你对已删除的第 {line} 行的评论</translation>
    </message>
    <message>
        <source>Your comment on this file</source>
        <translation>你对此文件的评论</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Send (Enter)</source>
        <translation>发送 (Enter)</translation>
    </message>
</context>
<context>
    <name>DayEditor</name>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Which do you mean?</source>
        <translation>你指的是哪一个？</translation>
    </message>
    <message>
        <source>friday, in 3 days, 25 March…</source>
        <translation>周五、3天后、3月25日…</translation>
    </message>
    <message>
        <source>{field}: type a day, or pick one.</source>
        <translation>{field}：输入或选择一天。</translation>
    </message>
</context>
<context>
    <name>DayListPage</name>
    <message>
        <source>For the agent only</source>
        <translation>仅提醒智能体</translation>
    </message>
    <message>
        <source>Mark as done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Rang {ago}</source>
        <translation>{ago}已提醒</translation>
    </message>
    <message>
        <source>Reminder: {time}</source>
        <translation>提醒：{time}</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>已推迟</translation>
    </message>
</context>
<context>
    <name>Days</name>
    <message>
        <source>MMMM yyyy</source>
        <comment>a QDate format</comment>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <comment>a QDate format</comment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>dddd d MMMM yyyy</source>
        <comment>a QDate format</comment>
        <translation>yyyy年M月d日 dddd</translation>
    </message>
    <message>
        <source>in {0} days</source>
        <translation>{0} 天后</translation>
    </message>
    <message>
        <source>{0} days ago</source>
        <translation>{0} 天前</translation>
    </message>
</context>
<context>
    <name>DependenciesRow</name>
    <message>
        <source>Add a task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Add or remove a task</source>
        <translation>添加或移除任务</translation>
    </message>
    <message>
        <source>Find a task by its words or #number…</source>
        <translation>按关键词或 #编号 查找任务…</translation>
    </message>
    <message>
        <source>No task matches.</source>
        <translation>没有匹配的任务。</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>Add a description…</source>
        <translation>添加描述…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves</source>
        <translation>按 Ctrl+Enter 保存</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Discarded your edit of {task}</source>
        <translation>已放弃对 {task}的编辑</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save it</source>
        <translation>仍要保存</translation>
    </message>
    <message>
        <source>Show the rest</source>
        <translation>展开全部</translation>
    </message>
    <message>
        <source>Write in Markdown…</source>
        <translation>支持 Markdown…</translation>
    </message>
</context>
<context>
    <name>DetailPanel</name>
    <message>
        <source>#{id} cannot be shown</source>
        <translation>无法显示 #{id}</translation>
    </message>
    <message>
        <source>#{id} has been deleted</source>
        <translation>#{id} 已被删除</translation>
    </message>
    <message>
        <source>A deleted task can be restored for 30 days.</source>
        <translation>删除的任务可在 30 天内恢复。</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>It appears here once the board is running again.</source>
        <translation>看板恢复运行后会显示在这里。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Task details</source>
        <translation>任务详情</translation>
    </message>
</context>
<context>
    <name>DiffView</name>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
</context>
<context>
    <name>DroppedDependencyBox</name>
    <message>
        <source>It waits for {tasks}, which was cancelled, archived or deleted.</source>
        <translation>它在等待 {tasks}，但该任务已被取消、归档或删除。</translation>
    </message>
    <message>
        <source>It waits for {tasks}, which were cancelled, archived or deleted.</source>
        <translation>它在等待 {tasks}，但这些任务已被取消、归档或删除。</translation>
    </message>
</context>
<context>
    <name>EarlierRemark</name>
    <message>
        <source>You asked, on line {line}</source>
        <translation>你在第 {line} 行提过</translation>
    </message>
    <message>
        <source>You asked, on removed line {line}</source>
        <translation>你在已删除的第 {line} 行提过</translation>
    </message>
    <message>
        <source>You asked, on this file</source>
        <translation>你对此文件提过</translation>
    </message>
</context>
<context>
    <name>Events</name>
    <message>
        <source>, </source>
        <comment>between names in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>A notification could not be shown</source>
        <translation>未能显示通知</translation>
    </message>
    <message>
        <source>A notification was held back</source>
        <translation>通知已暂缓显示</translation>
    </message>
    <message>
        <source>A notification was shown</source>
        <translation>已显示通知</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Its agent was silent for too long, so others may take it</source>
        <translation>智能体太久没有动静，任务可被接手</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>The reminder could not ring</source>
        <translation>未能发出提醒</translation>
    </message>
    <message>
        <source>The reminder rang</source>
        <translation>已发出提醒</translation>
    </message>
    <message>
        <source>The reminder rang once for {what} missed rounds</source>
        <translation>错过的 {what} 次提醒已合并为一次</translation>
    </message>
    <message>
        <source>The reminder was passed on to you</source>
        <translation>提醒已转给你</translation>
    </message>
    <message>
        <source>The reminder will not ring</source>
        <translation>提醒已停止</translation>
    </message>
    <message>
        <source>What it waits for changed</source>
        <translation>前置任务的状态有变化</translation>
    </message>
    <message>
        <source>assignee</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>dependencies</source>
        <translation>前置任务</translation>
    </message>
    <message>
        <source>description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>length</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>need for a review</source>
        <translation>审阅要求</translation>
    </message>
    <message>
        <source>parent</source>
        <translation>上级任务</translation>
    </message>
    <message>
        <source>planned day</source>
        <translation>计划日期</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>重复规则</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>visibility</source>
        <translation>可见范围</translation>
    </message>
    <message>
        <source>{who} accepted it</source>
        <translation>{who} 接受了此任务</translation>
    </message>
    <message>
        <source>{who} allowed {what}</source>
        <translation>{who} 允许了 {what}</translation>
    </message>
    <message>
        <source>{who} answered</source>
        <translation>{who} 回答了问题</translation>
    </message>
    <message>
        <source>{who} archived it</source>
        <translation>{who} 归档了任务</translation>
    </message>
    <message>
        <source>{who} asked a question</source>
        <translation>{who} 提了一个问题</translation>
    </message>
    <message>
        <source>{who} assigned it to {what}</source>
        <translation>{who} 将任务指派给 {what}</translation>
    </message>
    <message>
        <source>{who} brought it back</source>
        <translation>{who} 将任务移回看板</translation>
    </message>
    <message>
        <source>{who} cancelled it</source>
        <translation>{who} 取消了任务</translation>
    </message>
    <message>
        <source>{who} carried on in a new conversation</source>
        <translation>{who} 在新对话中继续</translation>
    </message>
    <message>
        <source>{who} carried on working</source>
        <translation>{who} 继续工作</translation>
    </message>
    <message>
        <source>{who} changed the project {what}</source>
        <translation>{who} 更改了项目 {what}</translation>
    </message>
    <message>
        <source>{who} changed the {what}</source>
        <translation>{who} 修改了{what}</translation>
    </message>
    <message>
        <source>{who} cleared the reminder</source>
        <translation>{who} 清除了提醒</translation>
    </message>
    <message>
        <source>{who} commented</source>
        <translation>{who} 发表了评论</translation>
    </message>
    <message>
        <source>{who} completed it</source>
        <translation>{who} 完成了任务</translation>
    </message>
    <message>
        <source>{who} deleted it</source>
        <translation>{who} 删除了任务</translation>
    </message>
    <message>
        <source>{who} denied {what}</source>
        <translation>{who} 拒绝了 {what}</translation>
    </message>
    <message>
        <source>{who} ended its turn without a report</source>
        <translation>{who} 结束了本轮，但未汇报</translation>
    </message>
    <message>
        <source>{who} handed it in</source>
        <translation>{who} 提交了审阅</translation>
    </message>
    <message>
        <source>{who} imported tasks</source>
        <translation>{who} 导入了任务</translation>
    </message>
    <message>
        <source>{who} imported this</source>
        <translation>{who} 导入了此任务</translation>
    </message>
    <message>
        <source>{who} is still on it</source>
        <translation>{who} 仍在处理</translation>
    </message>
    <message>
        <source>{who} made it a subtask of #{what}</source>
        <translation>{who} 将它设为 #{what} 的子任务</translation>
    </message>
    <message>
        <source>{who} made it recurring</source>
        <translation>{who} 将它设为重复任务</translation>
    </message>
    <message>
        <source>{who} merged the project {what}</source>
        <translation>{who} 合并了项目 {what}</translation>
    </message>
    <message>
        <source>{who} moved it to {what}</source>
        <translation>{who} 将任务移到“{what}”</translation>
    </message>
    <message>
        <source>{who} moved it within Today</source>
        <translation>{who} 调整了它在“今天”中的顺序</translation>
    </message>
    <message>
        <source>{who} moved it within its column</source>
        <translation>{who} 调整了任务顺序</translation>
    </message>
    <message>
        <source>{who} noted its branch and commit</source>
        <translation>{who} 记下了分支和提交</translation>
    </message>
    <message>
        <source>{who} planned it for {what}</source>
        <translation>{who} 将它安排在 {what}</translation>
    </message>
    <message>
        <source>{who} posted this</source>
        <translation>{who} 创建了任务</translation>
    </message>
    <message>
        <source>{who} put it back</source>
        <translation>{who} 放回了任务</translation>
    </message>
    <message>
        <source>{who} read a notice</source>
        <translation>{who} 查看了通知</translation>
    </message>
    <message>
        <source>{who} removed the column {what}</source>
        <translation>{who} 移除了“{what}”列</translation>
    </message>
    <message>
        <source>{who} renamed it</source>
        <translation>{who} 修改了标题</translation>
    </message>
    <message>
        <source>{who} reported on it</source>
        <translation>{who} 汇报了进展</translation>
    </message>
    <message>
        <source>{who} reported {what}% done</source>
        <translation>{who} 汇报进度 {what}%</translation>
    </message>
    <message>
        <source>{who} restored it</source>
        <translation>{who} 恢复了任务</translation>
    </message>
    <message>
        <source>{who} sent a message to {what}</source>
        <translation>{who} 给 {what} 发了消息</translation>
    </message>
    <message>
        <source>{who} sent it back</source>
        <translation>{who} 退回了此任务</translation>
    </message>
    <message>
        <source>{who} set a reminder</source>
        <translation>{who} 设置了提醒</translation>
    </message>
    <message>
        <source>{who} set the deadline to {what}</source>
        <translation>{who} 将截止日期设为 {what}</translation>
    </message>
    <message>
        <source>{who} set the priority to {what}</source>
        <translation>{who} 将优先级设为“{what}”</translation>
    </message>
    <message>
        <source>{who} set up the column {what}</source>
        <translation>{who} 设置了“{what}”列</translation>
    </message>
    <message>
        <source>{who} snoozed the reminder</source>
        <translation>{who} 推迟了提醒</translation>
    </message>
    <message>
        <source>{who} stopped it repeating</source>
        <translation>{who} 取消了重复</translation>
    </message>
    <message>
        <source>{who} took it</source>
        <translation>{who} 接手了任务</translation>
    </message>
    <message>
        <source>{who} took it back</source>
        <translation>{who} 收回了任务</translation>
    </message>
    <message>
        <source>{who} took it out of its parent</source>
        <translation>{who} 将它移出了上级任务</translation>
    </message>
    <message>
        <source>{who} undid a change</source>
        <translation>{who} 撤销了一项更改</translation>
    </message>
    <message>
        <source>{who} updated it</source>
        <translation>{who} 更新了任务</translation>
    </message>
    <message>
        <source>{who} withdrew the question</source>
        <translation>{who} 撤回了问题</translation>
    </message>
</context>
<context>
    <name>FieldPickers</name>
    <message>
        <source>Agents may take them</source>
        <translation>智能体可接手</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Find or name a project…</source>
        <translation>查找或新建项目…</translation>
    </message>
    <message>
        <source>Find or name a tag…</source>
        <translation>查找或新建标签…</translation>
    </message>
    <message>
        <source>Find or name an assignee…</source>
        <translation>查找或输入负责人…</translation>
    </message>
    <message>
        <source>Move to…</source>
        <translation>移到…</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>无项目</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>未指派</translation>
    </message>
    <message>
        <source>Only you</source>
        <translation>仅自己可见</translation>
    </message>
    <message>
        <source>Set the priority…</source>
        <translation>设置优先级…</translation>
    </message>
    <message>
        <source>Type a name to add it.</source>
        <translation>输入名称即可添加。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>计划日期</translation>
    </message>
    <message>
        <source>Who sees them…</source>
        <translation>谁可以看到…</translation>
    </message>
</context>
<context>
    <name>FieldRows</name>
    <message>
        <source>Fewer fields</source>
        <translation>收起字段</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>更多字段</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>#{id} (deleted)</source>
        <translation>#{id}（已删除）</translation>
    </message>
    <message>
        <source>0 to 100</source>
        <translation>0 到 100</translation>
    </message>
    <message>
        <source>A task needs a title. Esc brings back the old one.</source>
        <translation>标题不能为空。按 Esc 恢复原标题。</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Copy a command that resumes this conversation</source>
        <translation>复制用于继续这段对话的命令</translation>
    </message>
    <message>
        <source>Copy the branch&apos;s name</source>
        <translation>复制分支名</translation>
    </message>
    <message>
        <source>Copy the folder&apos;s path</source>
        <translation>复制文件夹路径</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>前置任务</translation>
    </message>
    <message>
        <source>Find or name a project…</source>
        <translation>查找或新建项目…</translation>
    </message>
    <message>
        <source>Find or name a tag…</source>
        <translation>查找或新建标签…</translation>
    </message>
    <message>
        <source>Find or name an assignee…</source>
        <translation>查找或输入负责人…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>处理者</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Needed by</source>
        <translation>后续任务</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>上级任务</translation>
    </message>
    <message>
        <source>Pick a day</source>
        <translation>选择日期</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Progress is a whole number from 0 to 100.</source>
        <translation>进度应为 0 到 100 之间的整数。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续对话</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun</comment>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Type a name to add it.</source>
        <translation>输入名称即可添加。</translation>
    </message>
    <message>
        <source>Use “{name}”</source>
        <translation>使用“{name}”</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>可见范围</translation>
    </message>
    <message>
        <source>What was done?</source>
        <translation>完成了哪些工作？</translation>
    </message>
    <message>
        <source>When</source>
        <translation>计划日期</translation>
    </message>
    <message>
        <source>Why is it here?</source>
        <translation>为什么处于此状态？</translation>
    </message>
</context>
<context>
    <name>FileList</name>
    <message numerus="yes">
        <source>%n commits</source>
        <translation>
            <numerusform>%n 个提交</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>改动的文件</translation>
    </message>
</context>
<context>
    <name>FilterButton</name>
    <message>
        <source>Filter by tag, assignee or priority</source>
        <translation>按标签、负责人或优先级筛选</translation>
    </message>
</context>
<context>
    <name>FilterRow</name>
    <message>
        <source>Remove the filter {filter}</source>
        <translation>移除筛选条件“{filter}”</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Assignee</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
</context>
<context>
    <name>Footer</name>
    <message>
        <source>Agents reach the board here. Click to copy.</source>
        <translation>智能体通过此地址连接看板。点击复制。</translation>
    </message>
    <message>
        <source>Cannot save</source>
        <translation>无法保存</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Copied the address</source>
        <translation>已复制地址</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
</context>
<context>
    <name>GeneralSection</name>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Archive finished tasks after</source>
        <translation>任务结束多久后归档</translation>
    </message>
    <message>
        <source>Cards and views change without animation.</source>
        <translation>卡片移动和视图切换时不显示动画。</translation>
    </message>
    <message>
        <source>Day to day</source>
        <translation>日常使用</translation>
    </message>
    <message>
        <source>Enter a number of hours, 0 or more.</source>
        <translation>请输入不小于 0 的小时数。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>No toasts at these times. Needs you still collects everything.</source>
        <translation>此时段内不弹出通知，所有事项仍会收入“待你处理”。</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Otherwise it waits quietly in Needs you.</source>
        <translation>否则它会静静地留在“待你处理”中。</translation>
    </message>
    <message>
        <source>Put a .tokens.json file or a DSH skin in the themes folder. It reloads when you save it.</source>
        <translation>将 .tokens.json 文件或 DSH 皮肤放入主题文件夹，保存后会自动重新加载。</translation>
    </message>
    <message>
        <source>Quiet hours</source>
        <translation>免打扰时段</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Starts in the background, so that reminders ring.</source>
        <translation>启动后在后台运行，确保按时提醒。</translation>
    </message>
    <message>
        <source>Takes effect the next time the app starts.</source>
        <translation>下次启动应用时生效。</translation>
    </message>
    <message>
        <source>The board has no use for these tokens: {names}</source>
        <translation>看板未使用这些主题变量：{names}</translation>
    </message>
    <message>
        <source>The last good theme stays. {error}</source>
        <translation>主题有误，已保留上一个可用的主题。{error}</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>They stay searchable, and can be brought back.</source>
        <translation>归档后仍可搜索，也可移回看板。</translation>
    </message>
    <message>
        <source>Toast when a task is handed in</source>
        <translation>任务提交审阅时弹出通知</translation>
    </message>
    <message>
        <source>Your own themes</source>
        <translation>自定义主题</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
</context>
<context>
    <name>HandedIn</name>
    <message numerus="yes">
        <source>%n commits</source>
        <translation>
            <numerusform>%n 个提交</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n files</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Give a task</source>
        <translation>分配任务</translation>
    </message>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
</context>
<context>
    <name>Header</name>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Archived {ago}.</source>
        <translation>{ago}已归档。</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>移回看板</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Mark as done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>This task has been deleted.</source>
        <translation>此任务已被删除。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Anywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>In Today and Upcoming</source>
        <translation>在“今天”和“日程”中</translation>
    </message>
    <message>
        <source>In a review</source>
        <translation>审阅时</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>看板操作</translation>
    </message>
    <message>
        <source>The selected agent</source>
        <translation>所选智能体</translation>
    </message>
    <message>
        <source>The selected tasks</source>
        <translation>选中的任务</translation>
    </message>
    <message>
        <source>Views and search</source>
        <translation>视图与搜索</translation>
    </message>
</context>
<context>
    <name>HelpSheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>Activity</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Show earlier</source>
        <translation>显示更早的动态</translation>
    </message>
</context>
<context>
    <name>HolderRow</name>
    <message>
        <source>A script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>can be taken</source>
        <translation>可接手</translation>
    </message>
</context>
<context>
    <name>Hotkey</name>
    <message>
        <source>New task</source>
        <translation>新建任务</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>And {count} more</source>
        <translation>另有 {count} 个</translation>
    </message>
    <message>
        <source>Subtask</source>
        <translation>子任务</translation>
    </message>
</context>
<context>
    <name>ImportSheet</name>
    <message>
        <source>A date such as 03/04/2027 could have the day or the month first.</source>
        <translation>像 03/04/2027 这样的日期，可能是日在前，也可能是月在前。</translation>
    </message>
    <message>
        <source>Agents too</source>
        <translation>智能体也可见</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧语言</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>How is this file written?</source>
        <translation>请确认文件的格式</translation>
    </message>
    <message>
        <source>How to read the file</source>
        <translation>文件的读取方式</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Its text is not UTF-8. Choose the encoding that it was saved in.</source>
        <translation>此文件不是 UTF-8 编码。请选择保存时使用的编码。</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>Looking at the file</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>未导入任何内容</translation>
    </message>
    <message>
        <source>Only you</source>
        <translation>仅自己可见</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Seen by</source>
        <translation>谁能看到</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>The app quits when the import has finished</source>
        <translation>导入完成后应用将退出</translation>
    </message>
    <message>
        <source>The board did not answer</source>
        <translation>看板没有响应</translation>
    </message>
    <message>
        <source>The file is too large. Split it up.</source>
        <translation>文件过大，请拆分后再导入。</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧语言</translation>
    </message>
    <message>
        <source>Who sees the tasks</source>
        <translation>谁能看到这些任务</translation>
    </message>
</context>
<context>
    <name>InPlaceText</name>
    <message>
        <source>An edit of {task} was not saved</source>
        <translation>对 {task}的一次编辑未保存</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Someone else has changed this. Saving replaces it; Esc shows it.</source>
        <translation>此内容已被他人修改。保存会覆盖对方的修改，按 Esc 可查看。</translation>
    </message>
</context>
<context>
    <name>LengthRow</name>
    <message>
        <source>Long</source>
        <translation>长期</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>短期</translation>
    </message>
</context>
<context>
    <name>LinePainter</name>
    <message>
        <source>No line break at the end of the file</source>
        <translation>文件末尾没有换行符</translation>
    </message>
</context>
<context>
    <name>LinePreview</name>
    <message>
        <source>#tag  ·  !high  ·  @name  ·  +project  ·  ~tomorrow 9am  ·  ^friday</source>
        <translation>#标签  ·  !高  ·  @负责人  ·  +项目  ·  ~明天上午9点  ·  ^周五</translation>
    </message>
    <message>
        <source>Due {day}</source>
        <translation>{day}截止</translation>
    </message>
</context>
<context>
    <name>LinksRow</name>
    <message>
        <source>Add a link…</source>
        <translation>添加链接…</translation>
    </message>
    <message>
        <source>Add or remove a link</source>
        <translation>添加或移除链接</translation>
    </message>
    <message>
        <source>Paste a link…</source>
        <translation>粘贴链接…</translation>
    </message>
    <message>
        <source>Remove {link}</source>
        <translation>移除 {link}</translation>
    </message>
</context>
<context>
    <name>ListActions</name>
    <message>
        <source>A day earlier in Upcoming</source>
        <translation>在“日程”中提前一天</translation>
    </message>
    <message>
        <source>A day later in Upcoming</source>
        <translation>在“日程”中推后一天</translation>
    </message>
    <message>
        <source>Move down in Today</source>
        <translation>在“今天”中下移</translation>
    </message>
    <message>
        <source>Move up in Today</source>
        <translation>在“今天”中上移</translation>
    </message>
</context>
<context>
    <name>ListView</name>
    <message>
        <source>By project</source>
        <translation>按项目</translation>
    </message>
    <message>
        <source>By status</source>
        <translation>按状态</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Nothing here fits the search and filters above.</source>
        <translation>这里没有符合上方搜索和筛选条件的内容。</translation>
    </message>
    <message>
        <source>Press C to add a task.</source>
        <translation>按 C 添加任务。</translation>
    </message>
    <message>
        <source>The board is clear</source>
        <translation>看板上没有任务了</translation>
    </message>
</context>
<context>
    <name>LoginOffer</name>
    <message>
        <source>Desktop Board will start at login. Settings can turn that off.</source>
        <translation>Desktop Board 将在登录时启动，可在设置中关闭。</translation>
    </message>
    <message>
        <source>No thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>Reminders ring only while Desktop Board is running. It can start by itself when you log in.</source>
        <translation>只有 Desktop Board 运行时才能发出提醒。可以让它在你登录时自动启动。</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
</context>
<context>
    <name>LoginRow</name>
    <message>
        <source>That could not be changed: {error}</source>
        <translation>无法更改：{error}</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Edit columns</source>
        <translation>编辑列</translation>
    </message>
</context>
<context>
    <name>MarkdownView</name>
    <message>
        <source>image</source>
        <translation>图片</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Again {day}</source>
        <translation>下一次：{day}</translation>
    </message>
    <message>
        <source>Deadline: {day}</source>
        <translation>截止日期：{day}</translation>
    </message>
    <message>
        <source>Due {day}</source>
        <translation>{day}截止</translation>
    </message>
    <message>
        <source>Needs your review</source>
        <translation>需要你审阅</translation>
    </message>
    <message>
        <source>Next on {day}</source>
        <translation>下一次：{day}</translation>
    </message>
    <message>
        <source>On the branch {branch}</source>
        <translation>位于分支 {branch}</translation>
    </message>
    <message>
        <source>Overdue: the deadline was {day}</source>
        <translation>已逾期：截止日期是{day}</translation>
    </message>
    <message>
        <source>Part of #{id} {title}</source>
        <translation>属于 #{id} {title}</translation>
    </message>
    <message>
        <source>Planned for {day}</source>
        <translation>计划在{day}</translation>
    </message>
    <message>
        <source>Repeats: {rule}</source>
        <translation>重复：{rule}</translation>
    </message>
    <message>
        <source>Sent back</source>
        <translation>已退回</translation>
    </message>
    <message>
        <source>Since {day}</source>
        <translation>{day}起</translation>
    </message>
    <message>
        <source>{done} of {total} items ticked</source>
        <translation>清单共 {total} 项，已勾选 {done} 项</translation>
    </message>
    <message>
        <source>{done} of {total} subtasks done</source>
        <translation>共 {total} 个子任务，已完成 {done} 个</translation>
    </message>
</context>
<context>
    <name>MessageBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>#{id} has been handed in again since. Look at round {round} before you decide.</source>
        <translation>#{id} 已重新提交。请先查看第 {round} 轮再做决定。</translation>
    </message>
    <message>
        <source>#{id} has no reminder to snooze.</source>
        <translation>#{id} 没有可推迟的提醒。</translation>
    </message>
    <message>
        <source>#{id} has the same id, {name}.</source>
        <translation>#{id} 也使用 id {name}。</translation>
    </message>
    <message>
        <source>#{id} has {most} comments, the most it can hold. Add a new task.</source>
        <translation>#{id} 已有 {most} 条评论，达到上限。请新建一个任务。</translation>
    </message>
    <message>
        <source>#{id} has {most} subtasks, the most it can hold.</source>
        <translation>#{id} 已有 {most} 个子任务，达到上限。</translation>
    </message>
    <message>
        <source>#{id} is an agent&apos;s own card, so it cannot be taken.</source>
        <translation>#{id} 是智能体专属的卡片，不能接手。</translation>
    </message>
    <message>
        <source>#{id} is archived and would not ring. Bring it back first.</source>
        <translation>#{id} 已归档，不会提醒。请先将其移回看板。</translation>
    </message>
    <message>
        <source>#{id} is archived. Bring it back first.</source>
        <translation>#{id} 已归档。请先将其移回看板。</translation>
    </message>
    <message>
        <source>#{id} is not in Today.</source>
        <translation>#{id} 不在“今天”中。</translation>
    </message>
    <message>
        <source>$extends must name a group</source>
        <translation>$extends 必须指向一个分组</translation>
    </message>
    <message>
        <source>0 to 65535; 0 is any free port</source>
        <translation>0 到 65535，0 表示任意空闲端口</translation>
    </message>
    <message>
        <source>A built-in column cannot be removed or switched off.</source>
        <translation>内置列不能移除或停用。</translation>
    </message>
    <message>
        <source>A comment of over {most} characters is split into several.</source>
        <translation>超过 {most} 个字符的评论已拆成多条。</translation>
    </message>
    <message>
        <source>A link starts with https://.</source>
        <translation>链接应以 https:// 开头。</translation>
    </message>
    <message>
        <source>A reminder stops when its task is done. Make the task repeat instead.</source>
        <translation>任务完成后提醒即停止。请改为让任务重复。</translation>
    </message>
    <message>
        <source>A repeat in hours or minutes comes at least once a year.</source>
        <translation>按小时或分钟重复时，间隔最长为一年。</translation>
    </message>
    <message>
        <source>A snooze rings once. To repeat, set the reminder.</source>
        <translation>推迟只会再提醒一次。如需重复，请设置提醒。</translation>
    </message>
    <message>
        <source>A subtask cannot recur. If its parent recurs, it comes back with each round.</source>
        <translation>子任务不能单独重复。上级任务重复时，它会随每一轮再次出现。</translation>
    </message>
    <message>
        <source>A task comes back once a day at most. A reminder can repeat more often.</source>
        <translation>任务最多每天重复一次。提醒可以更频繁。</translation>
    </message>
    <message>
        <source>A task holds {most} links at most.</source>
        <translation>一个任务最多有 {most} 个链接。</translation>
    </message>
    <message>
        <source>A time phrase has at most {most} characters.</source>
        <translation>时间最多写 {most} 个字符。</translation>
    </message>
    <message>
        <source>All that it held</source>
        <translation>其全部内容</translation>
    </message>
    <message>
        <source>An agent&apos;s own card cannot recur.</source>
        <translation>智能体专属的卡片不能重复。</translation>
    </message>
    <message>
        <source>An agent&apos;s own card has no parent or subtasks.</source>
        <translation>智能体专属的卡片不能有上级任务或子任务。</translation>
    </message>
    <message>
        <source>An agent&apos;s own card keeps its type.</source>
        <translation>智能体专属的卡片不能更改类型。</translation>
    </message>
    <message>
        <source>An earlier board lost its file, and saved its tasks in {path}. Give that file to `desktop-board restore`, or remove it.</source>
        <translation>先前的看板丢失了文件，其任务已保存到 {path}。请用 `desktop-board restore` 恢复该文件，或将其删除。</translation>
    </message>
    <message>
        <source>An export cannot be joined with other files. Import one at a time.</source>
        <translation>导出文件不能与其他文件合并，请逐个导入。</translation>
    </message>
    <message>
        <source>An import cannot be undone. Delete the tasks that it added, or restore a backup.</source>
        <translation>导入无法撤销。请删除导入的任务，或恢复备份。</translation>
    </message>
    <message>
        <source>An import from {label} may have {most} MiB. Split it up.</source>
        <translation>从 {label} 导入的文件不能超过 {most} MiB，请拆分后再导入。</translation>
    </message>
    <message>
        <source>An import may hold {most} tasks. Split the file.</source>
        <translation>一次最多导入 {most} 个任务，请拆分文件。</translation>
    </message>
    <message>
        <source>An item cannot be ticked and unticked at once.</source>
        <translation>同一项不能同时勾选和取消勾选。</translation>
    </message>
    <message>
        <source>Another program has locked the board&apos;s database.</source>
        <translation>另一个程序锁定了看板的数据库。</translation>
    </message>
    <message>
        <source>Answer this one in its terminal.</source>
        <translation>请在它的终端里回答。</translation>
    </message>
    <message>
        <source>Cards for running agents are switched off.</source>
        <translation>运行中智能体的卡片已关闭。</translation>
    </message>
    <message>
        <source>Check that the home folder is there, and that its disk works and has room.</source>
        <translation>请检查主文件夹是否存在，磁盘是否正常且有可用空间。</translation>
    </message>
    <message>
        <source>Choose one way to repeat.</source>
        <translation>只能选择一种重复方式。</translation>
    </message>
    <message>
        <source>Close that program, such as a database browser or a backup tool, and try again.</source>
        <translation>请关闭该程序（例如数据库浏览器或备份工具）后重试。</translation>
    </message>
    <message>
        <source>Codex runs hooks only once you trust them: review them there with /hooks.</source>
        <translation>Codex 只运行你信任的钩子，请在 Codex 中用 /hooks 查看并确认。</translation>
    </message>
    <message>
        <source>Comments go only with work that you send back.</source>
        <translation>只有退回时才能附上评论。</translation>
    </message>
    <message>
        <source>Desktop Board cannot use its home folder {path}: {error}</source>
        <translation>Desktop Board 无法使用数据文件夹 {path}：{error}</translation>
    </message>
    <message>
        <source>Desktop Board is already open, but its window does not answer.</source>
        <translation>Desktop Board 已经打开，但其窗口没有响应。</translation>
    </message>
    <message>
        <source>Desktop Board is already running for {path}.</source>
        <translation>Desktop Board 已在使用 {path} 运行。</translation>
    </message>
    <message>
        <source>Export what it still holds, then quit.</source>
        <translation>请导出尚存的内容，然后退出。</translation>
    </message>
    <message>
        <source>Free some space and try again.</source>
        <translation>请释放磁盘空间后重试。</translation>
    </message>
    <message>
        <source>Give a day alone. A time of day goes in the reminder.</source>
        <translation>请只填日期。具体时间请设在提醒中。</translation>
    </message>
    <message>
        <source>Give a task&apos;s number, such as #7.</source>
        <translation>请输入任务编号，如 #7。</translation>
    </message>
    <message>
        <source>Give either a length of time or a time of day.</source>
        <translation>时长和钟点只能写一个。</translation>
    </message>
    <message>
        <source>Give the hour too.</source>
        <translation>请写明几点。</translation>
    </message>
    <message>
        <source>Hooks of yours have moved up, so {client} will ask you to trust them again.</source>
        <translation>你的钩子位置前移了，{client} 会请你重新信任它们。</translation>
    </message>
    <message>
        <source>If another program has changed it, restore a backup.</source>
        <translation>如果它被其他程序改动过，请恢复备份。</translation>
    </message>
    <message>
        <source>It and “{name}” waited for each other. This one no longer waits.</source>
        <translation>它与“{name}”互相等待，现已不再等待对方。</translation>
    </message>
    <message>
        <source>It cannot be a subtask of “{name}”, so it stands alone.</source>
        <translation>它无法成为“{name}”的子任务，因此作为独立任务导入。</translation>
    </message>
    <message>
        <source>It depended on “{name}”, which is not in the file.</source>
        <translation>它依赖的“{name}”不在文件中。</translation>
    </message>
    <message>
        <source>It does not say when it was created, so another time stands in.</source>
        <translation>没有创建时间，已用其他时间代替。</translation>
    </message>
    <message>
        <source>It had no title, and is given this one.</source>
        <translation>原本没有标题，已使用此标题。</translation>
    </message>
    <message>
        <source>It has too many comments; the later are joined.</source>
        <translation>评论过多，靠后的已合并。</translation>
    </message>
    <message>
        <source>It is a round of a recurring task, which comes in as one task.</source>
        <translation>它是重复任务的一轮，该重复任务只导入为一个任务。</translation>
    </message>
    <message>
        <source>It is already here as #{id}, under another title, and is left as it is.</source>
        <translation>它已作为 #{id} 存在，标题不同，保持不变。</translation>
    </message>
    <message>
        <source>It is already here as #{id}, with another description, and is left as it is.</source>
        <translation>它已作为 #{id} 存在，描述不同，保持不变。</translation>
    </message>
    <message>
        <source>It is no task, and is left out.</source>
        <translation>它不是任务，已略过。</translation>
    </message>
    <message>
        <source>It is not this board&apos;s export. `desktop-board import` reads other formats.</source>
        <translation>这不是本看板的导出文件。其他格式请用 `desktop-board import` 导入。</translation>
    </message>
    <message>
        <source>It keeps its first {most} dependencies. The others are noted in its description.</source>
        <translation>只保留前 {most} 个依赖，其余已记入描述。</translation>
    </message>
    <message>
        <source>It keeps the first {most} of “{start}”. A comment has them all.</source>
        <translation>“{start}”只保留前 {most} 项，完整内容在评论中。</translation>
    </message>
    <message>
        <source>It must be one line, without tabs or other invisible characters.</source>
        <translation>只能写一行，且不能含有制表符等不可见字符。</translation>
    </message>
    <message>
        <source>It must be one line.</source>
        <translation>只能写一行。</translation>
    </message>
    <message>
        <source>It recurs, and its open round here is #{id}. This round is left out.</source>
        <translation>它是重复任务，看板上未完成的一轮是 #{id}。这一轮已略过。</translation>
    </message>
    <message>
        <source>It waits for {tasks}, which are not done.</source>
        <translation>它在等待 {tasks}，这些任务尚未完成。</translation>
    </message>
    <message>
        <source>It waits for {tasks}, which is not done.</source>
        <translation>它在等待 {tasks}，该任务尚未完成。</translation>
    </message>
    <message>
        <source>It was imported before and deleted here. It stays deleted.</source>
        <translation>它曾被导入并已在此删除，仍保持删除状态。</translation>
    </message>
    <message>
        <source>Its description goes on in comments after {most} characters.</source>
        <translation>描述中超过 {most} 个字符的部分已放入评论。</translation>
    </message>
    <message>
        <source>Its id, {name}, is also that of {place}.</source>
        <translation>{place}也使用 id {name}。</translation>
    </message>
    <message>
        <source>Its tasks cannot go to that column. Choose one of the same kind.</source>
        <translation>这些任务不能移到该列。请选择同类的列。</translation>
    </message>
    <message>
        <source>JSON has no comments; use $description</source>
        <translation>JSON 不支持注释，请改用 $description</translation>
    </message>
    <message>
        <source>Line 1: there is other text before the JSON. Remove it.</source>
        <translation>第 1 行：JSON 之前有其他文本，请将其删除。</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: the JSON is broken ({error}).</source>
        <translation>第 {line} 行第 {column} 列：JSON 格式有误（{error}）。</translation>
    </message>
    <message>
        <source>Line {line}: BEGIN and END do not pair up in this calendar.</source>
        <translation>第 {line} 行：此日历中的 BEGIN 和 END 不配对。</translation>
    </message>
    <message>
        <source>Line {line}: a cell&apos;s quotes do not pair up. Inside a quoted cell, write a quote as &quot;&quot;.</source>
        <translation>第 {line} 行：单元格中的引号不成对。在带引号的单元格内，引号应写作 &quot;&quot;。</translation>
    </message>
    <message>
        <source>Line {line}: this is nested too deeply to be a list of tasks.</source>
        <translation>第 {line} 行：嵌套层级太深，不像是任务列表。</translation>
    </message>
    <message>
        <source>Line {line}: this is not {encoding} text.</source>
        <translation>第 {line} 行：不是 {encoding} 文本。</translation>
    </message>
    <message>
        <source>Line {line}: this item goes on for over {most} lines. Split it.</source>
        <translation>第 {line} 行：这一项超过了 {most} 行。请将其拆分。</translation>
    </message>
    <message>
        <source>Make the home folder and its files writable, and try again.</source>
        <translation>请将主文件夹及其中的文件设为可写后重试。</translation>
    </message>
    <message>
        <source>Months differ in length, so give it in days.</source>
        <translation>每个月长短不一，请改用天数。</translation>
    </message>
    <message>
        <source>No backup could be written to {path} ({error}).</source>
        <translation>无法将备份写入 {path}（{error}）。</translation>
    </message>
    <message>
        <source>No column is called “{name}”. That is noted in its description.</source>
        <translation>没有名为“{name}”的列，已记入描述。</translation>
    </message>
    <message>
        <source>No line of this file has changed.</source>
        <translation>此文件没有任何一行改动。</translation>
    </message>
    <message>
        <source>Nobody holds #{id}. Move it to To do first.</source>
        <translation>#{id} 无人接手。请先将其移到“待办”。</translation>
    </message>
    <message>
        <source>Nobody holds that task. Take it first.</source>
        <translation>该任务无人接手，请先接手。</translation>
    </message>
    <message>
        <source>Not a day.</source>
        <translation>这不是日期。</translation>
    </message>
    <message>
        <source>Not a repeat.</source>
        <translation>这不是重复规则。</translation>
    </message>
    <message>
        <source>Not a time.</source>
        <translation>无法识别该时间。</translation>
    </message>
    <message>
        <source>Not saved: the board is not running.</source>
        <translation>未保存：看板未运行。</translation>
    </message>
    <message>
        <source>Only the person changes a project.</source>
        <translation>只有用户本人可以更改项目。</translation>
    </message>
    <message>
        <source>Only you can do that, not an agent or a script.</source>
        <translation>只有你能执行此操作，智能体或脚本不能。</translation>
    </message>
    <message>
        <source>Port {port} is taken or not allowed, so the board listens on {other}.</source>
        <translation>端口 {port} 已被占用或不允许使用，看板改为监听 {other}。</translation>
    </message>
    <message>
        <source>Project {number} in the file needs a name, and a colour such as #4f8cff or none.</source>
        <translation>文件中的第 {number} 个项目需要名称；颜色应形如 #4f8cff 或留空。</translation>
    </message>
    <message>
        <source>Reading the repository took too long, and was stopped.</source>
        <translation>读取仓库耗时过长，已停止。</translation>
    </message>
    <message>
        <source>Restart {client} to load the board.</source>
        <translation>重启 {client} 后即可使用看板。</translation>
    </message>
    <message>
        <source>Restart {client} to unload the board.</source>
        <translation>重启 {client} 后即可断开看板。</translation>
    </message>
    <message>
        <source>Say how long one round is, as in 每3周.</source>
        <translation>请写明每轮多长，例如“每3周”。</translation>
    </message>
    <message>
        <source>Say what to change, or comment on a line.</source>
        <translation>请说明要改什么，或对某一行发表评论。</translation>
    </message>
    <message>
        <source>Say when to remind you first.</source>
        <translation>请先写明提醒时间。</translation>
    </message>
    <message>
        <source>Say whether the project is personal, which its tasks then follow.</source>
        <translation>请指明该项目是否为个人项目，其任务将随之更改。</translation>
    </message>
    <message>
        <source>Someone else holds that task.</source>
        <translation>该任务已被他人接手。</translation>
    </message>
    <message>
        <source>Something went wrong inside the board. Its logs folder has the details.</source>
        <translation>看板内部出错，详情见其 logs 文件夹。</translation>
    </message>
    <message>
        <source>Status {number} ({name}): {problem}.</source>
        <translation>第 {number} 个状态（{name}）：{problem}。</translation>
    </message>
    <message>
        <source>Tasks nest {most} levels deep at most.</source>
        <translation>任务最多只能有 {most} 层。</translation>
    </message>
    <message>
        <source>That agent has ended.</source>
        <translation>该智能体已结束。</translation>
    </message>
    <message>
        <source>That agent is gone.</source>
        <translation>该智能体已不存在。</translation>
    </message>
    <message>
        <source>That cannot be undone.</source>
        <translation>该操作无法撤销。</translation>
    </message>
    <message>
        <source>That column is switched off or gone.</source>
        <translation>该列已停用或已被移除。</translation>
    </message>
    <message>
        <source>That column still holds tasks.</source>
        <translation>该列中仍有任务。</translation>
    </message>
    <message>
        <source>That could be {choices}. Say which.</source>
        <translation>可能是 {choices}，请写得更明确些。</translation>
    </message>
    <message>
        <source>That date falls on another day of the week.</source>
        <translation>该日期与所写的星期不符。</translation>
    </message>
    <message>
        <source>That file is no longer among the changes.</source>
        <translation>该文件已不在改动之中。</translation>
    </message>
    <message>
        <source>That is too far away.</source>
        <translation>该时间太遥远。</translation>
    </message>
    <message>
        <source>That is too much text to save.</source>
        <translation>内容过长，无法保存。</translation>
    </message>
    <message>
        <source>That item is no longer in the checklist.</source>
        <translation>清单中已没有该项。</translation>
    </message>
    <message>
        <source>That may be a range. For an offset, put a T between the date and the time.</source>
        <translation>这可能是一个时段。如需表示时差，请在日期和时间之间加上 T。</translation>
    </message>
    <message>
        <source>That notice is gone.</source>
        <translation>该通知已不存在。</translation>
    </message>
    <message>
        <source>That question is no longer open.</source>
        <translation>该问题已关闭。</translation>
    </message>
    <message>
        <source>That repeat has no day to fall on.</source>
        <translation>没有符合此重复规则的日期。</translation>
    </message>
    <message>
        <source>That request was already settled, so nothing was decided.</source>
        <translation>该请求已处理，本次操作未生效。</translation>
    </message>
    <message>
        <source>That task has been deleted.</source>
        <translation>该任务已被删除。</translation>
    </message>
    <message>
        <source>That task has open subtasks.</source>
        <translation>该任务还有未完成的子任务。</translation>
    </message>
    <message>
        <source>That task is already finished. Reopen it first.</source>
        <translation>该任务已结束，请先重新打开。</translation>
    </message>
    <message>
        <source>That task is not waiting for a review.</source>
        <translation>该任务并未等待审阅。</translation>
    </message>
    <message>
        <source>That time has passed.</source>
        <translation>该时间已过。</translation>
    </message>
    <message>
        <source>The JSON holds a number with thousands of digits.</source>
        <translation>JSON 中有长达数千位的数字。</translation>
    </message>
    <message>
        <source>The archive holds an older copy of it, which is left out.</source>
        <translation>归档中有它的旧版本，已略过。</translation>
    </message>
    <message>
        <source>The board cannot use that value.</source>
        <translation>看板无法使用该值。</translation>
    </message>
    <message>
        <source>The board could not use its disk ({error}).</source>
        <translation>看板无法读写磁盘（{error}）。</translation>
    </message>
    <message>
        <source>The board did not accept this window. Close it and open it again.</source>
        <translation>看板未接受此窗口，请关闭后重新打开。</translation>
    </message>
    <message>
        <source>The board did not answer in time.</source>
        <translation>看板未及时响应。</translation>
    </message>
    <message>
        <source>The board has {most} columns, the most it can hold. Remove one first.</source>
        <translation>看板已有 {most} 列，达到上限。请先移除一列。</translation>
    </message>
    <message>
        <source>The board was not told which folder this task was worked on in.</source>
        <translation>看板不知道此任务是在哪个文件夹中完成的。</translation>
    </message>
    <message>
        <source>The board&apos;s file has gone. What it held is saved in {path}.</source>
        <translation>看板的文件已不在原处。其内容已保存到 {path}。</translation>
    </message>
    <message>
        <source>The board&apos;s file is damaged ({error}).</source>
        <translation>看板的数据文件已损坏（{error}）。</translation>
    </message>
    <message>
        <source>The board&apos;s file is damaged ({error}). Export what it still holds, then quit. {advice}</source>
        <translation>看板的数据文件已损坏（{error}）。请导出尚存的内容，然后退出。{advice}</translation>
    </message>
    <message>
        <source>The commit that the work began from is gone, so only uncommitted changes are shown.</source>
        <translation>工作起点的提交已不存在，因此只显示未提交的改动。</translation>
    </message>
    <message>
        <source>The connection to the board was lost.</source>
        <translation>与看板的连接已中断。</translation>
    </message>
    <message>
        <source>The database refused a query ({error}).</source>
        <translation>数据库拒绝了一次查询（{error}）。</translation>
    </message>
    <message>
        <source>The entries in {path} are incomplete, or name another program or home.</source>
        <translation>{path} 中的配置不完整，或指向了其他程序或主文件夹。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The folder has been removed, so its changes cannot be read.</source>
        <translation>文件夹已被删除，无法读取其中的改动。</translation>
    </message>
    <message>
        <source>The folder is not in a git repository, so it has no changes to show.</source>
        <translation>该文件夹不在 git 仓库中，没有可显示的改动。</translation>
    </message>
    <message>
        <source>The hooks send the board the first line of your first prompt, which it stores. They also send what {client} asks your permission for, its questions, its todo list and its last reply, which the board keeps in memory only.</source>
        <translation>钩子会把你第一条提示的首行发给看板，看板会保存它。钩子还会发送 {client} 请你批准的内容、它的提问、待办列表和最后一条回复，这些只保留在看板的内存中。</translation>
    </message>
    <message>
        <source>The hour is not in that part of the day.</source>
        <translation>该钟点不在所写的时段内。</translation>
    </message>
    <message>
        <source>The length must be more than zero.</source>
        <translation>时长必须大于零。</translation>
    </message>
    <message>
        <source>The newest backup is {path}; `desktop-board restore` brings it back.</source>
        <translation>最新的备份是 {path}，运行 `desktop-board restore` 即可恢复。</translation>
    </message>
    <message>
        <source>The project has changed since, so this cannot be undone.</source>
        <translation>该项目此后已有更改，无法撤销。</translation>
    </message>
    <message>
        <source>The repeat has a time of its own. Keep one of them.</source>
        <translation>重复规则中已有时间。请只保留一个。</translation>
    </message>
    <message>
        <source>The repository could not be read.</source>
        <translation>无法读取仓库。</translation>
    </message>
    <message>
        <source>The repository has no commit yet, so every file is shown as new.</source>
        <translation>仓库还没有任何提交，因此所有文件都显示为新文件。</translation>
    </message>
    <message>
        <source>The repository is in a format that the board cannot read.</source>
        <translation>看板无法读取这种格式的仓库。</translation>
    </message>
    <message>
        <source>The task has changed since then.</source>
        <translation>任务在此之后已被修改。</translation>
    </message>
    <message>
        <source>The time that you typed has another repeat in it. Keep one of them.</source>
        <translation>所写的时间中已有另一种重复方式，请只保留一种。</translation>
    </message>
    <message>
        <source>The upgrade was stopped, and {path} is as it was. The next start begins it again.</source>
        <translation>升级已停止，{path} 保持原样。下次启动时会重新升级。</translation>
    </message>
    <message>
        <source>The year must be between 1971 and 9000.</source>
        <translation>年份须在 1971 到 9000 之间。</translation>
    </message>
    <message>
        <source>There is more text in {place} than one task can hold. Shorten it.</source>
        <translation>{place}的内容超出了一个任务的容量，请缩短。</translation>
    </message>
    <message>
        <source>There is no backup. To start with an empty board, move the file somewhere else.</source>
        <translation>没有可用的备份。如需从空白看板开始，请将该文件移到别处。</translation>
    </message>
    <message>
        <source>There is no saved copy of these changes. Copies are kept for 30 days.</source>
        <translation>这些改动没有已保存的副本。副本保留 30 天。</translation>
    </message>
    <message>
        <source>There is no such date or time of day.</source>
        <translation>没有这个日期或钟点。</translation>
    </message>
    <message>
        <source>There is no such date.</source>
        <translation>没有这个日期。</translation>
    </message>
    <message>
        <source>There is no such time of day.</source>
        <translation>没有这个钟点。</translation>
    </message>
    <message>
        <source>There is no such time zone.</source>
        <translation>没有这个时区。</translation>
    </message>
    <message>
        <source>There is no task with that number.</source>
        <translation>没有该编号的任务。</translation>
    </message>
    <message>
        <source>There is no task {name}.</source>
        <translation>没有任务 {name}。</translation>
    </message>
    <message>
        <source>There is no theme {name}. The themes are: {names}.</source>
        <translation>没有名为 {name} 的主题。可用的主题有：{names}。</translation>
    </message>
    <message>
        <source>There is not enough disk space to upgrade {path}, so it is as it was. The upgrade needs about {megabytes} MB, its backup included. Free some space and start again.</source>
        <translation>磁盘空间不足，无法升级 {path}，文件保持原样。升级连同备份约需 {megabytes} MB。请腾出空间后重新启动。</translation>
    </message>
    <message>
        <source>This JSON is nested too deeply to be a list of tasks.</source>
        <translation>此 JSON 嵌套过深，不是任务列表。</translation>
    </message>
    <message>
        <source>This JSON is none of the formats that the board reads: {names}.</source>
        <translation>此 JSON 不是看板能读取的格式：{names}。</translation>
    </message>
    <message>
        <source>This JSON joins files of different formats. Import one at a time.</source>
        <translation>此 JSON 合并了不同格式的文件，请逐个导入。</translation>
    </message>
    <message>
        <source>This calendar has no to-dos, and events are not imported. Export a list of tasks or reminders.</source>
        <translation>此日历中没有待办事项，而日程不会导入。请导出任务或提醒事项列表。</translation>
    </message>
    <message>
        <source>This cannot be empty.</source>
        <translation>此项不能为空。</translation>
    </message>
    <message>
        <source>This cannot be read as {label}.</source>
        <translation>无法按 {label} 格式读取。</translation>
    </message>
    <message>
        <source>This export has format version {found}, and this release of Desktop Board reads versions up to {known}. Upgrade to import it.</source>
        <translation>此导出文件的格式版本为 {found}，当前的 Desktop Board 最高只能读取版本 {known}。请升级后再导入。</translation>
    </message>
    <message>
        <source>This file could not be read.</source>
        <translation>无法读取此文件。</translation>
    </message>
    <message>
        <source>This file is generated, so its changes are not shown.</source>
        <translation>此文件是自动生成的，不显示其改动。</translation>
    </message>
    <message>
        <source>This file is left out, since the changes are more than 5 MB.</source>
        <translation>改动超过 5 MB，此文件已略去。</translation>
    </message>
    <message>
        <source>This file is too large to show.</source>
        <translation>此文件太大，无法显示。</translation>
    </message>
    <message>
        <source>This fits several formats equally well.</source>
        <translation>它同时符合多种格式。</translation>
    </message>
    <message>
        <source>This is a binary file.</source>
        <translation>这是二进制文件。</translation>
    </message>
    <message>
        <source>This is a database. `desktop-board restore FILE` brings back a backup.</source>
        <translation>这是数据库文件。运行 `desktop-board restore 文件` 可恢复备份。</translation>
    </message>
    <message>
        <source>This is a repository of its own, so its changes are not shown.</source>
        <translation>这是一个独立的仓库，不显示其改动。</translation>
    </message>
    <message>
        <source>This is a workbook or a zip file. Save the sheet as CSV, and import that.</source>
        <translation>这是工作簿或压缩文件。请将工作表另存为 CSV 后再导入。</translation>
    </message>
    <message>
        <source>This is no format that the board recognises. A CSV file needs a header row with Title, Task, Name, Subject or Summary in it.</source>
        <translation>看板无法识别这种格式。CSV 文件需要有表头，其中含有“标题”“任务”“名称”或“主题”。</translation>
    </message>
    <message>
        <source>This looks like UTF-16.</source>
        <translation>此文件似乎是 UTF-16 编码。</translation>
    </message>
    <message>
        <source>Those tasks would wait for each other for ever.</source>
        <translation>这样会形成循环依赖，任务将一直互相等待。</translation>
    </message>
    <message>
        <source>Too high: {most} at most.</source>
        <translation>数值过大，最大为 {most}。</translation>
    </message>
    <message>
        <source>Too long: {most} characters at most.</source>
        <translation>内容过长，最多 {most} 个字符。</translation>
    </message>
    <message>
        <source>Too low: {least} at least.</source>
        <translation>数值过小，最小为 {least}。</translation>
    </message>
    <message>
        <source>Too many: {most} at most.</source>
        <translation>数量过多，最多 {most} 个。</translation>
    </message>
    <message>
        <source>What could still be read</source>
        <translation>仍可读取的内容</translation>
    </message>
    <message>
        <source>What it waited for was not done, so it comes in as blocked.</source>
        <translation>它等待的任务尚未完成，因此导入为受阻。</translation>
    </message>
    <message>
        <source>Your {event} hook in {path} also runs another program, so it was left. Take the board out of it by hand.</source>
        <translation>{path} 中的 {event} 钩子还会运行其他程序，因此已保留。请手动从中移除看板。</translation>
    </message>
    <message>
        <source>a &quot;)&quot; is missing</source>
        <translation>缺少 &quot;)&quot;</translation>
    </message>
    <message>
        <source>a colour such as &quot;#3366e6&quot;</source>
        <translation>颜色（如 &quot;#3366e6&quot;）</translation>
    </message>
    <message>
        <source>a duration such as &quot;150ms&quot;</source>
        <translation>时长（如 &quot;150ms&quot;）</translation>
    </message>
    <message>
        <source>a font&apos;s name, or a list of names</source>
        <translation>字体名称或名称列表</translation>
    </message>
    <message>
        <source>a key appears twice, or the layout is unusual</source>
        <translation>有重复的键，或排版不常见</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a list of further host names that the bridge answers to</source>
        <translation>看板额外响应的主机名列表</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a reference must point into this file, as &quot;#/color/accent&quot; does</source>
        <translation>引用必须指向本文件内部，如 &quot;#/color/accent&quot;</translation>
    </message>
    <message>
        <source>a size such as &quot;8px&quot;</source>
        <translation>尺寸（如 &quot;8px&quot;）</translation>
    </message>
    <message>
        <source>a system status keeps its base</source>
        <translation>系统状态不能更改基础状态</translation>
    </message>
    <message>
        <source>a value has at most {most} parts</source>
        <translation>一个值最多包含 {most} 个部分</translation>
    </message>
    <message>
        <source>a weight such as 400 or &quot;bold&quot;</source>
        <translation>字重（如 400 或 &quot;bold&quot;）</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>archived task {number}</source>
        <translation>第 {number} 个已归档任务</translation>
    </message>
    <message>
        <source>cannot be read: {error}</source>
        <translation>无法读取：{error}</translation>
    </message>
    <message>
        <source>empty, or a UTC time such as 2027-01-13T15:30:00Z</source>
        <translation>留空，或 2027-01-13T15:30:00Z 这样的 UTC 时间</translation>
    </message>
    <message>
        <source>empty, or a span such as 22:00-07:00</source>
        <translation>留空，或 22:00-07:00 这样的时段</translation>
    </message>
    <message>
        <source>empty, or keys such as Ctrl+Alt+Space</source>
        <translation>空值，或 Ctrl+Alt+Space 这样的组合键</translation>
    </message>
    <message>
        <source>expected a JSON object of tokens and groups</source>
        <translation>应为由变量和分组构成的 JSON 对象</translation>
    </message>
    <message>
        <source>expected a group, or a token such as {{&quot;$value&quot;: &quot;#3366e6&quot;}}</source>
        <translation>应为分组，或 {{&quot;$value&quot;: &quot;#3366e6&quot;}} 这样的变量</translation>
    </message>
    <message>
        <source>expected color-mix(in SPACE, COLOUR, COLOUR)</source>
        <translation>应为 color-mix(in 色彩空间, 颜色, 颜色)</translation>
    </message>
    <message>
        <source>expected one of {names}</source>
        <translation>应为以下之一：{names}</translation>
    </message>
    <message>
        <source>expected {wanted}, found {found}</source>
        <translation>应为{wanted}，实际为 {found}</translation>
    </message>
    <message>
        <source>fontFamily, fontSize and fontWeight</source>
        <translation> fontFamily、fontSize 和 fontWeight</translation>
    </message>
    <message>
        <source>format {version}</source>
        <translation>格式 {version}</translation>
    </message>
    <message>
        <source>format {version}, last upgraded by {release}</source>
        <translation>格式 {version}，最近由 {release} 升级</translation>
    </message>
    <message>
        <source>hours, 0 to 876000</source>
        <translation>0 到 876000 的小时数</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>内容不完整</translation>
    </message>
    <message>
        <source>it holds no board</source>
        <translation>其中没有看板</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>it must be an object in braces</source>
        <translation>它必须是用花括号括起的对象</translation>
    </message>
    <message>
        <source>its JSON is nested too deeply, or holds a number that is too long</source>
        <translation>JSON 嵌套过深，或含有过长的数字</translation>
    </message>
    <message>
        <source>its aliases go round in a circle: {names}</source>
        <translation>存在循环引用：{names}</translation>
    </message>
    <message>
        <source>its baseStatus must be one of {bases}</source>
        <translation>其 baseStatus 必须是以下之一：{bases}</translation>
    </message>
    <message>
        <source>its color must be #rrggbb</source>
        <translation>其 color 必须写成 #rrggbb</translation>
    </message>
    <message>
        <source>its file was away for a moment</source>
        <translation>其文件曾短暂不在原处</translation>
    </message>
    <message>
        <source>its id must be letters, digits and underscores</source>
        <translation>其 id 只能包含字母、数字和下划线</translation>
    </message>
    <message>
        <source>its label or description is too long</source>
        <translation>其名称或说明过长</translation>
    </message>
    <message>
        <source>its references go round in a circle</source>
        <translation>存在循环引用</translation>
    </message>
    <message>
        <source>its variables go round in a circle, or it is too long to be a colour</source>
        <translation>变量存在循环引用，或内容过长，不是颜色</translation>
    </message>
    <message>
        <source>larger than 1 MiB</source>
        <translation>超过 1 MiB</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>look for a comma or a missing value before this bracket</source>
        <translation>请检查此括号前是否多了逗号或缺少值</translation>
    </message>
    <message>
        <source>minutes above 0, up to a year</source>
        <translation>大于 0 的分钟数，最长一年</translation>
    </message>
    <message>
        <source>needs a $type, one of {names}</source>
        <translation>需要 $type，可选：{names}</translation>
    </message>
    <message>
        <source>needs a {wanted}, but {{{name}}} is a {found}</source>
        <translation>需要 {wanted} 类型，但 {{{name}}} 是 {found} 类型</translation>
    </message>
    <message>
        <source>nested too deeply</source>
        <translation>嵌套过深</translation>
    </message>
    <message>
        <source>no token has this name</source>
        <translation>没有此名称的变量</translation>
    </message>
    <message>
        <source>not JSON at line {line}, column {column}: {error}</source>
        <translation>第 {line} 行第 {column} 列的 JSON 有误：{error}</translation>
    </message>
    <message>
        <source>not UTF-8 text; save it as UTF-8</source>
        <translation>不是 UTF-8 文本，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>other work</source>
        <translation>其他工作</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>seconds, 1 to 3600</source>
        <translation>1 到 3600 的秒数</translation>
    </message>
    <message>
        <source>sets none of the colours of a DSH skin, such as {prefix}bg-base</source>
        <translation>没有设置任何 DSH 皮肤颜色，如 {prefix}bg-base</translation>
    </message>
    <message>
        <source>system, dark, light, high-contrast, or the name of a file in themes/</source>
        <translation>system、dark、light、high-contrast，或 themes/ 中的文件名</translation>
    </message>
    <message>
        <source>system, en or zh_CN</source>
        <translation>system、en 或 zh_CN</translation>
    </message>
    <message>
        <source>take out the ``` lines</source>
        <translation>请删除 ``` 所在的行</translation>
    </message>
    <message>
        <source>task {number}</source>
        <translation>第 {number} 个任务</translation>
    </message>
    <message>
        <source>the board has no such token, and the file sets none such as {name}</source>
        <translation>看板没有此变量，文件中也没有设置 {name} 之类的有效变量</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>the file ends too soon</source>
        <translation>文件不完整</translation>
    </message>
    <message>
        <source>the file expands to more than {most} values</source>
        <translation>文件展开后超过 {most} 个值</translation>
    </message>
    <message>
        <source>the notification service did not answer</source>
        <translation>通知服务没有响应</translation>
    </message>
    <message>
        <source>the notification service failed: {error}</source>
        <translation>通知服务出错：{error}</translation>
    </message>
    <message>
        <source>the notification service refused it</source>
        <translation>通知服务拒绝了请求</translation>
    </message>
    <message>
        <source>the shares of color-mix() must add up to more than 0%</source>
        <translation>color-mix() 的比例之和必须大于 0%</translation>
    </message>
    <message>
        <source>there is no such theme in {path}</source>
        <translation>{path} 中没有此主题</translation>
    </message>
    <message>
        <source>there is no token {{{name}}}</source>
        <translation>没有名为 {{{name}}} 的变量</translation>
    </message>
    <message>
        <source>this Python has SQLite {version}, and the board needs {oldest} or newer, with FTS5 and JSON. Use Desktop Board&apos;s installer, or a Python from uv</source>
        <translation>此 Python 所带的 SQLite 是 {version}，而看板需要 {oldest} 或更新的版本，并带有 FTS5 和 JSON。请使用 Desktop Board 的安装程序，或 uv 提供的 Python</translation>
    </message>
    <message>
        <source>three components</source>
        <translation>三个分量</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>{count} files have changed. Only the first {shown} are shown.</source>
        <translation>共有 {count} 个文件改动，只显示前 {shown} 个。</translation>
    </message>
    <message>
        <source>{date} could have the day or the month first.</source>
        <translation>{date} 可能是日在前，也可能是月在前。</translation>
    </message>
    <message>
        <source>{field}: “{value}” cannot be used, and is noted in its description.</source>
        <translation>{field}：“{value}”无法使用，已记入描述。</translation>
    </message>
    <message>
        <source>{field}: “{value}” is not understood, so only you see it.</source>
        <translation>{field}：无法理解“{value}”，因此仅你可见。</translation>
    </message>
    <message>
        <source>{folder} is not a folder that you can write to, so {path} cannot change.</source>
        <translation>{folder} 不是可写入的文件夹，因此无法修改 {path}。</translation>
    </message>
    <message>
        <source>{key} in {path} must be {shape}. Fix it first.</source>
        <translation>{path} 中的 {key} 必须是{shape}，请先修复。</translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translation>{names} 及另外 {count} 项</translation>
    </message>
    <message>
        <source>{name} does not exist</source>
        <translation>{name} 不存在</translation>
    </message>
    <message>
        <source>{name} is both given and cleared. Do one or the other.</source>
        <translation>不能同时设置和清除 {name}，请选择其一。</translation>
    </message>
    <message>
        <source>{name} is not set in this file</source>
        <translation>此文件中没有设置 {name}</translation>
    </message>
    <message>
        <source>{number} is outside {least} to {most}</source>
        <translation>{number} 不在 {least} 到 {most} 的范围内</translation>
    </message>
    <message>
        <source>{path} already has another MCP server named {name}. Rename it and try again.</source>
        <translation>{path} 中已有另一个名为 {name} 的 MCP 服务器。请将其重命名后重试。</translation>
    </message>
    <message>
        <source>{path} cannot be changed safely: {error}. Edit it by hand: `desktop-board connect --print` shows the entry.</source>
        <translation>无法安全地修改 {path}：{error}。请手动编辑，运行 `desktop-board connect --print` 可查看配置。</translation>
    </message>
    <message>
        <source>{path} cannot be opened: {error}.</source>
        <translation>无法打开 {path}：{error}。</translation>
    </message>
    <message>
        <source>{path} cannot be read ({error}). Fix or remove it first.</source>
        <translation>无法读取 {path}（{error}）。请先修复或删除该文件。</translation>
    </message>
    <message>
        <source>{path} cannot be read as UTF-8 TOML: {error}</source>
        <translation>无法按 UTF-8 编码的 TOML 读取 {path}：{error}</translation>
    </message>
    <message>
        <source>{path} cannot be read: {error}.</source>
        <translation>无法读取 {path}：{error}。</translation>
    </message>
    <message>
        <source>{path} cannot be written: {error}.</source>
        <translation>无法写入 {path}：{error}。</translation>
    </message>
    <message>
        <source>{path} could not be upgraded ({error}), and is as it was.</source>
        <translation>无法升级 {path}（{error}），文件保持原样。</translation>
    </message>
    <message>
        <source>{path} holds no list named &quot;tasks&quot;.</source>
        <translation>{path} 中没有名为 &quot;tasks&quot; 的列表。</translation>
    </message>
    <message>
        <source>{path} holds no tasks that the board recognises. Name a file in it.</source>
        <translation>{path} 中没有看板能识别的任务。请选择其中的一个文件。</translation>
    </message>
    <message>
        <source>{path} holds several lists of tasks. Name one: {names}.</source>
        <translation>{path} 中有多份任务清单。请选择一份：{names}。</translation>
    </message>
    <message>
        <source>{path} is a link to {target}, which is missing. Put that file back, or connect its disk.</source>
        <translation>{path} 是指向 {target} 的链接，但目标不存在。请放回该文件，或连接其所在的磁盘。</translation>
    </message>
    <message>
        <source>{path} is broken JSON: {error}.</source>
        <translation>{path} 的 JSON 格式有误：{error}。</translation>
    </message>
    <message>
        <source>{path} is damaged ({error}). It was left untouched. {advice}</source>
        <translation>{path} 已损坏（{error}）。文件未被改动。{advice}</translation>
    </message>
    <message>
        <source>{path} is from a newer release of Desktop Board ({format}) than this one, {version}. It was left untouched. Upgrade to open it.</source>
        <translation>{path} 来自更新版本的 Desktop Board（{format}），当前版本为 {version}。文件未被改动。请升级后再打开。</translation>
    </message>
    <message>
        <source>{path} is missing, but its log {path}-wal is there. Put the file back, or move the log somewhere else to start with an empty board.</source>
        <translation>找不到 {path}，但其日志 {path}-wal 仍在。请放回该文件；如需从空白看板开始，请将日志移到别处。</translation>
    </message>
    <message>
        <source>{path} is missing. {advice} To start with an empty board instead, move {folder} somewhere else.</source>
        <translation>找不到 {path}。{advice}如需改为从空白看板开始，请将 {folder} 移到别处。</translation>
    </message>
    <message>
        <source>{path} is no longer among the changes. Remove your comment there, or say it in the text.</source>
        <translation>{path} 已不在改动之中。请删除那里的评论，或写在说明里。</translation>
    </message>
    <message>
        <source>{path} is not UTF-8 text. Save it as UTF-8 and try again.</source>
        <translation>{path} 不是 UTF-8 文本。请另存为 UTF-8 后重试。</translation>
    </message>
    <message>
        <source>{path} is not the board&apos;s plugin. Rename it and try again.</source>
        <translation>{path} 不是看板的插件。请将其改名后重试。</translation>
    </message>
    <message>
        <source>{path} is not valid {kind}: {error}. Fix it and try again.</source>
        <translation>{path} 不是有效的 {kind}：{error}。请修复后重试。</translation>
    </message>
    <message>
        <source>{path} is not {encoding} text.</source>
        <translation>{path} 不是 {encoding} 文本。</translation>
    </message>
    <message>
        <source>{path} is read-only. Make it writable and try again.</source>
        <translation>{path} 是只读文件。请将其设为可写后重试。</translation>
    </message>
    <message>
        <source>{path} no longer has a line {line}. Move or remove your comment there.</source>
        <translation>{path} 已没有第 {line} 行。请移动或删除那里的评论。</translation>
    </message>
    <message>
        <source>{path} was changed by another program just now. Try again.</source>
        <translation>{path} 刚刚被其他程序修改。请重试。</translation>
    </message>
    <message>
        <source>{path} was moved without its log {path}-wal. It has the latest changes, so move it to {target}-wal.</source>
        <translation>{path} 被移动时未带上其日志 {path}-wal。日志中有最新的更改，请将其移到 {target}-wal。</translation>
    </message>
    <message>
        <source>{path} was moved, deleted or replaced while the board ran, so it takes no more changes.</source>
        <translation>看板运行期间 {path} 被移动、删除或替换，因此不再接受更改。</translation>
    </message>
    <message>
        <source>{path}, line {line}: its front matter is not valid YAML. Correct it there.</source>
        <translation>{path} 第 {line} 行：文件开头的元数据不是有效的 YAML。请在该文件中改正。</translation>
    </message>
    <message>
        <source>{path}: front matter may have {size} KiB and {levels} levels, and no YAML aliases.</source>
        <translation>{path}：文件开头的元数据最多 {size} KiB、{levels} 层，且不能含有 YAML 别名。</translation>
    </message>
    <message>
        <source>{path}: there is no setting {key}. The settings are: {keys}.</source>
        <translation>{path}：没有名为 {key} 的设置项。可用的设置项：{keys}。</translation>
    </message>
    <message>
        <source>{place}: {key} cannot be {value}. It must be {valid}.</source>
        <translation>{place}：{key} 不能设为 {value}。有效值：{valid}。</translation>
    </message>
    <message>
        <source>{prefix}{name} (which overrides {path})</source>
        <translation>{prefix}{name}（它覆盖了 {path}）</translation>
    </message>
    <message>
        <source>{what} No copy could be saved. Put the file back before you quit.</source>
        <translation>{what}未能保存副本。请在退出前将文件放回原处。</translation>
    </message>
    <message>
        <source>{what} Nothing was changed. {advice}</source>
        <translation>{what}未做任何更改。{advice}</translation>
    </message>
    <message>
        <source>{what} {advice}</source>
        <translation>{what}{advice}</translation>
    </message>
    <message>
        <source>{what} {saved} is saved in {path}. Quit the board, and give that file to `desktop-board restore` to go on from it.</source>
        <translation>{what}{saved}已保存到 {path}。请退出看板，再用 `desktop-board restore` 恢复该文件以继续使用。</translation>
    </message>
    <message>
        <source>{why}</source>
        <translation>{why}</translation>
    </message>
    <message>
        <source>{why} Try 17:00, +2h or tomorrow 9am.</source>
        <translation>{why}试试 17:00、2小时后、明天上午9点。</translation>
    </message>
    <message>
        <source>{why} Try every monday or every 3 days.</source>
        <translation>{why}试试“每周一”或“每3天”。</translation>
    </message>
    <message>
        <source>{why} Try today, friday or March 5.</source>
        <translation>{why}试试“今天”“周五”或“3月5日”。</translation>
    </message>
    <message>
        <source>“{start}” is cut to {most} characters. A comment has all of it.</source>
        <translation>“{start}”已截短为 {most} 个字符，完整内容在评论中。</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
</context>
<context>
    <name>NeedsReviewRow</name>
    <message>
        <source>As its project says</source>
        <translation>跟随项目设置</translation>
    </message>
    <message>
        <source>Needs your review</source>
        <translation>需要你审阅</translation>
    </message>
</context>
<context>
    <name>NeedsYouPanel</name>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>Dismiss reminders</source>
        <translation>忽略全部提醒</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>待你处理</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>暂无待处理事项</translation>
    </message>
    <message>
        <source>Questions from agents, stalled work and reminders wait here until you deal with them.</source>
        <translation>智能体的提问、停滞的任务和提醒会留在这里，等你处理。</translation>
    </message>
</context>
<context>
    <name>NewTaskRevealer</name>
    <message>
        <source>Added {task} far down in {column}.</source>
        <translation>已将 {task}添加到“{column}”的靠后位置。</translation>
    </message>
    <message>
        <source>Added {task} to {column}. Its place is folded away.</source>
        <translation>已将 {task}添加到“{column}”。它所在的位置已折叠。</translation>
    </message>
    <message>
        <source>Added {task} to {column}. This view does not list it.</source>
        <translation>已将 {task}添加到“{column}”。此视图不显示它。</translation>
    </message>
    <message>
        <source>Added {task}. The search or a filter hides it.</source>
        <translation>已添加 {task}。它被搜索或筛选隐藏了。</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>NoMatch</name>
    <message>
        <source>No task matches</source>
        <translation>没有匹配的任务</translation>
    </message>
    <message>
        <source>Search the archive</source>
        <translation>搜索归档</translation>
    </message>
    <message>
        <source>Show all tasks</source>
        <translation>显示全部任务</translation>
    </message>
    <message>
        <source>Try other words, or look in the archive.</source>
        <translation>换个关键词试试，或到归档中查找。</translation>
    </message>
</context>
<context>
    <name>NoticeCard</name>
    <message>
        <source>Another time…</source>
        <translation>其他时间…</translation>
    </message>
    <message>
        <source>Back to To do</source>
        <translation>退回待办</translation>
    </message>
    <message>
        <source>Dismiss (Delete)</source>
        <translation>忽略 (Delete)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Enter snoozes until {time}</source>
        <translation>按 Enter 推迟到 {time}</translation>
    </message>
    <message>
        <source>In an hour</source>
        <translation>1 小时后</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Tomorrow morning</source>
        <translation>明天上午</translation>
    </message>
    <message>
        <source>Until… friday 5pm, +2h</source>
        <translation>推迟到… 如 周五下午5点、2小时后</translation>
    </message>
    <message>
        <source>Write an answer…</source>
        <translation>输入回答…</translation>
    </message>
    <message>
        <source>Your answer arrives at the agent&apos;s next turn.</source>
        <translation>智能体会在下一轮收到你的回答。</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message numerus="yes">
        <source>%n need you</source>
        <translation>
            <numerusform>%n 项待你处理</numerusform>
        </translation>
    </message>
    <message>
        <source>Agents keep abandoning this task</source>
        <translation>此任务多次被智能体中途放弃</translation>
    </message>
    <message>
        <source>An agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Cancel this task</source>
        <translation>取消此任务</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Go ahead anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Late reminder · was due {time}</source>
        <translation>错过的提醒 · 原定 {time}</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>暂无待处理事项</translation>
    </message>
    <message>
        <source>Reminder · due {count} times</source>
        <translation>提醒 · 已到期 {count} 次</translation>
    </message>
    <message>
        <source>Reminder · {time}</source>
        <translation>提醒 · {time}</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Snooze 10 min</source>
        <translation>推迟 10 分钟</translation>
    </message>
    <message>
        <source>Waits for a task that will not be done</source>
        <translation>在等待一个不会完成的任务</translation>
    </message>
    <message>
        <source>You no longer hold this task</source>
        <translation>你已不再负责此任务</translation>
    </message>
    <message>
        <source>Your reminder will not ring.</source>
        <translation>你的提醒不会再响。</translation>
    </message>
    <message>
        <source>{name} answered</source>
        <translation>{name} 已回答</translation>
    </message>
    <message>
        <source>{name} asks</source>
        <translation>{name} 向你提问</translation>
    </message>
    <message>
        <source>{name} commented</source>
        <translation>{name} 发表了评论</translation>
    </message>
    <message>
        <source>{name} finished it</source>
        <translation>{name} 已完成此任务</translation>
    </message>
    <message>
        <source>{name} handed it in</source>
        <translation>{name} 提交了审阅</translation>
    </message>
    <message>
        <source>{name} is blocked</source>
        <translation>{name} 受阻</translation>
    </message>
    <message>
        <source>{name} is idle</source>
        <translation>{name} 已空闲</translation>
    </message>
    <message>
        <source>{name} is waiting for you</source>
        <translation>{name} 正在等你回复</translation>
    </message>
    <message>
        <source>{name} is waiting in its terminal</source>
        <translation>{name} 正在终端等你</translation>
    </message>
    <message>
        <source>{name} needs a prompt in its terminal</source>
        <translation>{name} 需要你在终端发条消息</translation>
    </message>
    <message>
        <source>{name} stopped with an error</source>
        <translation>{name} 因出错而停止</translation>
    </message>
</context>
<context>
    <name>OfferRow</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Tab takes this</source>
        <translation>按 Tab 采用此项</translation>
    </message>
</context>
<context>
    <name>Palette</name>
    <message>
        <source>Find a task or action</source>
        <translation>查找任务或操作</translation>
    </message>
    <message>
        <source>No task or action matches</source>
        <translation>没有匹配的任务或操作</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>{count} selected</source>
        <translation>已选 {count} 个</translation>
    </message>
</context>
<context>
    <name>ParentRow</name>
    <message>
        <source>Choose a task</source>
        <translation>选择任务</translation>
    </message>
    <message>
        <source>Choose another task, or untick this one</source>
        <translation>选择其他任务，或取消勾选当前任务</translation>
    </message>
</context>
<context>
    <name>Pasting</name>
    <message>
        <source>Images are not kept. Save it as a file, and paste the file&apos;s path.</source>
        <translation>看板不保存图片。请把它存为文件，再粘贴文件的路径。</translation>
    </message>
</context>
<context>
    <name>Planning</name>
    <message>
        <source>Cancelled {task}. Its series ends.</source>
        <translation>已取消 {task}，此后不再重复。</translation>
    </message>
    <message>
        <source>Completed {task}. It comes back on {day}.</source>
        <translation>已完成 {task}。下一次在 {day}。</translation>
    </message>
    <message>
        <source>Completed {task}. It comes back {day}.</source>
        <translation>已完成 {task}。下一次在{day}。</translation>
    </message>
    <message>
        <source>Completed {task}. Its repeating reminder stops.</source>
        <translation>已完成 {task}。它的重复提醒就此停止。</translation>
    </message>
    <message>
        <source>Completed {task}. That was its last round.</source>
        <translation>已完成 {task}。这是最后一次。</translation>
    </message>
    <message>
        <source>Planned {task} for {day}</source>
        <translation>已将 {task}安排在{day}</translation>
    </message>
    <message>
        <source>Planned {task} for {day}, which is after its deadline.</source>
        <translation>已将 {task}安排在{day}，晚于它的截止日期。</translation>
    </message>
    <message>
        <source>Planned {task} for {day}. It stays in Today until its reminder has rung.</source>
        <translation>已将 {task}安排在{day}。提醒响起之前，它仍留在“今天”。</translation>
    </message>
    <message>
        <source>Planned {task} for {day}. Its deadline keeps it in Today.</source>
        <translation>已将 {task}安排在{day}。截止日期已到，它仍留在“今天”。</translation>
    </message>
</context>
<context>
    <name>Priority</name>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
</context>
<context>
    <name>ProjectButton</name>
    <message>
        <source>All projects</source>
        <translation>全部项目</translation>
    </message>
    <message>
        <source>Choose a project to change it here</source>
        <translation>选择一个项目后可在此更改</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Needs your review</source>
        <translation>需要你审阅</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>个人项目</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Rename or merge…</source>
        <translation>重命名或合并…</translation>
    </message>
    <message>
        <source>Write +name in a new task to start a project</source>
        <translation>新建任务时输入 +名称 即可创建项目</translation>
    </message>
</context>
<context>
    <name>ProjectChoice</name>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>Name of the project</source>
        <translation>项目名称</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新项目</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
</context>
<context>
    <name>ProjectRow</name>
    <message>
        <source>No project</source>
        <translation>无项目</translation>
    </message>
</context>
<context>
    <name>QuestionBox</name>
    <message>
        <source>Or write an answer…</source>
        <translation>或输入其他回答…</translation>
    </message>
    <message>
        <source>This question has closed. What you write goes in as a comment.</source>
        <translation>此问题已关闭，你输入的内容将作为评论发出。</translation>
    </message>
    <message>
        <source>Write an answer…</source>
        <translation>输入回答…</translation>
    </message>
    <message>
        <source>Your answer arrives at the agent&apos;s next turn.</source>
        <translation>智能体会在下一轮收到你的回答。</translation>
    </message>
    <message>
        <source>asked {ago}</source>
        <translation>{ago}提问</translation>
    </message>
</context>
<context>
    <name>QuickAddForm</name>
    <message>
        <source>Add {count} tasks, one for each line</source>
        <translation>每行一个，添加 {count} 个任务</translation>
    </message>
    <message>
        <source>Agents may take this</source>
        <translation>智能体可接手</translation>
    </message>
    <message>
        <source>Enter adds</source>
        <translation>Enter 添加</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>Esc 关闭</translation>
    </message>
    <message>
        <source>Give the task a title.</source>
        <translation>请输入任务标题。</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Only you</source>
        <translation>仅自己可见</translation>
    </message>
    <message>
        <source>Switch between you alone and agents too</source>
        <translation>切换“仅自己可见”和“智能体可接手”</translation>
    </message>
    <message>
        <source>Tab takes it</source>
        <translation>Tab 采用</translation>
    </message>
    <message>
        <source>What needs doing?</source>
        <translation>要做什么？</translation>
    </message>
    <message>
        <source>Which do you mean?</source>
        <translation>你指的是哪一个？</translation>
    </message>
    <message>
        <source>↑↓ choose</source>
        <translation>↑↓ 选择</translation>
    </message>
</context>
<context>
    <name>QuickPosts</name>
    <message numerus="yes">
        <source>Added %n tasks</source>
        <translation>
            <numerusform>已添加 %n 个任务</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QuietHoursRow</name>
    <message>
        <source>Quiet from</source>
        <translation>免打扰开始时间</translation>
    </message>
    <message>
        <source>Quiet until</source>
        <translation>免打扰结束时间</translation>
    </message>
    <message>
        <source>Use the 24-hour clock, such as 22:00 and 07:00.</source>
        <translation>请使用 24 小时制，如 22:00 和 07:00。</translation>
    </message>
</context>
<context>
    <name>ReminderEditor</name>
    <message>
        <source>17:00, +2h, friday 9am…</source>
        <translation>17:00、2小时后、周五上午9点…</translation>
    </message>
    <message>
        <source>An agent set this reminder. If you set it again, it rings only for you.</source>
        <translation>此提醒由智能体设置。重新设置后将只提醒你。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Every … minutes</source>
        <translation>每隔几分钟…</translation>
    </message>
    <message>
        <source>In an hour</source>
        <translation>1 小时后</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>下周一</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>不重复</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Repeat by a whole number of minutes, from 1 up to a year.</source>
        <translation>重复间隔应为整数分钟，最短 1 分钟，最长一年。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>推迟</translation>
    </message>
    <message>
        <source>Then {times}</source>
        <translation>之后：{times}</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>Type a time, or pick one.</source>
        <translation>输入或选择一个时间。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Which do you mean?</source>
        <translation>你指的是哪个时间？</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>{day}, {time}</source>
        <translation>{day} {time}</translation>
    </message>
</context>
<context>
    <name>ReminderRow</name>
    <message>
        <source>For 10 minutes</source>
        <translation>推迟 10 分钟</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>推迟 1 小时</translation>
    </message>
    <message>
        <source>Rang {ago}</source>
        <translation>{ago}已提醒</translation>
    </message>
    <message>
        <source>Set a reminder</source>
        <translation>设置提醒</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>推迟</translation>
    </message>
    <message>
        <source>Snoozed to {time}</source>
        <translation>已推迟到 {time}</translation>
    </message>
    <message>
        <source>Until tomorrow</source>
        <translation>推迟到明天</translation>
    </message>
    <message>
        <source>Until…</source>
        <translation>推迟到…</translation>
    </message>
</context>
<context>
    <name>RemovalFlyout</name>
    <message>
        <source>Its archived cards go there too.</source>
        <translation>已归档的卡片也会一并移过去。</translation>
    </message>
    <message>
        <source>Move and remove</source>
        <translation>移动卡片并移除此列</translation>
    </message>
    <message>
        <source>Some of its cards are held. Choose a column that counts as the same.</source>
        <translation>部分卡片已被接手，请选择视为同一状态的列。</translation>
    </message>
    <message>
        <source>Where do the cards in {name} go?</source>
        <translation>将“{name}”中的卡片移到哪一列？</translation>
    </message>
</context>
<context>
    <name>RenameFlyout</name>
    <message>
        <source>Its tasks and folders move into {name}.</source>
        <translation>其任务和文件夹将并入 {name}。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Type another project&apos;s name to merge the two.</source>
        <translation>输入另一个项目的名称即可合并两者。</translation>
    </message>
</context>
<context>
    <name>RepeatEditor</name>
    <message>
        <source>Starts on {day}</source>
        <translation>从 {day} 开始</translation>
    </message>
    <message>
        <source>every friday, every 3 days after done…</source>
        <translation>每周五、完成后每3天…</translation>
    </message>
</context>
<context>
    <name>RepeatRow</name>
    <message>
        <source>Does not repeat</source>
        <translation>不重复</translation>
    </message>
</context>
<context>
    <name>Repeats</name>
    <message>
        <source>, </source>
        <comment>between days in a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Every week</source>
        <translation>每周</translation>
    </message>
    <message>
        <source>Every weekday</source>
        <translation>周一至周五</translation>
    </message>
    <message>
        <source>Every year</source>
        <translation>每年</translation>
    </message>
    <message>
        <source>Every {0} days</source>
        <translation>每 {0} 天</translation>
    </message>
    <message>
        <source>Every {0} months</source>
        <translation>每 {0} 个月</translation>
    </message>
    <message>
        <source>Every {0} weeks</source>
        <translation>每 {0} 周</translation>
    </message>
    <message>
        <source>Every {0} years</source>
        <translation>每 {0} 年</translation>
    </message>
    <message>
        <source>Every {weekdays}</source>
        <translation>每{weekdays}</translation>
    </message>
    <message>
        <source>d MMMM</source>
        <comment>a QDate format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>day {0}</source>
        <translation>{0} 日</translation>
    </message>
    <message>
        <source>the fifth {weekday}</source>
        <translation>第五个{weekday}</translation>
    </message>
    <message>
        <source>the first {weekday}</source>
        <translation>第一个{weekday}</translation>
    </message>
    <message>
        <source>the fourth {weekday}</source>
        <translation>第四个{weekday}</translation>
    </message>
    <message>
        <source>the last day</source>
        <translation>最后一天</translation>
    </message>
    <message>
        <source>the last {weekday}</source>
        <translation>最后一个{weekday}</translation>
    </message>
    <message>
        <source>the second {weekday}</source>
        <translation>第二个{weekday}</translation>
    </message>
    <message>
        <source>the third {weekday}</source>
        <translation>第三个{weekday}</translation>
    </message>
    <message>
        <source>weekday</source>
        <comment>Monday to Friday</comment>
        <translation>工作日</translation>
    </message>
    <message>
        <source>{days} of {month}</source>
        <translation>{month}的{days}</translation>
    </message>
    <message>
        <source>{every} on {days}</source>
        <translation>{every}的{days}</translation>
    </message>
    <message>
        <source>{rule} after done</source>
        <translation>完成后{rule}</translation>
    </message>
    <message>
        <source>{rule}, until {day}</source>
        <translation>{rule}，到 {day}为止</translation>
    </message>
    <message>
        <source>{rule}, {count} in all</source>
        <translation>{rule}，共 {count} 次</translation>
    </message>
</context>
<context>
    <name>ReplyBox</name>
    <message>
        <source>Reply to {name}</source>
        <translation>回复 {name}</translation>
    </message>
    <message>
        <source>Reply…</source>
        <translation>回复…</translation>
    </message>
    <message>
        <source>Write an answer…</source>
        <translation>输入回答…</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>Adding {done} of {total}…</source>
        <translation>正在添加 {done} / {total}…</translation>
    </message>
    <message>
        <source>Agents too: {count}</source>
        <translation>智能体也可见：{count}</translation>
    </message>
    <message>
        <source>Already on the board: {count}</source>
        <translation>看板中已有：{count}</translation>
    </message>
    <message>
        <source>And {count} more</source>
        <translation>另有 {count} 项</translation>
    </message>
    <message>
        <source>Checking {done} of {total}…</source>
        <translation>正在检查 {done} / {total}…</translation>
    </message>
    <message>
        <source>Corrected: {count}</source>
        <translation>已修正：{count}</translation>
    </message>
    <message>
        <source>Deleted here: {count}</source>
        <translation>已在此处删除：{count}</translation>
    </message>
    <message>
        <source>Deleted in the file: {count}</source>
        <translation>文件中已删除：{count}</translation>
    </message>
    <message>
        <source>Format: {name}</source>
        <translation>格式：{name}</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln tasks?</source>
        <translation>
            <numerusform>导入 %Ln 个任务？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln tasks</source>
        <translation>
            <numerusform>已导入 %Ln 个任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>New columns: {names}</source>
        <translation>新增的列：{names}</translation>
    </message>
    <message>
        <source>Noted in the descriptions</source>
        <translation>已记入描述</translation>
    </message>
    <message>
        <source>Nothing new to import</source>
        <translation>没有可导入的新内容</translation>
    </message>
    <message>
        <source>Only you: {count}</source>
        <translation>仅自己可见：{count}</translation>
    </message>
    <message>
        <source>Private in the file: {count}</source>
        <translation>文件中标为私密：{count}</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>To the archive: {count}</source>
        <translation>放入归档：{count}</translation>
    </message>
</context>
<context>
    <name>RequestCard</name>
    <message>
        <source>Allow once</source>
        <translation>允许一次</translation>
    </message>
    <message>
        <source>Answer it in its terminal.</source>
        <translation>请在它的终端中回答。</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Deny…</source>
        <translation>拒绝…</translation>
    </message>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Why not? Optional. Enter denies</source>
        <translation>拒绝理由（可选），按 Enter 拒绝</translation>
    </message>
</context>
<context>
    <name>RequestSlot</name>
    <message>
        <source>Next request</source>
        <translation>下一个请求</translation>
    </message>
</context>
<context>
    <name>RequestWindow</name>
    <message>
        <source>An agent&apos;s request</source>
        <translation>智能体的请求</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>Esc closes</source>
        <translation>Esc 关闭</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>还有 {count} 个</translation>
    </message>
    <message>
        <source>{key} allows</source>
        <translation>{key} 允许</translation>
    </message>
    <message>
        <source>{key} denies</source>
        <translation>{key} 拒绝</translation>
    </message>
    <message>
        <source>{key} goes to the terminal</source>
        <translation>{key} 转到终端</translation>
    </message>
    <message>
        <source>{key} picks the first answer</source>
        <translation>{key} 选第一项</translation>
    </message>
</context>
<context>
    <name>Requests</name>
    <message>
        <source>asks</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>has a plan to approve</source>
        <translation>有计划待批准</translation>
    </message>
    <message>
        <source>wants to change a file</source>
        <translation>想修改文件</translation>
    </message>
    <message>
        <source>wants to run a command</source>
        <translation>想运行命令</translation>
    </message>
    <message>
        <source>wants to use {tool}</source>
        <translation>想使用 {tool}</translation>
    </message>
</context>
<context>
    <name>Resume</name>
    <message>
        <source>Copy a command that resumes this conversation</source>
        <translation>复制用于继续这段对话的命令</translation>
    </message>
    <message>
        <source>Copy the folder&apos;s path</source>
        <translation>复制文件夹路径</translation>
    </message>
</context>
<context>
    <name>ReviewActions</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Comment on the line</source>
        <translation>评论此行</translation>
    </message>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>下一处改动</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>下一个文件</translation>
    </message>
    <message>
        <source>Next review</source>
        <translation>下一个审阅</translation>
    </message>
    <message>
        <source>Only since the last round</source>
        <translation>仅看上一轮之后的改动</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>上一处改动</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>上一个文件</translation>
    </message>
    <message>
        <source>Previous review</source>
        <translation>上一个审阅</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>Review what is handed in</source>
        <translation>审阅已提交的任务</translation>
    </message>
    <message>
        <source>Review, or see changes</source>
        <translation>审阅或查看改动</translation>
    </message>
    <message>
        <source>Say what to change</source>
        <translation>说明要改什么</translation>
    </message>
    <message>
        <source>See changes</source>
        <translation>查看改动</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>Send back…</source>
        <translation>退回…</translation>
    </message>
</context>
<context>
    <name>ReviewBox</name>
    <message>
        <source>Handed in for your review.</source>
        <translation>已提交，等你审阅。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审阅</translation>
    </message>
    <message>
        <source>You sent it back.</source>
        <translation>你已将它退回。</translation>
    </message>
</context>
<context>
    <name>ReviewView</name>
    <message>
        <source>Comment on this file</source>
        <translation>评论此文件</translation>
    </message>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>No file has changed.</source>
        <translation>没有文件改动。</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Read the changes again</source>
        <translation>重新读取改动</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>正在读取改动…</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun</comment>
        <translation>审阅</translation>
    </message>
    <message>
        <source>That folder is gone, or is not one to open.</source>
        <translation>该文件夹已不存在，或不宜打开。</translation>
    </message>
</context>
<context>
    <name>RowList</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>SelectionActions</name>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Assignee…</source>
        <translation>负责人…</translation>
    </message>
    <message>
        <source>At most {count} tasks can be selected at a time.</source>
        <translation>一次最多可选择 {count} 个任务。</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>移回看板</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Copy number and title</source>
        <translation>复制编号和标题</translation>
    </message>
    <message>
        <source>Deadline…</source>
        <translation>截止日期…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Mark as done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Move to today</source>
        <translation>移到今天</translation>
    </message>
    <message>
        <source>Move to tomorrow</source>
        <translation>移到明天</translation>
    </message>
    <message>
        <source>Priority…</source>
        <translation>优先级…</translation>
    </message>
    <message>
        <source>Project…</source>
        <translation>项目…</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select or deselect this task</source>
        <translation>选择或取消选择此任务</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>推迟</translation>
    </message>
    <message>
        <source>Status…</source>
        <translation>状态…</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>标签…</translation>
    </message>
    <message>
        <source>Visibility…</source>
        <translation>可见范围…</translation>
    </message>
    <message>
        <source>When…</source>
        <translation>计划日期…</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Clear the selection</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Selected tasks</source>
        <translation>已选任务</translation>
    </message>
    <message>
        <source>{count} selected</source>
        <translation>已选 {count} 个</translation>
    </message>
</context>
<context>
    <name>Sender</name>
    <message>
        <source>Nothing to redo</source>
        <translation>没有可重做的操作</translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation>没有可撤销的操作</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍要开始</translation>
    </message>
    <message numerus="yes">
        <source>Undid the change to %n tasks</source>
        <translation>
            <numerusform>已撤销对 %n 个任务的更改</numerusform>
        </translation>
    </message>
    <message>
        <source>Undid the change to the project</source>
        <translation>已撤销对项目的更改</translation>
    </message>
    <message>
        <source>Undid the change to {task}</source>
        <translation>已撤销对 {task}的更改</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo adding {task}</source>
        <translation>撤销添加 {task}</translation>
    </message>
    <message>
        <source>Undo changing several tasks</source>
        <translation>撤销对多个任务的更改</translation>
    </message>
    <message>
        <source>Undo changing the project</source>
        <translation>撤销对项目的更改</translation>
    </message>
    <message>
        <source>Undo changing {task}</source>
        <translation>撤销更改 {task}</translation>
    </message>
    <message>
        <source>Undone, except for what has changed since: {tasks}</source>
        <translation>已撤销，此后又有变动的除外：{tasks}</translation>
    </message>
</context>
<context>
    <name>SessionCard</name>
    <message>
        <source>Click to read all of it</source>
        <translation>点击查看全文</translation>
    </message>
    <message>
        <source>Give a task</source>
        <translation>分配任务</translation>
    </message>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>Review #{id}</source>
        <translation>审阅 #{id}</translation>
    </message>
    <message>
        <source>See changes</source>
        <translation>查看改动</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>收起</translation>
    </message>
</context>
<context>
    <name>SessionCounts</name>
    <message>
        <source>No agent is connected</source>
        <translation>没有已连接的智能体</translation>
    </message>
</context>
<context>
    <name>SessionHeading</name>
    <message numerus="yes">
        <source>%n subagents</source>
        <translation>
            <numerusform>%n 个子智能体</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished #{id} {title}</source>
        <translation>已完成 #{id} {title}</translation>
    </message>
    <message>
        <source>Holds no task</source>
        <translation>未持有任务</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>还有 {count} 个</translation>
    </message>
</context>
<context>
    <name>SessionMenu</name>
    <message>
        <source>Give it a card</source>
        <translation>为它创建卡片</translation>
    </message>
    <message>
        <source>Open #{id}</source>
        <translation>打开 #{id}</translation>
    </message>
    <message>
        <source>Turn tracking off</source>
        <translation>关闭跟踪</translation>
    </message>
    <message>
        <source>Turn tracking on</source>
        <translation>开启跟踪</translation>
    </message>
</context>
<context>
    <name>SessionState</name>
    <message>
        <source>asks</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>has ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>is blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>is ready for review</source>
        <translation>等待审阅</translation>
    </message>
    <message>
        <source>needs a prompt</source>
        <translation>需要你发条消息</translation>
    </message>
    <message>
        <source>needs your input</source>
        <translation>等你输入</translation>
    </message>
    <message>
        <source>silent</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>turn failed</source>
        <translation>本轮出错</translation>
    </message>
    <message>
        <source>waits for you</source>
        <translation>等你回复</translation>
    </message>
    <message>
        <source>working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>{count} blocked</source>
        <translation>{count} 个受阻</translation>
    </message>
    <message>
        <source>{count} failed</source>
        <translation>{count} 个出错</translation>
    </message>
    <message>
        <source>{count} idle</source>
        <translation>{count} 个空闲</translation>
    </message>
    <message>
        <source>{count} waiting</source>
        <translation>{count} 个在等你</translation>
    </message>
    <message>
        <source>{count} working</source>
        <translation>{count} 个工作中</translation>
    </message>
</context>
<context>
    <name>Sessions</name>
    <message>
        <source>finished #{id}</source>
        <translation>#{id} 已结束</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>看板列</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>ShortcutRow</name>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Opens the bar over whatever program is in front.</source>
        <translation>在任何程序上方打开输入栏。</translation>
    </message>
    <message>
        <source>Shortcut for a new task</source>
        <translation>新建任务的快捷键</translation>
    </message>
    <message>
        <source>This desktop gives programs no shortcuts.</source>
        <translation>此桌面不允许程序设置全局快捷键。</translation>
    </message>
    <message>
        <source>Those keys are taken, or were not allowed. Choose others.</source>
        <translation>该组合键已被占用或未获允许，请另选一个。</translation>
    </message>
    <message>
        <source>You can bind this command in the desktop&apos;s keyboard settings: {command}</source>
        <translation>你可以在桌面的键盘设置中绑定此命令：{command}</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Back (Esc)</source>
        <translation>返回（Esc）</translation>
    </message>
    <message>
        <source>Next review</source>
        <translation>下一个审阅</translation>
    </message>
    <message>
        <source>Only since the last round</source>
        <translation>仅看上一轮之后的改动</translation>
    </message>
    <message>
        <source>Some changes may not be this task&apos;s, since other work went on in its folder.</source>
        <translation>该文件夹中还有其他工作，部分改动可能不属于此任务。</translation>
    </message>
    <message>
        <source>You asked: {text}</source>
        <translation>你提过：{text}</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>第 {number} 轮</translation>
    </message>
</context>
<context>
    <name>StartFailure</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Desktop Board could not start</source>
        <translation>Desktop Board 无法启动</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开数据文件夹</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Being worked on</source>
        <translation>正在处理</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Cannot go on until something changes</source>
        <translation>遇到阻碍，暂时无法继续</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已经做完</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Needs an answer or a decision</source>
        <translation>需要回答或决定</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>尚未开始</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>等你回复</translation>
    </message>
    <message>
        <source>Will not be done</source>
        <translation>不再处理</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} / {total}</translation>
    </message>
</context>
<context>
    <name>SubtaskLine</name>
    <message>
        <source>Mark as done</source>
        <translation>标记为已完成</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Take out of this task</source>
        <translation>移出此任务</translation>
    </message>
    <message>
        <source>after {tasks}</source>
        <translation>等待 {tasks}</translation>
    </message>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
</context>
<context>
    <name>Subtasks</name>
    <message>
        <source>Add a subtask</source>
        <translation>添加子任务</translation>
    </message>
    <message>
        <source>Reordered {task}</source>
        <translation>已调整 {task}的顺序</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Subtasks</source>
        <translation>子任务</translation>
    </message>
    <message>
        <source>{count} more…</source>
        <translation>还有 {count} 项…</translation>
    </message>
    <message>
        <source>{done} of {total}</source>
        <translation>{done} / {total}</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Assignee</source>
        <translation>负责人</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>No project</source>
        <translation>无项目</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Updated</source>
        <translation>更新时间</translation>
    </message>
    <message>
        <source>When</source>
        <translation>计划日期</translation>
    </message>
</context>
<context>
    <name>TagsRow</name>
    <message>
        <source>Add tags</source>
        <translation>添加标签</translation>
    </message>
</context>
<context>
    <name>TakeoverSheet</name>
    <message numerus="yes">
        <source>%n open subtasks</source>
        <translation>
            <numerusform>%n 个未完成的子任务</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Change only the others</source>
        <translation>只更改其余任务</translation>
    </message>
    <message>
        <source>Each agent will be told that it has lost its card.</source>
        <translation>每个智能体都会被告知其卡片已被收回。</translation>
    </message>
    <message>
        <source>Finish #{id} with its subtasks?</source>
        <translation>连同子任务一起结束 #{id}？</translation>
    </message>
    <message>
        <source>Finish all</source>
        <translation>全部结束</translation>
    </message>
    <message>
        <source>Finish these {count} tasks too?</source>
        <translation>这 {count} 个任务也要结束吗？</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>暂不收回</translation>
    </message>
    <message>
        <source>Subtasks still open: {count}. They end the same way, and any agent at work is told.</source>
        <translation>还有 {count} 个子任务未完成。它们会以同样的方式结束，正在处理的智能体会收到通知。</translation>
    </message>
    <message>
        <source>Take #{id} from {name}?</source>
        <translation>从 {name} 收回 #{id}？</translation>
    </message>
    <message>
        <source>Take it</source>
        <translation>收回</translation>
    </message>
    <message>
        <source>Take them</source>
        <translation>全部收回</translation>
    </message>
    <message>
        <source>Take {count} tasks from their agents?</source>
        <translation>要从智能体手中收回 {count} 个任务吗？</translation>
    </message>
    <message>
        <source>The agent is still at work on it, and will be told that it has lost the card.</source>
        <translation>智能体仍在处理此任务，收回后看板会告知它。</translation>
    </message>
    <message>
        <source>Their open subtasks end the same way, and any agent at work is told.</source>
        <translation>它们未完成的子任务会以同样方式结束，正在处理的智能体会收到通知。</translation>
    </message>
    <message>
        <source>a script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>and {count} more</source>
        <translation>还有 {count} 个</translation>
    </message>
</context>
<context>
    <name>TaskDetailPage</name>
    <message>
        <source>Add a comment…</source>
        <translation>添加评论…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
</context>
<context>
    <name>TaskLinks</name>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>{count} more…</source>
        <translation>还有 {count} 项…</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>Copy folder</source>
        <translation>复制文件夹路径</translation>
    </message>
    <message>
        <source>Copy resume command</source>
        <translation>复制恢复命令</translation>
    </message>
    <message>
        <source>Folder: {folder}</source>
        <translation>文件夹：{folder}</translation>
    </message>
    <message>
        <source>Its pane is selected. Switch to the terminal&apos;s window yourself.</source>
        <translation>已选中它的窗格。请手动切换到终端窗口。</translation>
    </message>
    <message>
        <source>The terminal of {name} was not reached.</source>
        <translation>未能转到 {name} 的终端。</translation>
    </message>
    <message>
        <source>{name} has ended.</source>
        <translation>{name} 已结束。</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>TimeRow</name>
    <message>
        <source>Queued {queued}</source>
        <translation>排队 {queued}</translation>
    </message>
    <message>
        <source>Queued {queued} · worked {worked}</source>
        <translation>排队 {queued} · 处理 {worked}</translation>
    </message>
    <message>
        <source>Worked {worked}</source>
        <translation>处理 {worked}</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Activity</source>
        <translation>动态</translation>
    </message>
</context>
<context>
    <name>Times</name>
    <message>
        <source>Every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>Every month</source>
        <translation>每月</translation>
    </message>
    <message>
        <source>Every week</source>
        <translation>每周</translation>
    </message>
    <message>
        <source>Every weekday</source>
        <translation>周一至周五</translation>
    </message>
    <message>
        <source>Every year</source>
        <translation>每年</translation>
    </message>
    <message>
        <source>Every {0} d</source>
        <translation>每 {0} 天</translation>
    </message>
    <message>
        <source>Every {0} h</source>
        <translation>每 {0} 小时</translation>
    </message>
    <message>
        <source>Every {0} min</source>
        <translation>每 {0} 分钟</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <comment>a QTime format</comment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <comment>a QDate format</comment>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a QDate format</comment>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>{0} ago</source>
        <translation>{0}前</translation>
    </message>
    <message>
        <source>{0} d</source>
        <translation>{0} 天</translation>
    </message>
    <message>
        <source>{0} h</source>
        <translation>{0} 小时</translation>
    </message>
    <message>
        <source>{0} min</source>
        <translation>{0} 分钟</translation>
    </message>
    <message>
        <source>{0} s</source>
        <translation>{0} 秒</translation>
    </message>
    <message>
        <source>{date}, {time}</source>
        <translation>{date} {time}</translation>
    </message>
    <message>
        <source>{day} {time}</source>
        <translation>{day} {time}</translation>
    </message>
</context>
<context>
    <name>ToastWindow</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Notification</source>
        <translation>通知</translation>
    </message>
</context>
<context>
    <name>Toaster</name>
    <message>
        <source>and {count} more</source>
        <translation>另有 {count} 项</translation>
    </message>
    <message>
        <source>{count} things need you</source>
        <translation>{count} 项待你处理</translation>
    </message>
</context>
<context>
    <name>Toasts</name>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>TodayView</name>
    <message>
        <source>Add a task for today</source>
        <translation>添加今天的任务</translation>
    </message>
    <message>
        <source>Done today</source>
        <translation>今天已完成</translation>
    </message>
    <message>
        <source>Move to tomorrow</source>
        <translation>移到明天</translation>
    </message>
    <message>
        <source>Overdue</source>
        <translation>已逾期</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>When…</source>
        <translation>计划日期…</translation>
    </message>
    <message>
        <source>With agents</source>
        <translation>智能体处理中</translation>
    </message>
    <message>
        <source>{count} more…</source>
        <translation>还有 {count} 项…</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More views</source>
        <translation>更多视图</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Settings and more</source>
        <translation>设置及更多</translation>
    </message>
</context>
<context>
    <name>TransferActions</name>
    <message>
        <source>A report, as Markdown…</source>
        <translation>报告 (Markdown)…</translation>
    </message>
    <message>
        <source>A spreadsheet, as CSV…</source>
        <translation>电子表格 (CSV)…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>Backed up to {name}</source>
        <translation>已备份到 {name}</translation>
    </message>
    <message>
        <source>Deadlines, for a calendar…</source>
        <translation>截止日期，用于日历…</translation>
    </message>
    <message>
        <source>Everything, as JSON…</source>
        <translation>全部数据 (JSON)…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>导出看板</translation>
    </message>
    <message>
        <source>Exported to {name}</source>
        <translation>已导出到 {name}</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Import a tool’s or project’s folder</source>
        <translation>导入工具或项目的文件夹</translation>
    </message>
    <message>
        <source>Import tasks</source>
        <translation>导入任务</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Task files</source>
        <translation>任务文件</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Agents: {counts}</source>
        <translation>智能体：{counts}</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Notifications paused</source>
        <translation>通知已暂停</translation>
    </message>
</context>
<context>
    <name>TrayMenu</name>
    <message>
        <source>Go to terminal</source>
        <translation>转到终端</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Pause notifications for an hour</source>
        <translation>暂停通知 1 小时</translation>
    </message>
    <message>
        <source>Pause notifications until tomorrow</source>
        <translation>暂停通知至明天</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Resume notifications (paused until {time})</source>
        <translation>恢复通知（已暂停至 {time}）</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>显示看板</translation>
    </message>
    <message>
        <source>Start the board</source>
        <translation>启动看板</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>{count} more…</source>
        <translation>还有 {count} 项…</translation>
    </message>
</context>
<context>
    <name>Undo</name>
    <message>
        <source>A comment cannot be undone.</source>
        <translation>评论无法撤销。</translation>
    </message>
    <message>
        <source>An answer cannot be undone.</source>
        <translation>回答无法撤销。</translation>
    </message>
    <message>
        <source>Dismissing cannot be undone.</source>
        <translation>忽略通知无法撤销。</translation>
    </message>
    <message>
        <source>Snoozing cannot be undone.</source>
        <translation>推迟提醒无法撤销。</translation>
    </message>
    <message>
        <source>The import cannot be undone.</source>
        <translation>导入无法撤销。</translation>
    </message>
    <message>
        <source>Your last action cannot be undone.</source>
        <translation>你的上一步操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>Unreachable</name>
    <message>
        <source>Start</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>The board is not running</source>
        <translation>看板未运行</translation>
    </message>
    <message>
        <source>Your tasks are safe. Until it runs, agents cannot reach it and no reminder rings.</source>
        <translation>任务不会丢失。看板启动前，智能体无法连接，提醒也不会发出。</translation>
    </message>
</context>
<context>
    <name>UpcomingView</name>
    <message>
        <source>Add a day to a new task, as in “Call the bank ~friday”, or choose When in its panel.</source>
        <translation>新建任务时写上日期，例如“给银行打电话 ~周五”，或在任务面板中选择计划日期。</translation>
    </message>
    <message>
        <source>Add a task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Clear reminder</source>
        <translation>清除提醒</translation>
    </message>
    <message>
        <source>Clear the deadline</source>
        <translation>清除截止日期</translation>
    </message>
    <message>
        <source>Clear the planned day</source>
        <translation>清除计划日期</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Nothing here fits the search and filters above.</source>
        <translation>这里没有符合上方搜索和筛选条件的内容。</translation>
    </message>
    <message>
        <source>Nothing is coming up</source>
        <translation>近期没有安排</translation>
    </message>
    <message>
        <source>Reschedule…</source>
        <translation>改期…</translation>
    </message>
    <message>
        <source>Upcoming</source>
        <translation>日程</translation>
    </message>
</context>
<context>
    <name>UpgradeDialog</name>
    <message>
        <source>Step {step} of {steps}</source>
        <translation>第 {step} 步，共 {steps} 步</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>This version stores tasks in a new way. Your board is backed up first, and stays as it was if you stop now.</source>
        <translation>此版本改用新的方式保存任务。升级前会先备份看板；即使现在停止，看板也会保持原样。</translation>
    </message>
    <message>
        <source>Upgrading your board</source>
        <translation>正在升级看板</translation>
    </message>
</context>
<context>
    <name>VerdictBar</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>It is not handed in. What you write on its lines is kept until it is.</source>
        <translation>此任务尚未提交审阅。你在各行写下的评论会保留到提交之时。</translation>
    </message>
    <message>
        <source>Say what to change, or click a line to comment on it.</source>
        <translation>请说明要改什么，或点击某一行发表评论。</translation>
    </message>
    <message>
        <source>Say what to change…</source>
        <translation>说明要改什么…</translation>
    </message>
    <message>
        <source>Send back</source>
        <translation>退回</translation>
    </message>
    <message numerus="yes">
        <source>Send back with %n comments</source>
        <translation>
            <numerusform>附 %n 条评论退回</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Activity</source>
        <translation>动态</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Upcoming</source>
        <translation>日程</translation>
    </message>
</context>
<context>
    <name>VisibilityRow</name>
    <message>
        <source>Agents may take this</source>
        <translation>智能体可接手</translation>
    </message>
    <message>
        <source>Only you</source>
        <translation>仅自己可见</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Add a task</source>
        <translation>添加任务</translation>
    </message>
    <message>
        <source>Coming from another tool? Drop its export or its folder here.</source>
        <translation>从其他工具迁移？把它的导出文件或文件夹拖到这里。</translation>
    </message>
    <message>
        <source>Connect an agent</source>
        <translation>连接智能体</translation>
    </message>
    <message>
        <source>Copied, with your token. Paste it into a terminal.</source>
        <translation>已复制（含你的令牌），粘贴到终端即可运行。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Finished tasks are in the archive.</source>
        <translation>已结束的任务都在归档中。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Keep your tasks and reminders here. Agents post and take work on the same board, and each card shows when one needs you.</source>
        <translation>在这里记录任务和提醒。智能体也在同一个看板上发布和接手任务，哪张卡片需要你，一眼就能看到。</translation>
    </message>
    <message>
        <source>Or post one from any script</source>
        <translation>也可以用脚本创建任务</translation>
    </message>
    <message>
        <source>The board is clear</source>
        <translation>看板上没有任务了</translation>
    </message>
    <message>
        <source>Welcome to Desktop Board</source>
        <translation>欢迎使用 Desktop Board</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>Close the window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Connect an agent</source>
        <translation>连接智能体</translation>
    </message>
    <message>
        <source>Edit columns</source>
        <translation>编辑列</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>筛选…</translation>
    </message>
    <message>
        <source>Find a task or action</source>
        <translation>查找任务或操作</translation>
    </message>
    <message>
        <source>Go back, or close</source>
        <translation>返回或关闭</translation>
    </message>
    <message>
        <source>Go to {view}</source>
        <translation>转到{view}</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>待你处理</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>新建任务</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Show all tasks</source>
        <translation>显示全部任务</translation>
    </message>
    <message>
        <source>Start the board</source>
        <translation>启动看板</translation>
    </message>
    <message>
        <source>Switch project…</source>
        <translation>切换项目…</translation>
    </message>
    <message>
        <source>The window&apos;s menu</source>
        <translation>窗口菜单</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>Work</name>
    <message>
        <source>PR {number}</source>
        <translation>合并请求 {number}</translation>
    </message>
</context>
</TS>
