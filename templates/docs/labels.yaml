# The fixed words of the doc tables.

# Titles of pages and sections.
rowsPage: { en: Rows and keys, zh: 配置行与配置键 }
hints: { en: "After a failure, the result explains these slips:", zh: 命令失败后，结果会解释以下失误： }
toolsPage: { en: Tools, zh: 工具 }
errorsPage: { en: Error codes, zh: 错误码 }
sandboxPage: { en: Sandbox rules, zh: 沙箱规则 }
cachesPage: { en: Home layer rules, zh: 主目录层规则 }
variablesPage: { en: Variables, zh: 环境变量 }
limitsPage: { en: Limits, zh: 上限与时限 }
doctorPage: { en: Command line, zh: 命令行 }
harnessPage: { en: What the plugin needs of the harness, zh: 插件对 harness 的依赖 }

# Column headings.
version: { en: Version, zh: 版本 }
status: { en: Status, zh: 状态 }
basis: { en: Basis, zh: 依据 }
names: { en: Names, zh: 名称 }
usedFor: { en: Use, zh: 用途 }
source: { en: Upstream file, zh: 上游文件 }
hiddenPaths: { en: Hidden, zh: 隐藏 }
publicPaths: { en: Readable in those folders, zh: 其中仍可读取 }
mixedPaths: { en: Shown without tokens, zh: 去除令牌后显示 }
movingVariable: { en: Variable of a startup file, zh: 启动文件中的变量 }
movedPath: { en: Its value is treated as this path, zh: 其值按此路径处理 }
key: { en: Key, zh: 键 }
type: { en: Type, zh: 类型 }
default: { en: Default, zh: 默认值 }
description: { en: Description, zh: 说明 }
parameter: { en: Parameter, zh: 参数 }
field: { en: Field, zh: 字段 }
code: { en: Code, zh: 错误码 }
message: { en: Message, zh: 消息 }
remedy: { en: Remedy, zh: 解决办法 }
mode: { en: Mode, zh: 模式 }
may: { en: A command may, zh: 命令的权限 }
rule: { en: Rule, zh: 规则 }
rules: { en: Rules, zh: 规则 }
arguments: { en: Bubblewrap's arguments, zh: bubblewrap 参数 }
list: { en: List, zh: 列表 }
paths: { en: Paths, zh: 路径 }
variable: { en: Variable, zh: 变量 }
limit: { en: Limit, zh: 限制项 }
value: { en: Value, zh: 值 }
command: { en: Command, zh: 命令 }
flag: { en: Flag, zh: 参数 }
exitCode: { en: Exit code, zh: 退出码 }
check: { en: Check, zh: 检查项 }
tool: { en: Tool, zh: 工具 }
folder: { en: Folder (the first that is set), zh: 目录（取第一个有值的） }
cachesIn: { en: Caches in it, zh: 其中的缓存 }
appliesTo: { en: Applies to, zh: 适用于 }
madeFor: { en: "If missing, made for", zh: 缺失时为何而创建 }
placeholder: { en: Placeholder, zh: 占位符 }
takenFrom: { en: Taken from, zh: 取自 }

# Phrases.
cachesKey: { en: "Under workspace-write, every hidden folder of the home is written through the workspace's own layer. These tables hold the exceptions. A placeholder is a variable of the login environment, unless the last table has it; pnpmStore is the store that pnpm would choose outside the sandbox.", zh: 在 workspace-write 下，对主目录中所有隐藏目录的写入都会进入工作区自己的层。以下各表列出例外。占位符是登录环境中的变量，除非最后一张表另有说明；pnpmStore 是 pnpm 在沙箱外会选用的存储目录。 }
homeReadOnly: { en: "Read-only, if it exists", zh: 存在时为只读 }
homeReserved: { en: "Read-only, and cannot be made", zh: 只读，且不能创建 }
homeCacheVariables: { en: Variables that name a cache, zh: 其值为缓存目录的变量 }
homeCacheNames: { en: "Names of caches, up to three levels below the home", zh: 主目录下三层以内的缓存名称 }
published: { en: "Not a folder that holds", zh: 不含带有此文件的目录： }
everything: { en: all, zh: 全部 }
nothing: { en: by name only, zh: 仅按名称判断 }
fresh: { en: "Empty in each sandbox:", zh: 在每个沙箱中均为空： }
keep: { en: "Read-only:", zh: 只读： }
never: { en: never made, zh: 从不创建 }
always: { en: any command, zh: 任何命令 }
unset: { en: "The variable, or else", zh: 该变量；未设置时为 }
run: { en: Run, zh: 已运行 }
read: { en: "Read, and run as a stand-in", zh: 仅阅读源码，并以替身运行 }
harnessKey: { en: "† A distro session refuses to work without it. Without any other, only its feature is lost.", zh: † 缺少该项时，发行版会话会拒绝工作。缺少其他项时，只会失去相应功能。 }
required: { en: required, zh: 必填 }
optional: { en: optional, zh: 可选 }
example: { en: "Example:", zh: 示例： }
errors: { en: "Errors:", zh: 相关错误： }
result: { en: "Result:", zh: 结果： }
feature: { en: "Offered only with feature:", zh: 仅在启用此功能时提供： }
reportAs: { en: "Reported as:", zh: 对外报告为： }
replaces: { en: "Replaces the stock row:", zh: 取代内置行： }
inGroup: { en: "In the isolated group:", zh: 所属隔离组： }
windowsOnly: { en: Runs only on Windows., zh: 仅在 Windows 上运行。 }
noKeys: { en: This row has no keys., zh: 此行没有配置键。 }
each: { en: "Repeated for each of:", zh: 对此列表中的每一项重复： }
kind: { en: Kind, zh: 类别 }
patterns: { en: Patterns, zh: 模式 }
secrets:
  en: These secrets are hidden by default, in the Linux home and in the Windows profile.
  zh: 以下机密在 Linux 主目录和 Windows 用户目录中默认隐藏。
denials: { en: "A line of output that matches one of these is checked against the policy, and may then count as a refusal.", zh: 与以下任一模式匹配的输出行会对照策略核实，之后才可能被视为遭到拒绝。 }

# Types, by their names in the spec.
string: { en: string, zh: 字符串 }
boolean: { en: boolean, zh: 布尔值 }
integer: { en: integer, zh: 整数 }
number: { en: number, zh: 数字 }
string-list: { en: list of strings, zh: 字符串列表 }
object-list: { en: list of objects, zh: 对象列表 }
object: { en: object, zh: 对象 }
