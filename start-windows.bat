@echo off
rem Starts Sideline. Double-click this file.
setlocal
title Sideline
if not exist "%~dp0tools\start.py" goto zipped

rem Running it is the test, since "python" may be only a shortcut to the Microsoft Store.
set "NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"
set "FOUND=py -3"
%FOUND% -c "%NEW_ENOUGH%" >nul 2>&1 && goto serve
set "FOUND=python"
%FOUND% -c "%NEW_ENOUGH%" >nul 2>&1 && goto serve
echo Sideline needs Python 3.11 or newer.
echo Get it free at https://www.python.org/downloads/ and then start Sideline again.
goto failed

:serve
%FOUND% "%~dp0tools\start.py" %* && exit /b 0
echo If Sideline is already running in another window, use that one.
goto failed

:zipped
echo This folder is still zipped. Right-click the ZIP file, choose Extract All,
echo and double-click this file in the new folder.

:failed
pause
exit /b 1
