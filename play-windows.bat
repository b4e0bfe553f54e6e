@echo off
rem Double-click to play on Windows.
setlocal
rem A name is tried by running it: Windows has a "python" that only offers its store.
set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto play
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto play
echo Hyperburg needs Python 3.11 or later: https://www.python.org/downloads/
goto failed

:play
%PYTHON% "%~dp0run.py" %*
if %errorlevel% equ 0 exit /b 0

:failed
if not defined CI pause
exit /b 1
