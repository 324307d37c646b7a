# What the installer cannot do itself: NSIS cuts a string, and so a long PATH, at 1,024 characters.
param(
    [Parameter(Mandatory)] [ValidateSet('end-processes', 'add-to-path', 'remove-from-path')] [string] $Action,
    [Parameter(Mandatory)] [string] $Folder
)
$ErrorActionPreference = 'Stop'

if ($Action -eq 'end-processes') {
    # Not Get-Process: the installer starts a 32-bit PowerShell, to which a 64-bit process has no path.
    $programs = (Join-Path $Folder 'desktop-board.exe'), (Join-Path $Folder 'desktop-boardw.exe')
    $ids = @(Get-CimInstance Win32_Process | Where-Object { $programs -contains $_.ExecutablePath } |
        ForEach-Object { [int] $_.ProcessId })
    if ($ids) {
        # A window that was told to stop is still saving.
        Wait-Process -Id $ids -Timeout 3 -ErrorAction SilentlyContinue
        Stop-Process -Id $ids -Force -ErrorAction SilentlyContinue
        Wait-Process -Id $ids -Timeout 10 -ErrorAction SilentlyContinue
    }
    exit 0
}

# Through the registry, because [Environment] would expand every %VARIABLE% in the user's PATH for good.
$key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
$before = @($key.GetValue('Path', '', 'DoNotExpandEnvironmentNames') -split ';' | Where-Object { $_ })
$isThere = $before -contains $Folder
if ($Action -eq 'add-to-path' -and -not $isThere) {
    $key.SetValue('Path', (($before + $Folder) -join ';'), 'ExpandString')
}
if ($Action -eq 'remove-from-path' -and $isThere) {
    $key.SetValue('Path', (@($before | Where-Object { $_ -ne $Folder }) -join ';'), 'ExpandString')
}
