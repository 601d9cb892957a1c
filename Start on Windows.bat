@echo off
rem Double-click this file. It sets Spotscore up the first time, and opens its page.
setlocal
title Spotscore
rem Unlike cd, pushd can enter a folder on a school's network.
pushd "%~dp0"
if not exist bootstrap.py (
  echo Unpack the zip file first: right-click it and choose "Extract All". Then start Spotscore in the new folder.
  goto failed
)

set "python="
for %%P in ("py -3" "python" "python3" ".venv\Scripts\python") do call :try %%P
if defined python goto found
echo Spotscore needs Python.
echo Install Python 3.13 from the "Windows installer (64-bit)" at https://www.python.org/downloads/windows/ and start again.
goto failed

:found
rem In a shell of its own, since a "python" that is a batch file would never come back.
"%ComSpec%" /d /c %python% bootstrap.py
if not "%errorlevel%"=="0" goto failed
echo Leave this window open while you play.
.venv\Scripts\python -m service serve %*
if "%errorlevel%"=="0" exit /b 0

:failed
echo.
pause
exit /b 1

rem Windows comes with a "python" that only points to its Store. Only a real one answers 3.
:try
if defined python goto :eof
"%ComSpec%" /d /c %~1 -c "import sys; sys.exit(sys.version_info.major)" >nul 2>&1
if "%errorlevel%"=="3" set "python=%~1"
goto :eof
