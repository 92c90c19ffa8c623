@echo off
rem Sets the environment up if need be, then runs the kiosk. `run test` tests; `run stick DIR` builds a stick.
setlocal
set "here=%~dp0"
set "python=%here%.venv\Scripts\python.exe"
set "system=python"
where py >nul 2>&1 && set "system=py -3"
fc /b "%here%requirements.lock" "%here%.venv\installed.lock" >nul 2>&1 || %system% "%here%packaging\bootstrap.py" 1>&2 || exit /b 1
if "%~1"=="test" goto test
if "%~1"=="stick" goto stick
"%python%" -P -m kiosk %*
exit /b %errorlevel%

:test
cd /d "%here%"
"%python%" -m pytest %2 %3 %4 %5 %6 %7 %8 %9
exit /b %errorlevel%

:stick
"%python%" "%here%packaging\stick.py" %2
exit /b %errorlevel%
